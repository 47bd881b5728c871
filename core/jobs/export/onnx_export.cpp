#include "core/jobs/export/onnx_export.h"

#include "core/engine/detector.h"
#include "core/inference/onnx_metadata.h"
#include "core/inference/onnx_session.h"
#include "core/onnx/deployment.h"
#include "core/onnx/quantization.h"
#include "core/onnx/writer.h"
#include "core/pixels/letterboxing.h"
#include "core/synthetic/sample/sample_scenes.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include <cmath>

namespace boxwright {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(ExportModel)
};

std::string encode(Graph graph, const QString& weights, std::map<std::string, std::string> metadata = {}) {
    std::optional<std::string> bytes = encodeOnnx(
        std::move(graph), {QCoreApplication::applicationVersion().toStdString(), std::move(metadata)});
    if (!bytes) {
        throw Error(ErrorCode::OnnxTooLarge, {weights.toStdString()});
    }
    return std::move(*bytes);
}

OnnxSession sessionOf(Graph graph, const QString& weights) {
    return {encode(std::move(graph), weights), toPath(weights), coresOfThisThread()};
}

/// Every box is compared, however unsure, so any picture with some detail will do.
Batch testPicture(Size input) {
    Batch picture(1, input);
    const Image scene = generateScene(0, 0).image;
    drawLetterboxed(scene, scene.size, input, picture.pixels);
    return picture;
}

/// Each activation's range, as the mean over the images, so that one odd image cannot coarsen it.
std::vector<float> calibrate(const Graph& graph, ModelSpec model, Size input, const QString& weights,
                             std::span<const ImageFile> images, const std::stop_token& stop,
                             const OnProgress& onProgress) {
    model.input = input;
    model.fullInput.reset();
    const OnnxSession session = sessionOf(calibrationGraph(graph), weights);
    std::vector<float> means;
    Progress progress{.stage = Exporting::tr("Calibrating"), .total = static_cast<int>(images.size())};
    for (float seen = 0; const ImageFile& file : images) {
        throwIfStopped(stop);
        if (const PreparedImages one = prepareImages({&file, 1}, model); one.front()) {
            const std::vector<float> ranges = session.run(one.front()->pixels.pixels, input).values;
            means.resize(ranges.size());
            ++seen;
            std::ranges::transform(means, ranges, means.begin(),
                                   [&](float mean, float value) { return std::lerp(mean, value, 1 / seen); });
        }
        ++progress.done;
        onProgress(progress);
    }
    if (means.empty()) {
        throw Failure(Exporting::tr("8 bits are calibrated on the project's images, but none can be read."));
    }
    return means;
}

} // namespace

OnnxExport convertToOnnx(const QString& weights, const OnnxOptions& options,
                         std::span<const ImageFile> images, const std::stop_token& stop,
                         const OnProgress& onProgress) {
    const auto release = qScopeGuard(releaseFreedMemory);
    onProgress({Exporting::tr("Converting the model")});
    std::optional<Detector> detector = Detector::load(toPath(weights), Device());
    const ModelHeader header = detector->header();
    Graph graph = detector->graph(options.input);
    throwIfStopped(stop);

    onProgress({Exporting::tr("Checking it")});
    const Batch picture = testPicture(options.input);
    const std::vector<float> own = detector->graphOutput(picture);
    detector.reset();
    releaseFreedMemory();
    const std::optional<OnnxAgreement> agreement = agreementOf(
        own, sessionOf(graph, weights).run(picture.pixels, options.input).values, header.spec.classCount());
    if (!agreement) {
        throw Failure(Exporting::tr("In ONNX Runtime, the converted model does not give the model's own "
                                    "output, so it was not written."));
    }
    throwIfStopped(stop);

    if (options.int8) {
        quantize(graph, calibrate(graph, header.spec, options.input, weights, images, stop, onProgress));
    }
    if (options.dynamicBatch) {
        allowAnyBatch(graph);
    }
    if (options.nms) {
        appendNms(graph, header.spec.nms);
    }
    return {encode(std::move(graph), weights, metadataOfExport(header, options.input, options.nms)),
            *agreement};
}

double int8Speedup(const QString& weights, Size input, const std::stop_token& stop) {
    Graph graph = Detector::load(toPath(weights), Device()).graph(input);
    const Batch picture = testPicture(input);
    const OnnxSession full = sessionOf(graph, weights);
    quantize(graph, sessionOf(calibrationGraph(graph), weights).run(picture.pixels, input).values);
    const OnnxSession eight = sessionOf(std::move(graph), weights);
    // In turns, and the best of each, so that other work on the machine favours neither.
    std::array best{std::numeric_limits<qint64>::max(), std::numeric_limits<qint64>::max()};
    for (int turn = 0; turn < 14; ++turn) {
        throwIfStopped(stop);
        QElapsedTimer timer;
        timer.start();
        std::ignore = (turn % 2 == 0 ? full : eight).run(picture.pixels, input);
        best[turn % 2] = std::min(best[turn % 2], timer.nsecsElapsed());
    }
    return static_cast<double>(best[0]) / static_cast<double>(best[1]);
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

} // namespace boxwright
