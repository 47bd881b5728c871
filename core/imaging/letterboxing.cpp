#include "core/imaging/letterboxing.h"

#include "core/base/letterbox.h"
#include "core/imaging/pixels.h"

namespace boxwright {

void drawLetterboxed(const Image& image, Size fullSize, Size network, std::span<std::uint8_t> out) {
    const Letterbox letterbox(fullSize, network);
    const cv::Rect place(letterbox.left(), letterbox.top(), letterbox.scaledSize().width,
                         letterbox.scaledSize().height);
    std::ranges::fill(out, Letterbox::padding);
    resampleInto(viewOf(image), viewOf(out, network)(place), Resampling::Best);
}

} // namespace boxwright
