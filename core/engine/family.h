#pragma once

#include "core/engine/families.h"
#include "core/engine/nn/model.h"

#include <functional>
#include <memory>

namespace boxwright {

/// A model family as the engine sees it. To add one, list it in families.cpp.
struct Family {
    FamilyInfo info;
    /// Completes a plan whose spec has the classes and the settings that were given or have a fallback.
    std::function<void(ModelPlan&, const ModelRequest&, std::span<const LabelledImage>)> plan;
    std::function<std::shared_ptr<Model>(const ModelSpec&)> build;
};

/// Throws Error unless the spec is whole and in range, as one read from a file may not be.
void validate(const ModelSpec& spec);

/// The weights are left unset: call Model::initialize or load some.
std::shared_ptr<Model> buildModel(const ModelSpec& spec);

} // namespace boxwright
