#pragma once

#include "core/jobs/prediction.h"

namespace boxwright {

/// Inspects a network on what networkInputOf() shows. The objects, in the model's class indices, and
/// the result are in the image's own frame.
Inspection inspectPrepared(const Predictor& predictor, const PreparedImage& image,
                           const std::vector<Object>& objects);

/// Takes an inspection from the frame of a network's input to that of an image.
Inspection inImageFrame(Inspection inspection, const Letterbox& placement);

/// A run's model, loaded once to look at any number of images.
class Inspector {
public:
    Inspector(const Project& project, RunId run, const std::vector<ClassId>& classes,
              const QString& device = "auto");

    /// Class indices count in these, except those of `objects`, which count in the constructor's list.
    [[nodiscard]] const std::vector<ClassRecord>& modelClasses() const { return modelClasses_; }
    [[nodiscard]] const NmsOptions& nms() const { return predictor_->spec().nms; }
    /// Throws a Failure when the image cannot be read.
    [[nodiscard]] Inspection inspect(const ImageFile& file, const std::vector<Object>& objects) const;

private:
    Inspector(const Project& project, const RunRecord& run, const std::vector<ClassId>& classes,
              const QString& device);

    std::vector<ClassRecord> modelClasses_;
    std::unique_ptr<Predictor> predictor_;
    ClassMapping toModel_;
};

} // namespace boxwright
