#pragma once

#include <QImageIOHandler>

class QIODevice;

namespace boxwright {

/// What turns stored pixels upright: mirror and flip first, then a quarter turn clockwise.
using Orientation = QImageIOHandler::Transformations;

/// Version 0.1.0 missed a big-endian LONG, and anything after a PNG's pixels.
enum class ExifRules { Current, Version010 };

/// OpenCV tells no orientation without decoding, and Qt differs from it and from Pillow, so these look for
/// the EXIF chunk themselves. A file whose EXIF data is missing or damaged counts as upright.
Orientation readJpegOrientation(QIODevice& file);
Orientation readPngOrientation(QIODevice& file, ExifRules rules = ExifRules::Current);
Orientation readWebpOrientation(QIODevice& file, ExifRules rules = ExifRules::Current);

/// Makes a TIFF file's bytes say that it is stored upright. False when it has no such tag, or is a BigTIFF.
bool resetTiffOrientation(QByteArray& tiff);

} // namespace boxwright
