#include "core/jobs/review/inspect_job.h"

namespace boxwright {

Inspection inspectPrepared(const Predictor& predictor, const PreparedImage& image,
                           const std::vector<Object>& objects) {
    if (predictor.introspection() == nullptr) {
        throw Failure(QCoreApplication::translate(
            "Inspector", "An ONNX model gives only its boxes, so there is nothing to show inside it."));
    }
    const auto [batch, placement] = networkInputOf(image, predictor.spec(), objects);
    return inImageFrame(predictor.introspection()->inspect(batch), placement);
}

Inspection inImageFrame(Inspection inspection, const Letterbox& placement) {
    inspection.input = placement.unclippedImageFromNetwork(inspection.input);
    for (Object& object : inspection.objects) {
        object.box = placement.imageFromNetwork(object.box);
    }
    for (Detection& proposal : inspection.proposals) {
        proposal.box = placement.imageFromNetwork(proposal.box);
    }
    return inspection;
}

Inspector::Inspector(const Project& project, RunId run, const std::vector<ClassId>& classes,
                     const QString& device)
    : Inspector(project, runWithModel(project, run), classes, device) {}

Inspector::Inspector(const Project& project, const RunRecord& run, const std::vector<ClassId>& classes,
                     const QString& device)
    : modelClasses_(classesOfModel(project, run)),
      predictor_(openRun({project.folder(), run.id}, selectDevice(device.toStdString()))),
      toModel_(ClassMapping::toModel(run, classes, predictor_->spec())) {}

Inspection Inspector::inspect(const ImageFile& file, const std::vector<Object>& objects) const {
    const PreparedImages prepared = prepareImages({&file, 1}, predictor_->spec());
    if (!prepared.front()) {
        throw Failure(describe(prepared.front().error()));
    }
    return inspectPrepared(*predictor_, *prepared.front(), toModel_.apply(objects));
}

} // namespace boxwright
