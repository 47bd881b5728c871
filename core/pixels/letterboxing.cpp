#include "core/pixels/letterboxing.h"

#include "core/base/letterbox.h"
#include "core/pixels/pixels.h"

namespace boxwright {

void drawLetterboxed(const Image& image, Size fullSize, Size network, std::span<std::uint8_t> out) {
    const Letterbox letterbox(fullSize, network);
    const cv::Rect place(letterbox.left(), letterbox.top(), letterbox.scaledSize().width,
                         letterbox.scaledSize().height);
    std::ranges::fill(out, Letterbox::padding);
    resampleInto(viewOf(image), viewOf(out, network)(place), Resampling::Best);
}

Image cutOut(const Image& image, const Tile& tile) {
    Image part = Image::blank(tile.size, Letterbox::padding);
    const cv::Rect shown = cv::Rect(tile.left, tile.top, tile.size.width, tile.size.height) &
                           cv::Rect(0, 0, image.size.width, image.size.height);
    viewOf(image)(shown).copyTo(viewOf(part.pixels, part.size)(cv::Rect({}, shown.size())));
    return part;
}

} // namespace boxwright
