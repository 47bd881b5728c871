#pragma once

#include "core/base/image.h"
#include "core/base/levels.h"

#include <filesystem>
#include <optional>
#include <span>

// The one decoder for canvas, thumbnails, training and detection, so that a box means the same pixels
// everywhere. It reads JPEG, PNG, WebP, BMP, TIFF, HEIC and AVIF, told apart by content, from any number of
// threads. Reading throws Error: FileMissing, FileUnreadable, ImageBroken, ImageTooLarge or OutOfMemory.

namespace boxwright {

inline constexpr int maxMegapixels = 500;

/// The upright size, from the header alone. It is the `fullSize` that decodeImage() gives.
Size readImageSize(const std::filesystem::path& path);

/// How many pictures the file holds. Only the first, or the primary one, is ever read.
int countPages(const std::filesystem::path& path);

struct DecodedImage {
    Image image;
    /// The upright size before any shrinking: the frame of the image's boxes.
    Size fullSize;
};

/// Applies the EXIF orientation and ignores alpha and colour profiles. `levels` matters only to a PNG or TIFF
/// of over 8 bits.
///
/// An image larger than `fitWithin` is shrunk to `Letterbox(fullSize, *fitWithin).scaledSize()` by area
/// averaging. A smaller one is left as it is.
DecodedImage decodeImage(const std::filesystem::path& path, std::optional<Size> fitWithin = {},
                         const LevelRule& levels = {});

/// The levels that suit the first few dozen of these images that have over 8 bits, if any has. Files that
/// cannot be read are passed over.
std::optional<Levels> measureLevels(std::span<const std::filesystem::path> paths);

/// Throws Error(ImageResized) unless the file still has the size that its boxes were drawn at.
void requireSize(const std::filesystem::path& path, Size now, Size labelledAt);

/// For a file that other tools may see otherwise, such as a turned or a deep one: what decodeImage() gives,
/// with no metadata. It keeps its format, but HEIC and AVIF become JPEG. None for a file that can be copied.
std::optional<std::vector<std::uint8_t>> encodeAsSeen(const std::filesystem::path& path,
                                                      const LevelRule& levels = {});

/// None for an image with a side over 65,500 pixels, which JPEG cannot hold.
std::optional<std::vector<std::uint8_t>> encodeJpeg(const Image& image);

/// Writes the whole file or nothing, into a folder that exists. Throws Error: FileUnwritable.
void writeJpeg(const std::filesystem::path& path, const Image& image);

/// Keeps OpenCV on the calling thread and silences its log. Call it once, at start-up.
void useOneImagingThread();

} // namespace boxwright
