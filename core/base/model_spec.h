#pragma once

#include "core/base/ids.h"
#include "core/base/levels.h"
#include "core/base/nms.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace boxwright {

/// A family's numbers by name, such as "grid" or "lambda-coord".
using Settings = std::map<std::string, double>;

enum class BackboneKind {
    /// The family's own, which starts from scratch or from the built-in weights.
    Own,
    ResNet18,
};

/// The only class of the built-in weights. Every class of a model that starts from them begins as a copy of
/// it.
inline constexpr const char* anyObjectClass = "(any object)";

/// A typical box's size, in input pixels.
struct Anchor {
    double width = 0;
    double height = 0;

    bool operator==(const Anchor&) const = default;
};

/// The family of every model that is read from an ONNX file.
inline constexpr const char* onnxFamily = "onnx";

/// All that is needed to build a network and read its output. Every model file carries one.
struct ModelSpec {
    std::string family;
    /// What images are letterboxed to or, in a model that works in tiles, the tiles that it trains on.
    Size input;
    /// Present in a model that works in tiles: an input that holds a typical image at full resolution.
    std::optional<Size> fullInput;
    /// Present in a model whose input follows each image's shape: the multiple that both sides are padded to.
    std::optional<int> dynamicStride;
    /// UTF-8. Class indices count in this list.
    std::vector<std::string> classNames;
    /// Holds every setting of the family.
    Settings settings;
    BackboneKind backbone = BackboneKind::Own;
    /// As many as the "anchors" setting, in a family that has it.
    std::vector<Anchor> anchors;
    /// The thresholds that detection uses unless told otherwise.
    NmsOptions nms;
    /// How images of over 8 bits were brought to 8 for training, and so must be for detection.
    LevelRule levels;

    [[nodiscard]] bool isTiled() const { return fullInput.has_value(); }
    /// True of weights that were made to start from, and whose input size therefore suits no task in
    /// particular.
    [[nodiscard]] bool isClassAgnostic() const {
        return classNames.size() == 1 && classNames[0] == anyObjectClass;
    }
    [[nodiscard]] int classCount() const { return static_cast<int>(classNames.size()); }
    [[nodiscard]] int wholeSetting(const std::string& name) const {
        return static_cast<int>(settings.at(name));
    }
    bool operator==(const ModelSpec&) const = default;
};

/// Tells one set of weights from another. Saving new thresholds in a model file does not change it.
using WeightsId = Id<struct WeightsTag>;

/// What a model file says about itself.
struct ModelHeader {
    ModelSpec spec;
    WeightsId weights;
};

} // namespace boxwright
