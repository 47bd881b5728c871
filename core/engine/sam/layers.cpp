#include "core/engine/sam/layers.h"

namespace boxwright::sam {

Linear Linear::read(const Weights& weights, int from, int to) {
    const Tensor weight = weights.take("weight", {to, from});
    const Tensor bias = weights.take("bias", {to});
    return {weight.to(weights.type()), bias.to(weights.type())};
}

Linear Linear::readPointwise(const Weights& convolution, int from, int to) {
    const Tensor weight = convolution.take("weight", {to, from, 1, 1});
    const Tensor bias = convolution.take("bias", {to});
    return {weight.flatten(1), bias};
}

Linear Linear::then(const Linear& next) const {
    return {next.weight.matmul(weight), next(bias)};
}

LayerNorm::LayerNorm(const Weights& weights, int channels, double epsilon)
    : weight(weights.take("weight", {channels})), bias(weights.take("bias", {channels})), epsilon(epsilon) {}

Tensor attend(const Tensor& queries, const Tensor& keys, const Tensor& values, std::int64_t heads) {
    const auto byHead = [heads](const Tensor& x) { return x.unflatten(2, {heads, -1}).transpose(1, 2); };
    return at::scaled_dot_product_attention(byHead(queries), byHead(keys), byHead(values))
        .transpose(1, 2)
        .flatten(2);
}

} // namespace boxwright::sam
