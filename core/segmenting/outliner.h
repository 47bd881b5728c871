#pragma once

#include "core/segmenting/outline.h"
#include "core/segmenting/regions.h"

#include <functional>
#include <memory>

namespace boxwright {

/// A part of a picture, stretched to the segmenter's input.
Image inputOf(const Image& picture, const Box& part);

/// Prompts a segmenter about one image, in that image's frame. The segmenter must outlive it.
class Outliner {
public:
    /// Gives the embedding of a region, or throws.
    using Source = std::function<std::shared_ptr<const Embedding>(const Box& region)>;

    Outliner(const Segmenter& segmenter, Size image, Source source)
        : segmenter_(segmenter), image_(image), source_(std::move(source)) {}
    /// For a picture in memory, which must outlive it too. It keeps the last few regions that it encoded.
    Outliner(const Segmenter& segmenter, const Image& picture, const std::stop_token& stop);

    [[nodiscard]] Size image() const { return image_; }

    /// Each of the prompt's masks, cut in several places.
    [[nodiscard]] std::vector<Outline> readingsOf(const Prompt& prompt, const Box& region) const;
    /// The same for one click. `usual` is a box of the usual size around it, which parts objects that touch.
    [[nodiscard]] std::vector<Outline> readingsAt(Point click, const std::optional<Box>& usual,
                                                  const Box& region) const;
    /// Of the object in a box. It is empty when there is none.
    [[nodiscard]] Box extentIn(const Box& box, const Box& region) const;
    /// The same for many, each in the region around it. An empty box gives an empty extent.
    [[nodiscard]] std::vector<Box> extentsIn(std::span<const Box> boxes, const std::stop_token& stop) const;
    [[nodiscard]] std::vector<float> appearanceOf(const Box& box, const Box& region) const;

private:
    [[nodiscard]] Masks masksOf(const Prompt& prompt, const Box& region) const;

    const Segmenter& segmenter_;
    Size image_;
    Source source_;
};

} // namespace boxwright
