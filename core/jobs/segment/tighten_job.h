#pragma once

#include "core/jobs/review/predicted_set.h"
#include "core/jobs/segment/teamwork_job.h"

namespace boxwright {

/// Tightens predictions before they are scored. Returns the segmenter's share in each class. No label has a
/// say in how its own image is tightened: each half of `val` is tightened as the other half calls for.
std::vector<double> tightenPredictions(const Project& project, PredictedSet& predicted,
                                       const ReviewOptions& options, const std::stop_token& stop,
                                       const OnProgress& onProgress);

/// Stores the segmenter's extents with the pre-labels of those images that lack them. One that cannot be read
/// is left as it is.
void findExtents(const Project& project, RunId run, const std::vector<ImageId>& images,
                 const Segmenting& segmenting, const std::stop_token& stop, const OnProgress& onProgress);

/// Tightens a model's detections in pictures that belong to no project.
class DetectionTightener {
public:
    /// With no project to say otherwise, every class gets the usual share and no margin.
    DetectionTightener(const QString& device, const std::stop_token& stop, const OnProgress& onProgress);

    /// `classes` has the project's class for each of the detections' class indices.
    void follow(const Project& project, RunId run, std::vector<ClassId> classes, const std::stop_token& stop,
                const OnProgress& onProgress);

    void apply(const Image& picture, std::vector<Detection>& detections, const std::stop_token& stop) const;

private:
    QString device_;
    Segmenting segmenting_;
    Tightening tightening_;
    std::vector<ClassId> classes_;
};

} // namespace boxwright
