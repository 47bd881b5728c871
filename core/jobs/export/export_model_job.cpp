#include "core/jobs/export/export_model_job.h"

#include "core/engine/families.h"
#include "core/jobs/files.h"
#include "core/jobs/prediction.h"
#include "core/onnx/runner.h"
#include "core/onnx/writer.h"
#include "core/pixels/letterboxing.h"
#include "core/synthetic/sample/sample_scenes.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QScopeGuard>

#include <cmath>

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

/// The keys that Ultralytics reads, whose values are Python literals, and our thresholds.
std::map<std::string, std::string> metadataFor(const ModelSpec& model, Size input) {
    const auto json = [](const QJsonValue& value) { return value.toJson(QJsonValue::JsonFormat::Compact); };
    QByteArrayList names;
    QJsonArray confidences;
    for (int index = 0; index < model.classCount(); ++index) {
        // A JSON string is a Python one too.
        names << QByteArray::number(index) + ": " + json(QString::fromStdString(model.classNames[index]));
        confidences << model.nms.confidence.of(index);
    }
    std::map<std::string, std::string> metadata{
        {"description", "Boxwright " + model.family},
        {"task", "detect"},
        {"stride", std::to_string(inputStep)},
        {"batch", "1"},
        {"channels", std::to_string(Image::channels)},
        {"imgsz", json(QJsonArray{input.height, input.width}).toStdString()},
        {"names", '{' + names.join(", ").toStdString() + '}'},
        {"confidences", json(confidences).toStdString()},
        {"iou", json(model.nms.iou).toStdString()}};
    if (const auto* levels = std::get_if<Levels>(&model.levels)) {
        metadata["levels"] = json(QJsonArray{levels->black, levels->white}).toStdString();
    }
    return metadata;
}

OnnxAgreement writeOnnx(const QString& weights, Size input, const QString& file, const std::stop_token& stop,
                        const OnProgress& onProgress) {
    const auto release = qScopeGuard(releaseFreedMemory);
    onProgress({Exporting::tr("Converting the model"), 0, 3});
    std::optional<Detector> detector = Detector::load(toPath(weights), Device());
    const ModelSpec model = detector->spec();
    const std::optional<std::string> bytes =
        encodeOnnx(detector->graph(input),
                   {QCoreApplication::applicationVersion().toStdString(), metadataFor(model, input)});
    if (!bytes) {
        throw Failure(Exporting::tr("The model is larger than the 2 GB that an ONNX file can hold."));
    }

    throwIfStopped(stop);
    onProgress({Exporting::tr("Checking it"), 1, 3});
    // Every box is compared, however unsure, so any picture with some detail will do.
    Batch picture(1, input);
    const Image scene = generateScene(0, 0).image;
    drawLetterboxed(scene, scene.size, input, picture.pixels);
    const std::vector<float> own = detector->graphOutput(picture);
    detector.reset();
    releaseFreedMemory();

    throwIfStopped(stop);
    onProgress({Exporting::tr("Checking it"), 2, 3});
    const std::optional<OnnxAgreement> agreement =
        agreementOf(own, runOnnx(*bytes, picture), model.classCount());
    if (!agreement) {
        throw Failure(
            Exporting::tr("In OpenCV, the ONNX model does not give the model's own output, so %1 was not "
                          "written.")
                .arg(QDir::toNativeSeparators(file)));
    }
    throwIfStopped(stop);
    saveFile(file, *bytes);
    return *agreement;
}

void copyWeights(const QString& weights, const QString& file) {
    QFile source(weights);
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    if (source.error() != QFile::NoError) {
        throw Error(ErrorCode::FileUnreadable, {weights.toStdString(), source.errorString().toStdString()});
    }
    saveFile(file, bytes);
}

/// Whether a file may be replaced: an earlier export, as against a run's own weights or anyone else's.
bool isEarlierExport(const QFileInfo& file, bool isOnnx) {
    if (!isOnnx) {
        return !Project::isAt(QFileInfo(file.canonicalFilePath()).path() + "/../..") &&
               runJob([&] { return Detector::readSpec(toPath(file.filePath())); }).value;
    }
    QFile onnx(file.filePath());
    return onnx.open(QIODevice::ReadOnly) && onnx.read(32).contains(onnxProducer);
}

} // namespace

bool isOnnxName(const QString& file) {
    return file.endsWith(".onnx", Qt::CaseInsensitive);
}

std::optional<OnnxAgreement> agreementOf(std::span<const float> own, std::span<const float> exported,
                                         int classCount) {
    if (own.size() != exported.size()) {
        return std::nullopt;
    }
    const std::size_t count = own.size() / (4 + classCount);
    OnnxAgreement max;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const bool isBox = index < 4 * count;
        const double gap = std::abs(static_cast<double>(own[index]) - exported[index]);
        const double extent = std::max(own[2 * count + index % count], own[3 * count + index % count]);
        // Negated, so that a value that is not a number fails.
        if (!(gap <= (isBox ? 0.05 + 0.002 * extent : 0.002))) {
            return std::nullopt;
        }
        double& kept = isBox ? max.box : max.score;
        kept = std::max(kept, gap);
    }
    return max;
}

QString describe(const ExportModelReport& report) {
    const QString written =
        Exporting::tr("Wrote run %1 to %2.")
            .arg(QString::number(report.run.value), QDir::toNativeSeparators(report.file));
    return !report.agreement
               ? written
               : written + ' ' +
                     Exporting::tr("It takes %1×%2 images, and OpenCV gets the model's own output from it.")
                         .arg(report.input.width)
                         .arg(report.input.height);
}

ExportModelReport exportModel(const ExportModelOptions& options, const std::stop_token& stop,
                              const OnProgress& onProgress) {
    const QFileInfo file(options.file);
    const QString name = QDir::toNativeSeparators(options.file);
    const bool isOnnx = isOnnxName(options.file);
    if (!isOnnx && file.suffix().toLower() != "safetensors") {
        throw Failure(Exporting::tr("%1 must end in .onnx or .safetensors.").arg(name));
    }
    if (!isOnnx && (options.size || options.shape)) {
        throw Failure(Exporting::tr("Only an ONNX model can be given another size."));
    }
    if (file.exists() && !isEarlierExport(file, isOnnx)) {
        throw Failure(
            Exporting::tr("%1 exists, and is not a model that Boxwright exported. Choose another name.")
                .arg(name));
    }
    const Project project = Project::openToRead(options.project);
    const RunId run = runWithModel(project, options.run).id;
    const QString weights = RunFiles(project.folder(), run).best();
    const ModelSpec model = Detector::readSpec(toPath(weights));
    const Size input = isOnnx ? onnxInputFor(model, options) : model.input;
    makeFolder(file.path());
    ExportModelReport report{run, options.file, input};
    if (isOnnx) {
        report.agreement = writeOnnx(weights, input, options.file, stop, onProgress);
    } else {
        copyWeights(weights, options.file);
    }
    return report;
}

} // namespace boxwright
