#include "core/inference/open_model.h"

#include "core/base/durable_file.h"
#include "core/engine/detector.h"
#include "core/engine/files/safetensors_model.h"
#include "core/inference/onnx_metadata.h"
#include "core/inference/onnx_predictor.h"

namespace boxwright {
namespace {

std::string extensionOf(const std::filesystem::path& path) {
    std::string extension = toUtf8(path.extension());
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    return extension;
}

/// Such a file is a pickle, and reading a pickle runs the code in it.
void refusePyTorch(const std::filesystem::path& path) {
    if (extensionOf(path) == ".pt" || extensionOf(path) == ".pth") {
        throw Error(ErrorCode::PyTorchFile, {toUtf8(path)});
    }
}

} // namespace

bool isOnnxName(const std::filesystem::path& path) {
    return extensionOf(path) == ".onnx";
}

std::unique_ptr<Predictor> openModel(const std::filesystem::path& path, const Device& device) {
    refusePyTorch(path);
    if (isOnnxName(path)) {
        OnnxFile file(path);
        return std::make_unique<OnnxPredictor>(file, coresOfThisThread());
    }
    return std::make_unique<Detector>(Detector::load(path, device));
}

ModelHeader readModelHeader(const std::filesystem::path& path) {
    refusePyTorch(path);
    return isOnnxName(path) ? headerOf(OnnxFile::outlineOf(path)) : readSafetensorsHeader(path);
}

void copyModel(const std::filesystem::path& from, const std::filesystem::path& to,
               const std::optional<Confidences>& confidences) {
    if (!isOnnxName(from)) {
        rewriteSafetensors(from, to, confidences ? *confidences : readModelHeader(from).spec.nms.confidence);
        return;
    }
    OnnxFile file(from);
    ModelHeader header = headerOf(file);
    header.spec.nms.confidence = confidences.value_or(header.spec.nms.confidence);
    std::map<std::string, std::string> metadata = metadataOfThresholds(header.spec);
    if (!header.weights) {
        metadata[weightsIdKey] = std::to_string(std::hash<std::string>{}(file.selfContainedBytes()) >> 1 | 1);
    }
    metadata.merge(file.metadata());
    file.setMetadata(metadata);
    const std::string bytes = file.selfContainedBytes();
    writeDurably(to, [&](const WriteBytes& write) { write(bytes.data(), bytes.size()); });
}

} // namespace boxwright
