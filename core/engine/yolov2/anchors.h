#pragma once

#include "core/base/model_spec.h"

#include <span>

/// Redmon and Farhadi, "YOLO9000: Better, Faster, Stronger", arXiv 1612.08242.
namespace boxwright::yolov2 {

/// The index of the anchor that overlaps the shape most when both have one centre.
std::size_t bestAnchor(std::span<const Anchor> anchors, const Anchor& shape);

/// K-means with 1 − IoU as the distance, smallest anchor first. It has no random part.
std::vector<Anchor> clusterAnchors(std::vector<Anchor> shapes, int count);

} // namespace boxwright::yolov2
