#include "core/jobs/export/export_model_job.h"

#include "core/base/random.h"
#include "core/engine/families.h"
#include "core/inference/onnx_metadata.h"
#include "core/jobs/files.h"
#include "core/jobs/model_origin.h"
#include "core/onnx/writer.h"

namespace boxwright {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(ExportModel)
};

Size onnxInputFor(const ModelSpec& model, const ExportModelOptions& options) {
    const Size own = model.fullInput.value_or(model.input);
    const Size shape = options.shape.value_or(own);
    const int shapeSide = std::max(shape.width, shape.height);
    const int side = options.size.value_or(shapeSide);
    if ((side != shapeSide || shape != own) && !familyNamed(model.family).takesAnySize) {
        throw Failure(
            Exporting::tr("A %1 model takes only the size that it trained at, which is %2.")
                .arg(QString::fromStdString(model.family), QString("%1x%2").arg(own.width).arg(own.height)));
    }
    if (side > maxOnnxSide) {
        throw Failure(
            Exporting::tr("An ONNX model's input can be at most %1 pixels wide or high, not %2. Give a "
                          "smaller size, and cut your images to it.")
                .arg(maxOnnxSide)
                .arg(side));
    }
    const auto scaled = [&](int length) {
        return (length * side + shapeSide * inputStep - 1) / (shapeSide * inputStep) * inputStep;
    };
    return {scaled(shape.width), scaled(shape.height)};
}

/// Val and test images stay out, so that the export's score is fair.
std::vector<ImageFile> calibrationImages(const Project& project) {
    constexpr std::size_t most = 100;
    const std::vector<ImageRecord> images = project.images();
    std::vector<ImageFile> files;
    for (const int position : Random{0}.permutation(static_cast<int>(images.size()))) {
        if (files.size() < most && images[position].split.value_or(Split::Train) == Split::Train) {
            files.push_back({images[position].path});
        }
    }
    return files;
}

/// Whether a file may be replaced: an earlier export, as against a run's own weights or anyone else's.
bool isEarlierExport(const QFileInfo& file, bool isOnnx) {
    if (Project::isAt(QFileInfo(file.canonicalFilePath()).path() + "/../..")) {
        return false;
    }
    if (!isOnnx) {
        return runJob([&] { return specOf(file.filePath()); }).value.has_value();
    }
    QFile onnx(file.filePath());
    return onnx.open(QIODevice::ReadOnly) && onnx.read(32).contains(onnxProducer);
}

} // namespace

QString describe(const ExportModelReport& report) {
    QStringList sentences{Exporting::tr("Wrote run %1 to %2.")
                              .arg(QString::number(report.run.value), QDir::toNativeSeparators(report.file))};
    if (report.agreement) {
        sentences << Exporting::tr("It takes %1×%2 images.").arg(report.input.width).arg(report.input.height);
    }
    if (report.comparison) {
        sentences << describe(*report.comparison);
    }
    if (report.speedup && *report.speedup < worthwhileSpeedup) {
        sentences << Exporting::tr("On this CPU, 8 bits are no faster than 32.");
    }
    return sentences.join(' ').trimmed();
}

ExportModelReport exportModel(const ExportModelOptions& options, const std::stop_token& stop,
                              const OnProgress& onProgress) {
    const QFileInfo file(options.file);
    const QString name = QDir::toNativeSeparators(options.file);
    const bool isOnnx = isOnnxName(toPath(options.file));
    const bool isAltered =
        options.size || options.shape || options.dynamicBatch || options.nms || options.int8;
    if (!isOnnx && file.suffix().toLower() != "safetensors") {
        throw Failure(Exporting::tr("%1 must end in .onnx or .safetensors.").arg(name));
    }
    if (!isOnnx && isAltered) {
        throw Failure(
            Exporting::tr("Only an ONNX model can be given another size, a dynamic batch, NMS or 8 bits."));
    }
    if (file.exists() && !isEarlierExport(file, isOnnx)) {
        throw Failure(
            Exporting::tr("%1 exists, and is not a model that Boxwright exported. Choose another name.")
                .arg(name));
    }
    const Project project = Project::openToRead(options.project);
    const RunRecord run = runWithModel(project, options.run);
    const QString weights = RunFiles(project.folder(), run.id).model();
    const ModelSpec model = specOf(weights);
    if (model.family == onnxFamily && (!isOnnx || isAltered)) {
        throw Failure(
            Exporting::tr("Run %1 was added as an ONNX file, so it can only be exported as that file.")
                .arg(run.id.value));
    }
    const bool converts = isOnnx && model.family != onnxFamily;
    ExportModelReport report{run.id, options.file, converts ? onnxInputFor(model, options) : model.input};
    makeFolder(file.path());
    rememberExport(project, run.id);
    if (!converts) {
        copyModel(toPath(weights), toPath(options.file));
        return report;
    }
    const OnnxExport made =
        convertToOnnx(weights, {report.input, options.dynamicBatch, options.nms, options.int8},
                      options.int8 ? calibrationImages(project) : std::vector<ImageFile>(), stop, onProgress);
    throwIfStopped(stop);
    saveFile(options.file, made.bytes);
    report.agreement = made.agreement;
    try {
        if (options.compares) {
            report.comparison = compareExport(project, run, options.file, options.nms, stop, onProgress);
            report.speedup =
                options.int8 ? std::optional(int8Speedup(weights, report.input, stop)) : std::nullopt;
        }
    } catch (const Cancelled&) {
        // The file is whole by now.
        return report;
    }
    return report;
}

} // namespace boxwright
