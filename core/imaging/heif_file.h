#pragma once

#include "core/base/box.h"

#include <QByteArray>

#include <opencv2/core.hpp>

#include <memory>

struct heif_context;
struct heif_image_handle;

namespace boxwright {

/// The primary image of a HEIC or AVIF file. libheif turns and crops it as the file says, which overrules
/// any EXIF orientation. Not for use outside core/imaging.
class HeifFile {
public:
    /// Takes a path in the system's encoding.
    explicit HeifFile(const QByteArray& path);

    /// Empty when the file is damaged.
    [[nodiscard]] Size size() const;
    [[nodiscard]] int imageCount() const;
    /// 8-bit BGR; empty when the file is damaged.
    [[nodiscard]] cv::Mat decode() const;

private:
    std::shared_ptr<heif_context> context_;
    std::shared_ptr<heif_image_handle> primary_;
};

} // namespace boxwright
