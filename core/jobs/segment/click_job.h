#pragma once

#include "core/inference/segmenter.h"
#include "core/jobs/job.h"

namespace boxwright {

struct ClickOptions {
    QString project;
    /// Any image file.
    QString image;
    /// One for each object.
    std::vector<Point> points;
    QString device = "auto";
};

struct ClickedBox {
    /// None when the segmenter sees nothing there.
    std::optional<Box> box;
    /// The likeliest; empty while the project has no labels.
    QString className;
};

/// A box for each point, in the project's style. It leaves the labels as they are. The current model helps
/// where that has proved better, unless the picture is one of `val` or `test`.
std::vector<ClickedBox> boxesForClicks(const ClickOptions& options, const std::stop_token& stop,
                                       const OnProgress& onProgress);

} // namespace boxwright
