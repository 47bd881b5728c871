#include "core/jobs/detect_job.h"

#include "core/formats/image_files.h"

#include <QDir>

namespace boxwright {
namespace {

QString modelFile(const QString& fileOrProject) {
    if (!QFileInfo(fileOrProject).isDir()) {
        return fileOrProject;
    }
    const Project project = Project::open(fileOrProject);
    return RunList(project).files(runWithModel(project, {}).id).best();
}

} // namespace

DetectReport detect(const DetectOptions& options, const std::stop_token& stop, const OnProgress& onProgress) {
    const Detector detector =
        Detector::load(toPath(modelFile(options.model)), selectDevice(options.device.toStdString()));
    NmsOptions nms = detector.spec().nms;
    nms.confidence = options.confidence ? *options.confidence : nms.confidence;
    nms.iou = options.iou.value_or(nms.iou);
    nms.classBlind = options.classBlind.value_or(nms.classBlind);

    DetectReport report;
    for (const std::string& name : detector.spec().classNames) {
        report.classNames.append(QString::fromStdString(name));
    }
    for (const QString& input : options.inputs) {
        report.images.append(QFileInfo(input).isDir() ? findImages(input) : QStringList{input});
    }
    if (report.images.isEmpty()) {
        throw Failure(QCoreApplication::translate("Detect", "There are no images in %1.")
                          .arg(QDir::toNativeSeparators(options.inputs.join(", "))));
    }
    std::vector<ImageFile> files;
    for (const QString& path : std::as_const(report.images)) {
        files.push_back({path});
    }
    report.predictions = predictFiles(detector, files, nms, stop, onProgress);
    return report;
}

} // namespace boxwright
