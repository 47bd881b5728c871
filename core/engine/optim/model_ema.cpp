#include "core/engine/optim/model_ema.h"

namespace boxwright {

ModelEma::ModelEma(const NamedTensors& followed) {
    for (const auto& [name, tensor] : followed) {
        followed_.push_back(tensor.detach());
        averages_.push_back(tensor.detach().clone());
        byName_.emplace(name, averages_.back());
    }
}

void ModelEma::update(std::int64_t step) {
    at::_foreach_lerp_(averages_, followed_, std::max(0.02, 8 / (static_cast<double>(step) + 8)));
}

} // namespace boxwright
