#pragma once

#include "core/base/box.h"
#include "core/imaging/orientation.h"

#include <QFile>

#include <filesystem>

namespace boxwright {

/// An open image file whose header has been read and found acceptable. Throws as decoder.h describes.
class OpenImage {
public:
    enum class Format { Jpeg, Png, Webp, Bmp, Tiff, Heif };

    explicit OpenImage(const std::filesystem::path& path);

    [[nodiscard]] Format format() const { return format_; }
    [[nodiscard]] Orientation orientation() const { return orientation_; }
    [[nodiscard]] Size uprightSize() const { return uprightSize_; }
    /// Whether its values have over 8 bits, and so need levels.
    [[nodiscard]] bool isDeep() const;
    /// In the system's encoding, for the libraries that open the file themselves.
    [[nodiscard]] QByteArray nativePath() const { return QFile::encodeName(file_.fileName()); }

    QByteArray readAll();

private:
    void open(const std::filesystem::path& path);
    void readHeader();
    Size readStoredSize();

    std::string name_;
    QFile file_;
    Format format_ = Format::Jpeg;
    Orientation orientation_;
    Size uprightSize_;
    bool isDeepPng_ = false;
};

/// The size after `orientation` is applied, or before it: the change is the same both ways.
inline Size turned(Size size, Orientation orientation) {
    return orientation.testFlag(QImageIOHandler::TransformationRotate90) ? Size{size.height, size.width}
                                                                         : size;
}

} // namespace boxwright
