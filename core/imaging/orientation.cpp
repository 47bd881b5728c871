#include "core/imaging/orientation.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <array>
#include <optional>

namespace boxwright {
namespace {

constexpr qint64 chunkHeaderBytes = 8;
constexpr qint64 maxExifBytes = 1 << 20;
/// EXIF data starts so in a JPEG, and some writers keep that in other formats.
constexpr QByteArrayView exifPrefix("Exif\0\0", 6);

struct OrientationEntry {
    /// Of the two bytes that hold the value.
    qint64 position = 0;
    quint16 value = 0;
};

/// Searches the first directory of a TIFF file, whose layout EXIF data shares.
std::optional<OrientationEntry> findOrientation(const QByteArray& tiff,
                                                ExifRules rules = ExifRules::Current) {
    constexpr quint16 classicVersion = 42;
    constexpr quint16 orientationTag = 0x0112;
    constexpr quint16 longType = 4;

    QDataStream stream(tiff);
    stream.setByteOrder(tiff.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint16 byteOrder = 0;
    quint16 version = 0;
    quint32 directory = 0;
    stream >> byteOrder >> version >> directory;
    if (version != classicVersion || directory >= tiff.size() || !stream.device()->seek(directory)) {
        return std::nullopt;
    }
    quint16 entries = 0;
    for (stream >> entries; entries > 0 && !stream.atEnd(); --entries) {
        quint16 tag = 0;
        quint16 type = 0;
        quint32 count = 0;
        quint16 padding = 0;
        stream >> tag >> type >> count;
        OrientationEntry entry{stream.device()->pos()};
        stream >> entry.value >> padding;
        if (rules == ExifRules::Current && type == longType && stream.byteOrder() == QDataStream::BigEndian) {
            entry = {entry.position + 2, padding};
        }
        if (tag == orientationTag && entry.value >= 1 && entry.value <= 8) {
            return entry;
        }
    }
    return std::nullopt;
}

Orientation orientationInExif(const QByteArray& exif, ExifRules rules = ExifRules::Current) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array byValue{TransformationNone,
                                 TransformationMirror,
                                 TransformationRotate180,
                                 TransformationFlip,
                                 TransformationFlipAndRotate90,
                                 TransformationRotate90,
                                 TransformationMirrorAndRotate90,
                                 TransformationRotate270};
    const auto entry =
        findOrientation(exif.startsWith(exifPrefix) ? exif.sliced(exifPrefix.size()) : exif, rules);
    return entry ? byValue.at(entry->value - 1) : TransformationNone;
}

/// Empty past the end of the file.
QByteArray chunkHeaderAt(QIODevice& file, qint64 position) {
    const QByteArray header = file.seek(position) ? file.read(chunkHeaderBytes) : QByteArray();
    return header.size() == chunkHeaderBytes ? header : QByteArray();
}

/// A large PNG has thousands of chunks of pixels, so what follows them is sought from the end.
Orientation orientationAfterPngPixels(QIODevice& file, qint64 pixelsStart) {
    constexpr qint64 tailBytes = 1 << 16;
    file.seek(std::max(pixelsStart, file.size() - tailBytes));
    const QByteArray tail = file.read(tailBytes);
    const qsizetype name = tail.indexOf("eXIf");
    return name < 0 ? Orientation() : orientationInExif(tail.sliced(name + 4));
}

} // namespace

Orientation readJpegOrientation(QIODevice& file) {
    constexpr qint64 markerBytes = 2;
    for (qint64 position = markerBytes;;) {
        const QByteArray header = chunkHeaderAt(file, position);
        if (header.isEmpty() || header.startsWith("\xff\xda")) {
            return {};
        }
        // Segments may be padded.
        if (header[0] != '\xff' || header[1] == '\xff') {
            ++position;
            continue;
        }
        const qint64 length = qFromBigEndian<quint16>(header.constData() + markerBytes);
        if (header.startsWith("\xff\xe1") && header.endsWith("Exif") && file.seek(position + 4)) {
            return orientationInExif(file.read(length));
        }
        position += markerBytes + length;
    }
}

Orientation readPngOrientation(QIODevice& file, ExifRules rules) {
    constexpr qint64 signatureBytes = 8;
    constexpr qint64 checksumBytes = 4;
    for (qint64 position = signatureBytes;;) {
        const QByteArray header = chunkHeaderAt(file, position);
        if (header.isEmpty() || header.endsWith("IDAT")) {
            return rules == ExifRules::Current ? orientationAfterPngPixels(file, position) : Orientation();
        }
        const qint64 length = qFromBigEndian<quint32>(header.constData());
        if (header.endsWith("eXIf")) {
            return orientationInExif(file.read(std::min(length, maxExifBytes)), rules);
        }
        position += chunkHeaderBytes + length + checksumBytes;
    }
}

Orientation readWebpOrientation(QIODevice& file, ExifRules rules) {
    constexpr qint64 signatureBytes = 12;
    for (qint64 position = signatureBytes;;) {
        const QByteArray header = chunkHeaderAt(file, position);
        if (header.isEmpty()) {
            return {};
        }
        const qint64 length = qFromLittleEndian<quint32>(header.constData() + 4);
        if (header.startsWith("EXIF")) {
            return orientationInExif(file.read(std::min(length, maxExifBytes)), rules);
        }
        position += chunkHeaderBytes + length + length % 2;
    }
}

bool resetTiffOrientation(QByteArray& tiff) {
    const auto entry = findOrientation(tiff);
    if (entry) {
        tiff.replace(entry->position, 2, QByteArrayView(tiff.startsWith("II") ? "\1\0" : "\0\1", 2));
    }
    return entry.has_value();
}

} // namespace boxwright
