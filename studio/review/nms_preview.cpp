#include "studio/review/nms_preview.h"

namespace boxwright {

void NmsPreview::reset() {
    task_.stop();
    detector_ = std::make_shared<std::optional<Detector>>();
    image_ = {};
}

std::optional<std::vector<Detection>> NmsPreview::detections(const Evaluation& evaluation,
                                                             std::size_t position, double iou) {
    NmsOptions nms = forScoring(evaluation.nms);
    nms.iou = iou;
    if (image_ == evaluation.set.imageIds[position]) {
        return proposals_.transform(
            [&](const std::vector<Detection>& proposals) { return suppress(proposals, nms); });
    }
    image_ = evaluation.set.imageIds[position];
    proposals_.reset();
    task_.start(
        [detector = detector_, folder = document_.folder(), run = evaluation.run,
         classes = evaluation.set.classIds, file = ImageFile{evaluation.set.dataset.images[position].path},
         nms](const Task::Context&) {
            if (!*detector) {
                *detector = Detector::load(toPath(RunFiles(folder, run).best()), selectDevice("auto"));
            }
            const PreparedImages prepared = prepareImages({&file, 1}, (*detector)->spec().input);
            const Project project = Project::open(folder);
            return ClassMapping(project, RunList(project).get(run), classes)
                .apply(
                    propose(**detector, prepared, nms.confidence).front().value_or(std::vector<Detection>()));
        },
        [this](JobResult<std::vector<Detection>> result) {
            if (result.status == JobStatus::Failed) {
                document_.notify({Notice::Kind::Error, result.error});
            }
            proposals_ = std::move(result.value);
            Q_EMIT ready();
        });
    return std::nullopt;
}

} // namespace boxwright
