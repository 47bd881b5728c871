#pragma once

#include "core/inference/predictor.h"

#include <memory>

namespace boxwright {

/// A model under other class names. Several classes may share one, and one with an empty name is left out.
class ClassRenaming {
public:
    /// `names` is parallel to the model's classes.
    ClassRenaming(const ModelSpec& model, const std::vector<std::string>& names);

    [[nodiscard]] const ModelSpec& spec() const { return spec_; }
    /// Classes are joined before NMS, so an object that the model finds under two names is kept once.
    [[nodiscard]] std::unique_ptr<Predictor> applyTo(std::unique_ptr<Predictor> model) const;

private:
    ModelSpec spec_;
    /// For each of the model's classes; −1 where it is left out.
    std::vector<int> indices_;
};

} // namespace boxwright
