#pragma once

#include "core/base/model_spec.h"
#include "core/engine/recipe.h"

#include <filesystem>
#include <optional>
#include <span>

namespace boxwright {

inline constexpr int minInputSize = 64;
inline constexpr int maxInputSize = 4096;
inline constexpr int inputStep = 32;
/// Of the detections in one image.
inline constexpr int maxBoxCount = 20'000;

struct SettingInfo {
    std::string name;
    double min = 0;
    double max = 0;
    bool whole = true;
    /// None when the value follows from the labels.
    std::optional<double> fallback;
};

/// What charts, forms and the command line know of a model family.
struct FamilyInfo {
    std::string name;
    /// The parts whose sum is the loss, in the order that Trainer reports them.
    std::vector<std::string> components;
    std::vector<SettingInfo> settings;
    /// Whether it can sit on a ResNet-18, and whether it should unless it has built-in weights or is told
    /// otherwise.
    bool takesBackbone = false;
    bool prefersBackbone = false;
    bool hasBuiltinWeights = false;
    /// Whether it is convolutional throughout, and so takes any input that is a multiple of `inputStep`.
    /// Only then can it work in tiles.
    bool takesAnySize = false;
};

/// The default family comes first.
std::vector<FamilyInfo> families();
/// Throws Error(UnknownModel).
FamilyInfo familyNamed(const std::string& name);

/// One training image, without its pixels.
struct LabelledImage {
    Size size;
    std::vector<Object> objects;
};

/// What the user chose. The rest follows from the family and the labels.
struct ModelRequest {
    std::string family;
    std::vector<std::string> classNames;
    /// The input's longer side, which is rounded to what the network can take.
    std::optional<int> size;
    /// Whether to work in tiles of that size, if the family can. By default, when the labels call for it.
    std::optional<bool> tiles;
    Settings settings;
    BackboneKind backbone = BackboneKind::Own;
    /// Whether the run began with the built-in weights, which call for another recipe than scratch does.
    bool fineTunes = false;
    /// Those of a model that this one starts from.
    std::vector<Anchor> anchors;
    /// About how much arithmetic the run can afford, which may limit the input's size.
    double multiplyAdds = 1e14;
};

struct ModelPlan {
    ModelSpec spec;
    Recipe recipe;
    /// A file of weights to start from; empty for random ones.
    std::filesystem::path pretrained;
    /// What that file calls the classes, by their index, where that may differ from their names today.
    std::map<int, std::string> formerNames;
};

/// Throws Error for an unknown family or setting, or a value out of range. Does not call LibTorch.
ModelPlan planModel(const ModelRequest& request, std::span<const LabelledImage> images);

} // namespace boxwright
