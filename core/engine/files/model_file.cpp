#include "core/engine/files/model_file.h"

#include "core/base/random.h"
#include "core/engine/family.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>

namespace boxwright {
namespace {

/// Version 2 has fixed levels, which version 0.1.0 would silently ignore. Other models stay at 1.
constexpr int formatVersion = 2;
constexpr const char* specKey = "boxwright";
constexpr const char* weightsKey = "weights_id";

} // namespace

Metadata describeModel(const ModelHeader& header) {
    const ModelSpec& spec = header.spec;
    std::vector<std::pair<double, double>> anchors;
    anchors.reserve(spec.anchors.size());
    for (const Anchor& anchor : spec.anchors) {
        anchors.emplace_back(anchor.width, anchor.height);
    }
    const auto* levels = std::get_if<Levels>(&spec.levels);
    nlohmann::json description{{"version", levels != nullptr ? formatVersion : 1},
                               {"family", spec.family},
                               {"width", spec.input.width},
                               {"height", spec.input.height},
                               {"classes", spec.classNames},
                               {"settings", spec.settings},
                               {"backbone", spec.backbone == BackboneKind::Own ? "own" : "resnet18"},
                               {"anchors", anchors},
                               {"confidence", spec.nms.confidence.overall},
                               {"class_confidences", spec.nms.confidence.byClass},
                               {"iou", spec.nms.iou},
                               {"class_blind", spec.nms.classBlind},
                               {"limit", spec.nms.limit}};
    if (spec.fullInput) {
        description["full_input"] = {spec.fullInput->width, spec.fullInput->height};
    }
    if (!std::holds_alternative<BitDepthLevels>(spec.levels)) {
        description["levels"] =
            levels != nullptr ? nlohmann::json{levels->black, levels->white} : nlohmann::json();
    }
    return {{specKey, description.dump()}, {weightsKey, std::to_string(header.weights.value)}};
}

WeightsId weightsIdOf(const NamedTensors& weights) {
    std::uint64_t hash = 0;
    for (const auto& [name, tensor] : weights) {
        const Tensor plain = tensor.detach().cpu().contiguous();
        const std::string_view bytes(static_cast<const char*>(plain.const_data_ptr()), plain.nbytes());
        hash = Random{hash, std::hash<std::string_view>{}(bytes)}.next();
    }
    return {static_cast<std::int64_t>(hash >> 1) | 1};
}

bool isModelFile(const SafetensorsReader& file) {
    return file.metadata().contains(specKey);
}

ModelSpec readModelSpec(const SafetensorsReader& file) {
    if (!isModelFile(file)) {
        throw file.fault(ErrorCode::NotOurModel);
    }
    ModelSpec spec;
    try {
        const nlohmann::json description = nlohmann::json::parse(file.metadata().at(specKey));
        if (description.at("version").get<int>() > formatVersion) {
            throw file.fault(ErrorCode::ModelTooNew);
        }
        description.at("family").get_to(spec.family);
        description.at("width").get_to(spec.input.width);
        description.at("height").get_to(spec.input.height);
        description.at("classes").get_to(spec.classNames);
        description.at("settings").get_to(spec.settings);
        const std::string backbone = description.at("backbone");
        if (backbone != "own" && backbone != "resnet18") {
            throw file.fault(ErrorCode::ModelValue, "backbone: " + backbone);
        }
        spec.backbone = backbone == "own" ? BackboneKind::Own : BackboneKind::ResNet18;
        for (const nlohmann::json& anchor : description.at("anchors")) {
            spec.anchors.push_back({anchor.at(0), anchor.at(1)});
        }
        description.at("confidence").get_to(spec.nms.confidence.overall);
        spec.nms.confidence.byClass = description.value("class_confidences", std::map<int, double>());
        description.at("iou").get_to(spec.nms.iou);
        description.at("class_blind").get_to(spec.nms.classBlind);
        spec.nms.limit = description.value("limit", spec.nms.limit);
        if (const auto full = description.find("full_input"); full != description.end()) {
            spec.fullInput = {full->at(0), full->at(1)};
        }
        if (const auto levels = description.find("levels"); levels == description.end()) {
            spec.levels = BitDepthLevels();
        } else if (!levels->is_null()) {
            spec.levels = Levels{levels->at(0), levels->at(1)};
        }
    } catch (const nlohmann::json::exception& error) {
        throw file.fault(ErrorCode::ModelBroken, error.what());
    }
    try {
        validate(spec);
    } catch (const Error& error) {
        throw file.fault(ErrorCode::ModelValue, error.arguments().front());
    }
    return spec;
}

ModelHeader readHeader(const SafetensorsReader& file) {
    ModelHeader header{readModelSpec(file)};
    if (const auto id = file.metadata().find(weightsKey); id != file.metadata().end()) {
        std::from_chars(id->second.data(), id->second.data() + id->second.size(), header.weights.value);
    } else {
        // Version 0.1.0 wrote no id, and stored its predictions under the file's time.
        std::error_code ignored;
        const auto time =
            std::chrono::file_clock::to_sys(std::filesystem::last_write_time(file.path(), ignored));
        header.weights = {std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch()).count()};
    }
    return header;
}

std::pair<ModelHeader, std::shared_ptr<Model>> readModel(const std::filesystem::path& path) {
    SafetensorsReader file(path);
    const ModelHeader header = readHeader(file);
    const std::shared_ptr<Model> model = buildModel(header.spec);
    readWeights(file, weightsOf(*model));
    return {header, model};
}

void readWeights(SafetensorsReader& file, const NamedTensors& weights) {
    file.readInto(weights);
    for (const auto& [name, tensor] : weights) {
        // A bias may well be zero, but a whole layer's weights never are.
        const auto max = tensor.detach().abs().max().item<double>();
        if (!std::isfinite(max) || (max == 0 && tensor.dim() > 1)) {
            throw file.fault(ErrorCode::ModelWeights, name);
        }
    }
}

} // namespace boxwright
