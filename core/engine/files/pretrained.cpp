#include "core/engine/files/pretrained.h"

#include "core/engine/backbones/resnet18.h"
#include "core/engine/files/model_file.h"
#include "core/engine/trainer.h"

#include <cmath>

namespace boxwright {
namespace {

/// An output's weight or bias has, for each group, the rows of the boxes and then one row a class.
void adoptOutput(const Output& output, const std::string& prefix, const ModelSpec& spec,
                 const ModelSpec& source, SafetensorsReader& file) {
    const std::int64_t groups = output.layout().groups;
    const std::int64_t boxRows = std::ssize(output.layout().boxPrior);
    for (const auto& [name, tensor] : weightsOf(output)) {
        std::vector<std::int64_t> shape = tensor.sizes().vec();
        shape.front() = groups * (boxRows + source.classCount());
        if (!file.has(prefix + name, shape)) {
            return;
        }
    }
    for (const auto& [name, tensor] : weightsOf(output)) {
        const Tensor own = tensor.unflatten(0, {groups, -1});
        std::vector<std::int64_t> shape = own.sizes().vec();
        shape[1] = boxRows + source.classCount();
        const Tensor stored = at::empty(shape);
        readWeights(file, {{prefix + name, stored.flatten(0, 1)}});
        own.narrow(1, 0, boxRows).copy_(stored.narrow(1, 0, boxRows));
        if (source.isClassAgnostic()) {
            // The classes share the odds of any object, so that together they find no more than it did.
            const double share = name == "bias" ? std::log(spec.classCount()) : 0;
            own.slice(1, boxRows).copy_(stored.slice(1, boxRows) - share);
            continue;
        }
        for (int index = 0; index < spec.classCount(); ++index) {
            if (const auto same = std::ranges::find(source.classNames, spec.classNames[index]);
                same != source.classNames.end()) {
                own.select(1, boxRows + index)
                    .copy_(stored.select(1, boxRows + (same - source.classNames.begin())));
            }
        }
    }
}

void adoptModel(Model& model, const ModelSpec& spec, SafetensorsReader& file) {
    const ModelSpec source = readModelSpec(file);
    for (const auto& module : model.named_modules("", /*include_self=*/false)) {
        const std::string prefix = module.key() + '.';
        if (const auto* output = module.value()->as<Output>()) {
            adoptOutput(*output, prefix, spec, source, file);
        } else if (module.value()->as<Layer>() != nullptr) {
            NamedTensors tensors;
            insertPrefixed(tensors, prefix, weightsOf(*module.value()));
            if (std::ranges::all_of(tensors, [&](const auto& named) {
                    return file.has(named.first, named.second.sizes());
                })) {
                readWeights(file, tensors);
            }
        }
    }
}

} // namespace

std::optional<ModelSpec> inspectPretrained(const std::filesystem::path& path) {
    const SafetensorsReader file(path);
    if (isModelFile(file)) {
        return readModelSpec(file);
    }
    // Deeper ResNets have these tensors too, and more blocks.
    if (!file.has("layer3.1.conv2.weight", {256, 256, 3, 3}) || file.has("layer1.2.bn1.weight", {64}) ||
        !file.has("layer1.0.conv1.weight", {64, 64, 3, 3})) {
        throw file.fault(ErrorCode::NoStart);
    }
    return std::nullopt;
}

void loadPretrained(Model& model, const ModelSpec& spec, const std::filesystem::path& path) {
    const at::NoGradGuard noGradients;
    SafetensorsReader file(path);
    if (isModelFile(file)) {
        adoptModel(model, spec, file);
    } else {
        readWeights(file, underPublishedNames(*model.named_children()[Model::backboneName]));
    }
}

} // namespace boxwright
