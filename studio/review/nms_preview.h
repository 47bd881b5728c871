#pragma once

#include "core/jobs/evaluate_job.h"
#include "studio/document/document.h"

namespace boxwright {

/// The open image's boxes before NMS. A run stores only those after it, so these come from the model, in the
/// background; after that, any threshold applies at once.
class NmsPreview : public QObject {
    Q_OBJECT

public:
    explicit NmsPreview(Document& document) : document_(document) {}

    /// Call it with each new evaluation, whose weights may be new too.
    void reset();
    /// The image's detections under another IoU threshold. When there are none yet, `ready` follows.
    std::optional<std::vector<Detection>> detections(const Evaluation& evaluation, std::size_t position,
                                                     double iou);

Q_SIGNALS:
    void ready();

private:
    Document& document_;
    Task task_{Lane::Inference};
    /// Loaded and used on the inference thread only.
    std::shared_ptr<std::optional<Detector>> detector_;
    ImageId image_;
    std::optional<std::vector<Detection>> proposals_;
};

} // namespace boxwright
