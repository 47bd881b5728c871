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

struct OrientationEntry {
    /// Of the value's two bytes.
    qint64 position = 0;
    quint16 value = 0;
};

/// Searches the first directory of a TIFF file, whose layout EXIF data shares.
std::optional<OrientationEntry> findOrientation(const QByteArray& tiff) {
    constexpr quint16 classicVersion = 42;
    constexpr quint16 orientationTag = 0x0112;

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
        if (tag == orientationTag && entry.value >= 1 && entry.value <= 8) {
            return entry;
        }
    }
    return std::nullopt;
}

Orientation orientationInExif(const QByteArray& exif) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array byValue{TransformationNone,
                                 TransformationMirror,
                                 TransformationRotate180,
                                 TransformationFlip,
                                 TransformationFlipAndRotate90,
                                 TransformationRotate90,
                                 TransformationMirrorAndRotate90,
                                 TransformationRotate270};
    // Some writers keep the prefix that EXIF data has in a JPEG.
    constexpr QByteArrayView prefix("Exif\0\0", 6);
    const auto entry = findOrientation(exif.startsWith(prefix) ? exif.sliced(prefix.size()) : exif);
    return entry ? byValue.at(entry->value - 1) : TransformationNone;
}

/// Empty past the end of the file.
QByteArray chunkHeaderAt(QIODevice& file, qint64 position) {
    const QByteArray header = file.seek(position) ? file.read(chunkHeaderBytes) : QByteArray();
    return header.size() == chunkHeaderBytes ? header : QByteArray();
}

} // namespace

Orientation readPngOrientation(QIODevice& file) {
    constexpr qint64 signatureBytes = 8;
    constexpr qint64 checksumBytes = 4;
    for (qint64 position = signatureBytes;;) {
        const QByteArray header = chunkHeaderAt(file, position);
        // The standard puts EXIF data before the pixels.
        if (header.isEmpty() || header.endsWith("IDAT")) {
            return {};
        }
        const qint64 length = qFromBigEndian<quint32>(header.constData());
        if (header.endsWith("eXIf")) {
            return orientationInExif(file.read(std::min(length, maxExifBytes)));
        }
        position += chunkHeaderBytes + length + checksumBytes;
    }
}

Orientation readWebpOrientation(QIODevice& file) {
    constexpr qint64 signatureBytes = 12;
    for (qint64 position = signatureBytes;;) {
        const QByteArray header = chunkHeaderAt(file, position);
        if (header.isEmpty()) {
            return {};
        }
        const qint64 length = qFromLittleEndian<quint32>(header.constData() + 4);
        if (header.startsWith("EXIF")) {
            return orientationInExif(file.read(std::min(length, maxExifBytes)));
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
