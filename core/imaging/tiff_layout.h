#pragma once

#include <QByteArray>

namespace boxwright {

/// What Qt does not tell of a TIFF file. Not for use outside core/imaging.
struct TiffLayout {
    /// These two are of the first page.
    int bitsPerSample = 0;
    int samplesPerPixel = 0;
    /// Without the reduced copies and masks that a page may have.
    int pages = 0;
};

/// Takes a path in the system's encoding. All is 0 for a damaged file. Pages are counted up to `mostPages`.
TiffLayout readTiffLayout(const QByteArray& path, int mostPages = 1);

} // namespace boxwright
