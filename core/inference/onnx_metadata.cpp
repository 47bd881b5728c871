#include "core/inference/onnx_metadata.h"

#include "core/base/image.h"
#include "core/engine/families.h"
#include "core/inference/output_layout.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <format>

namespace boxwright {
namespace {

using nlohmann::json;

constexpr int maxClassCount = 100'000;

/// Rewrites the Python string that starts `text` as a JSON one, and moves past it.
std::string takePythonString(std::string_view& text) {
    const char quote = text.front();
    std::string out = "\"";
    for (text.remove_prefix(1); !text.empty() && text.front() != quote; text.remove_prefix(1)) {
        if (text.front() != '\\' || text.size() < 2) {
            out += text.front() == '"' ? "\\\"" : std::string(1, text.front());
            continue;
        }
        text.remove_prefix(1);
        out += text.front() == '\'' ? "'" : text.front() == 'x' ? "\\u00" : std::string{'\\', text.front()};
    }
    text.remove_prefix(text.empty() ? 0 : 1);
    return out + '"';
}

/// Reads a Python list of strings, or a dictionary from numbers to strings. It is parsed, never evaluated.
std::vector<std::string> parseNames(std::string_view text) {
    std::string rewritten;
    while (!text.empty()) {
        if (text.front() == '\'' || text.front() == '"') {
            rewritten += takePythonString(text);
            continue;
        }
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        rewritten +=
            digits > 0 ? std::format("\"{}\"", text.substr(0, digits)) : std::string(1, text.front());
        text.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    const json names = json::parse(rewritten);
    std::vector<std::string> list;
    list.reserve(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        list.push_back(names.is_array() ? names.at(index) : names.at(std::to_string(index)));
    }
    return list;
}

/// Reads metadata whose values are JSON, as most Python literals are.
class Metadata {
public:
    explicit Metadata(const OnnxFile& file) : file_(file), entries_(file.metadata()) {}

    [[nodiscard]] std::string text(const std::string& key) const {
        return entries_.contains(key) ? entries_.at(key) : std::string();
    }

    /// Calls `use` with the key's text, if the key is there.
    void withText(const std::string& key, const auto& use) const {
        try {
            if (entries_.contains(key)) {
                use(entries_.at(key));
            }
        } catch (const json::exception&) {
            throw Error(ErrorCode::ModelValue, {toUtf8(file_.path()), key});
        }
    }

    void with(const std::string& key, const auto& use) const {
        withText(key, [&](const std::string& value) { use(json::parse(value)); });
    }

    void require(bool holds, const std::string& key) const {
        if (!holds) {
            throw Error(ErrorCode::ModelValue, {toUtf8(file_.path()), key});
        }
    }

private:
    const OnnxFile& file_;
    std::map<std::string, std::string> entries_;
};

bool hasDetectorPorts(const std::vector<OnnxPort>& inputs, const std::vector<OnnxPort>& outputs) {
    // Older YOLOv5 exports also give each level's raw output, which has five axes.
    return inputs.size() == 1 && inputs[0].type != OnnxPort::Type::Other && inputs[0].shape.size() == 4 &&
           (inputs[0].shape[1] == Image::channels || inputs[0].shape[1] <= 0) && !outputs.empty() &&
           outputs[0].type != OnnxPort::Type::Other && outputs[0].shape.size() == 3 &&
           std::all_of(outputs.begin() + 1, outputs.end(),
                       [](const OnnxPort& port) { return port.shape.size() == 5; });
}

void readInput(const Metadata& metadata, const OnnxPort& port, ModelSpec& spec) {
    // What Ultralytics uses when a model does not say.
    std::array<std::int64_t, 2> sides{640, 640};
    metadata.with("imgsz", [&](const json& size) {
        sides = size.is_array() ? size.get<decltype(sides)>() : decltype(sides){size, size};
    });
    for (const int axis : {0, 1}) {
        sides[axis] = port.shape[2 + axis] > 0 ? port.shape[2 + axis] : sides[axis];
        metadata.require(sides[axis] > 0 && sides[axis] <= maxOnnxSide, "imgsz");
    }
    spec.input = {static_cast<int>(sides[1]), static_cast<int>(sides[0])};
    if (port.shape[2] <= 0 && port.shape[3] <= 0) {
        int stride = inputStep;
        metadata.with("stride", [&](const json& value) { stride = std::max(stride, value.get<int>()); });
        metadata.require(stride <= maxOnnxSide, "stride");
        spec.dynamicStride = stride;
        spec.input = {(spec.input.width + stride - 1) / stride * stride,
                      (spec.input.height + stride - 1) / stride * stride};
    }
}

void readThresholds(const Metadata& metadata, ModelSpec& spec) {
    NmsOptions& nms = spec.nms;
    const auto isShare = [](double value) { return value >= 0 && value <= 1; };
    metadata.with("confidences", [&](const json& list) {
        nms.confidence.overall = list.at(0);
        metadata.with("confidence", [&](const json& overall) { nms.confidence.overall = overall; });
        for (int index = 0; index < spec.classCount(); ++index) {
            if (const double own = list.at(index); own != nms.confidence.overall) {
                metadata.require(isShare(own), "confidences");
                nms.confidence.byClass[index] = own;
            }
        }
    });
    metadata.with("iou", [&](const json& iou) { nms.iou = iou; });
    metadata.with("class_blind", [&](const json& blind) { nms.classBlind = blind; });
    metadata.with("limit", [&](const json& limit) { nms.limit = limit; });
    metadata.require(isShare(nms.confidence.overall), "confidence");
    metadata.require(isShare(nms.iou), "iou");
    metadata.require(nms.limit > 0 && nms.limit <= maxBoxCount, "limit");
}

} // namespace

std::map<std::string, std::string> metadataOfThresholds(const ModelSpec& model) {
    json confidences;
    for (int index = 0; index < model.classCount(); ++index) {
        confidences.push_back(model.nms.confidence.of(index));
    }
    return {{"confidence", json(model.nms.confidence.overall).dump()},
            {"confidences", confidences.dump()},
            {"iou", json(model.nms.iou).dump()},
            {"class_blind", json(model.nms.classBlind).dump()},
            {"limit", std::to_string(model.nms.limit)}};
}

std::map<std::string, std::string> metadataOfExport(const ModelHeader& header, Size input, bool hasNms) {
    const ModelSpec& model = header.spec;
    std::string names;
    for (int index = 0; index < model.classCount(); ++index) {
        // A JSON string is a Python one too.
        names += std::format("{}{}: {}", index == 0 ? "" : ", ", index, json(model.classNames[index]).dump());
    }
    std::map<std::string, std::string> metadata = metadataOfThresholds(model);
    metadata.insert({{"description", "Boxwright " + model.family},
                     {"task", "detect"},
                     {weightsIdKey, std::to_string(header.weights.value)},
                     {"stride", std::to_string(inputStep)},
                     {"batch", "1"},
                     {"channels", std::to_string(Image::channels)},
                     {"imgsz", json{input.height, input.width}.dump()},
                     {"names", '{' + names + '}'}});
    if (hasNms) {
        metadata["end2end"] = "True";
    }
    if (!std::holds_alternative<BitDepthLevels>(model.levels)) {
        const auto* levels = std::get_if<Levels>(&model.levels);
        metadata["levels"] = (levels != nullptr ? json{levels->black, levels->white} : json()).dump();
    }
    return metadata;
}

ModelHeader headerOf(const OnnxFile& file) {
    const Metadata metadata(file);
    const std::vector<OnnxPort> inputs = file.inputs();
    const std::vector<OnnxPort> outputs = file.outputs();
    if (const std::string task = metadata.text("task");
        !hasDetectorPorts(inputs, outputs) || (!task.empty() && task != "detect")) {
        throw layoutError(file);
    }
    ModelHeader header{{.family = onnxFamily}};
    ModelSpec& spec = header.spec;
    readInput(metadata, inputs[0], spec);
    metadata.withText("names", [&](const std::string& names) { spec.classNames = parseNames(names); });
    if (spec.classNames.empty()) {
        const int count = classCountOf({outputs[0].shape[1], outputs[0].shape[2]}, spec.input).value_or(0);
        if (count <= 0 || count > maxClassCount) {
            throw layoutError(file);
        }
        for (int index = 0; index < count; ++index) {
            spec.classNames.push_back(std::to_string(index));
        }
    }
    // Ultralytics' own default. Boxes that the model has chosen are not suppressed again.
    spec.nms.iou = saysEndToEnd(file) ? 1 : 0.7;
    readThresholds(metadata, spec);
    // As in a model file, no levels mean those of version 0.1.0.
    spec.levels = file.isOwnExport() ? LevelRule(BitDepthLevels()) : OwnLevels();
    metadata.with("levels", [&](const json& levels) {
        spec.levels = levels.is_null() ? LevelRule() : Levels{levels.at(0), levels.at(1)};
    });
    metadata.with(weightsIdKey, [&](const json& id) { header.weights = {id}; });
    return header;
}

bool saysEndToEnd(const OnnxFile& file) {
    const Metadata metadata(file);
    return metadata.text("end2end") == "True" || metadata.text("args").contains("'nms': True");
}

Error layoutError(const OnnxFile& file) {
    return Error(ErrorCode::OnnxLayout,
                 {toUtf8(file.path()), describe(file.inputs()), describe(file.outputs())});
}

} // namespace boxwright
