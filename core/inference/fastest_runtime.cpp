#include "core/inference/fastest_runtime.h"

#include "core/engine/detector.h"
#include "core/engine/families.h"
#include "core/inference/onnx_predictor.h"
#include "core/inference/open_model.h"
#include "core/onnx/writer.h"

namespace boxwright {

std::unique_ptr<Predictor> openFastest(const std::filesystem::path& path, const Device& device,
                                       std::int64_t images) {
    // Fewer images do not repay the conversion.
    constexpr std::int64_t minImages = 300;
    std::unique_ptr<Predictor> model = openModel(path, device);
    const auto* own = dynamic_cast<const Detector*>(model.get());
    // ONNX Runtime has no GPU or bfloat16 here, and a graph has one size, whereas tiles have many. YOLOv1's
    // weights are too large to copy.
    if (own == nullptr || images < minImages || device.isGpu() || device.precision != Precision::Float32 ||
        own->spec().isTiled() || !familyNamed(own->spec().family).takesAnySize) {
        return model;
    }
    const std::optional<std::string> bytes = encodeOnnx(own->graph(own->spec().input), {});
    if (!bytes) {
        return model;
    }
    OnnxFile file(path, *bytes);
    return std::make_unique<OnnxPredictor>(file, coresOfThisThread(), own->header());
}

} // namespace boxwright
