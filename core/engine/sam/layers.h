#pragma once

#include "core/engine/nn/tensors.h"

#include <functional>

namespace boxwright::sam {

/// Hands out the tensors of a model, for layers that are never trained.
class Weights {
public:
    /// Gives the tensor of a full name, in 32 bits and in that shape, or throws.
    using Source = std::function<Tensor(const std::string& name, at::IntArrayRef shape)>;

    /// `type` is the one that linear layers are to compute in.
    Weights(Source source, at::ScalarType type, std::string prefix = {})
        : source_(std::move(source)), type_(type), prefix_(std::move(prefix)) {}

    /// Those whose names go on with `name` and a dot.
    [[nodiscard]] Weights operator/(const std::string& name) const {
        return {source_, type_, prefix_ + name + '.'};
    }
    [[nodiscard]] Tensor take(const std::string& name, at::IntArrayRef shape) const {
        return source_(prefix_ + name, shape);
    }
    [[nodiscard]] at::ScalarType type() const { return type_; }

private:
    Source source_;
    at::ScalarType type_;
    std::string prefix_;
};

// These work on the last dimension.

struct Linear {
    Tensor weight;
    Tensor bias;

    static Linear read(const Weights& weights, int from, int to);
    static Linear readPointwise(const Weights& convolution, int from, int to);
    /// This layer and then `next`, as one.
    [[nodiscard]] Linear then(const Linear& next) const;
    Tensor operator()(const Tensor& x) const { return at::linear(x.to(weight.scalar_type()), weight, bias); }
};

struct LayerNorm {
    Tensor weight;
    Tensor bias;
    double epsilon;

    LayerNorm(const Weights& weights, int channels, double epsilon);
    Tensor operator()(const Tensor& x) const {
        return at::layer_norm(x, weight.sizes(), weight, bias, epsilon);
    }
};

/// Takes and gives [batch, tokens, channels].
Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, std::int64_t heads);

} // namespace boxwright::sam
