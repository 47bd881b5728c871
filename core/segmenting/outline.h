#pragma once

#include "core/inference/segmenter.h"

#include <span>

namespace boxwright {

/// A mask, reduced to what choosing a box needs. It is stored as it lies in memory.
struct Outline {
    /// In the image's frame, without stray specks.
    Box extent;
    /// The segmenter's own.
    float quality = 0;
    /// The share of the extent that the mask covers.
    float fill = 0;
    /// The logit above which the mask was taken. Below 0 it takes in faint parts, such as fins.
    float cut = 0;
    /// Whether the prompt had a box.
    bool fromBox = false;
    /// Whether the mask has every click that adds, and none that cuts.
    bool obeys = true;
};

/// For a mask of `region`. The prompt is in the image's frame. None when nothing is above the cut.
std::optional<Outline> outlineOf(const Mask& mask, const Box& region, const Prompt& prompt, float cut);

} // namespace boxwright
