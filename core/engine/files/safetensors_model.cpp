#include "core/engine/files/safetensors_model.h"

#include "core/engine/files/model_file.h"
#include "core/engine/nn/model.h"

namespace boxwright {

ModelHeader readSafetensorsHeader(const std::filesystem::path& path) {
    return readHeader(SafetensorsReader(path));
}

void rewriteSafetensors(const std::filesystem::path& from, const std::filesystem::path& to,
                        const Confidences& confidences) {
    reportingOutOfMemory([&] {
        auto [header, model] = readModel(from);
        header.spec.nms.confidence = confidences;
        writeSafetensors(to, weightsOf(*model), describeModel(header));
    });
}

WeightsId hashSafetensorsWeights(const std::filesystem::path& path) {
    return weightsIdOf(weightsOf(*readModel(path).second));
}

} // namespace boxwright
