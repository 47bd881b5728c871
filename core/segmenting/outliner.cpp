#include "core/segmenting/outliner.h"

#include "core/base/stop.h"
#include "core/pixels/pixels.h"

#include <deque>
#include <numeric>

namespace boxwright {

namespace {

Point toInput(Point point, const Box& region) {
    return {(point.x - region.left) * segmenterInput.width / region.width(),
            (point.y - region.top) * segmenterInput.height / region.height()};
}

Box toInput(const Box& box, const Box& region) {
    const Box inside = intersection(box, region);
    const Point first = toInput(Point{inside.left, inside.top}, region);
    const Point last = toInput(Point{inside.right, inside.bottom}, region);
    return {first.x, first.y, last.x, last.y};
}

Outliner::Source encoding(const Segmenter& segmenter, const Image& picture, const std::stop_token& stop) {
    using Encoded = std::pair<Box, std::shared_ptr<const Embedding>>;
    return [&segmenter, &picture, stop, recent = std::deque<Encoded>()](const Box& region) mutable {
        if (const auto known = std::ranges::find(recent, region, &Encoded::first); known != recent.end()) {
            return known->second;
        }
        recent.resize(std::min<std::size_t>(recent.size(), 7));
        return recent
            .emplace_front(region,
                           std::make_shared<Embedding>(segmenter.encode(inputOf(picture, region), stop)))
            .second;
    };
}

} // namespace

Image inputOf(const Image& picture, const Box& part) {
    Image input = Image::blank(segmenterInput);
    resampleInto(viewOf(picture)(cv::Rect2d(part.left, part.top, part.width(), part.height())),
                 viewOf(input.pixels, input.size), Resampling::Best);
    return input;
}

Outliner::Outliner(const Segmenter& segmenter, const Image& picture, const std::stop_token& stop)
    : Outliner(segmenter, picture.size, encoding(segmenter, picture, stop)) {}

Masks Outliner::masksOf(const Prompt& prompt, const Box& region) const {
    Prompt scaled = prompt;
    scaled.box = prompt.box.transform([&](const Box& box) { return toInput(box, region); });
    for (Click& click : scaled.clicks) {
        click.point = toInput(click.point, region);
    }
    return segmenter_.decode(*source_(region), scaled);
}

std::vector<Outline> Outliner::readingsOf(const Prompt& prompt, const Box& region) const {
    std::vector<Outline> outlines;
    for (const Mask& mask : masksOf(prompt, region)) {
        for (const float cut : {0.0F, -2.0F, 1.5F}) {
            if (const auto outline = outlineOf(mask, region, prompt, cut)) {
                outlines.push_back(*outline);
            }
        }
    }
    return outlines;
}

std::vector<Outline> Outliner::readingsAt(Point click, const std::optional<Box>& usual,
                                          const Box& region) const {
    std::vector<Outline> outlines = readingsOf({.clicks = {{click}}}, region);
    if (usual) {
        const Prompt prompt{usual, {{click}}};
        if (const auto outline = outlineOf(masksOf(prompt, region).front(), region, prompt, 0)) {
            outlines.push_back(*outline);
        }
    }
    return outlines;
}

Box Outliner::extentIn(const Box& box, const Box& region) const {
    if (intersection(box, region).isEmpty()) {
        return {};
    }

    const Prompt prompt{.box = box};
    return outlineOf(masksOf(prompt, region).front(), region, prompt, 0).value_or(Outline()).extent;
}

std::vector<Box> Outliner::extentsIn(std::span<const Box> boxes, const std::stop_token& stop) const {
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Box region = regionAround(image_, boxes[index], Span::ForBox);
        return std::tuple(region.left, region.top, region.right, region.bottom);
    });
    std::vector<Box> extents(boxes.size());
    for (const std::size_t index : order) {
        throwIfStopped(stop);
        extents[index] = extentIn(boxes[index], regionAround(image_, boxes[index], Span::ForBox));
    }
    return extents;
}

std::vector<float> Outliner::appearanceOf(const Box& box, const Box& region) const {
    return segmenter_.appearance(*source_(region), toInput(box, region));
}

} // namespace boxwright
