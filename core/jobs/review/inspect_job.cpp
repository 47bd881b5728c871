#include "core/jobs/review/inspect_job.h"

namespace boxwright {

Inspection inspectPrepared(const Detector& detector, const PreparedImage& image,
                           const std::vector<Object>& objects) {
    const auto [batch, placement] = networkInputOf(image, detector.spec(), objects);
    return inImageFrame(detector.inspect(batch), placement);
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
    : modelClasses_(project.classes(run.revision)),
      detector_(Detector::load(toPath(RunFiles(project.folder(), run.id).best()),
                               selectDevice(device.toStdString()))),
      toModel_(ClassMapping::toModel(project, run, classes, detector_.spec())) {}

Inspection Inspector::inspect(const ImageFile& file, const std::vector<Object>& objects) const {
    const PreparedImages prepared = prepareImages({&file, 1}, detector_.spec());
    if (!prepared.front()) {
        throw Failure(describe(prepared.front().error()));
    }
    return inspectPrepared(detector_, *prepared.front(), toModel_.apply(objects));
}

} // namespace boxwright
