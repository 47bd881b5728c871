#include "core/engine/sam/decoder.h"

#include <numbers>

namespace boxwright::sam {

namespace {

constexpr int channels = mapChannels[0];
constexpr int maskCount = std::tuple_size_v<Masks>;
constexpr double epsilon = 1e-5;
constexpr int heads = 8;
/// Among the tokens; the first tells whether an object is in sight, which only a video needs.
constexpr int qualityToken = 1;
constexpr int firstMaskToken = 2;

enum PointKind : std::int64_t { OffObject, OnObject, TopLeft, BottomRight };

/// From [1, tokens, width] to [heads, tokens, a head's width].
Tensor byHead(const Tensor& tokens) {
    return tokens[0].unflatten(1, {heads, -1}).transpose(0, 1);
}

Tensor scaled(const Tensor& byHead) {
    return byHead / std::sqrt(static_cast<double>(byHead.size(2)));
}

} // namespace

Decoder::Attention::Attention(const Weights& weights, int width)
    : queries(Linear::read(weights / "q_proj", channels, width)),
      keys(Linear::read(weights / "k_proj", channels, width)),
      values(Linear::read(weights / "v_proj", channels, width)),
      out(Linear::read(weights / "o_proj", width, channels)) {}

Tensor Decoder::Attention::operator()(const Tensor& asking, const Tensor& keyed, const Tensor& given) const {
    return out(attend(queries(asking), keys(keyed), values(given), heads));
}

Tensor Decoder::Attention::fromTokens(const Tensor& tokens, const Tensor& keyedCells,
                                      const Tensor& givenCells) const {
    // The keys' bias is the same for every cell, so the softmax drops it.
    const Tensor asked = scaled(byHead(queries(tokens))).bmm(keys.weight.view({heads, -1, channels}));
    const Tensor mixed = at::linear(asked, keyedCells[0]).softmax(2).matmul(givenCells[0]);
    const Tensor given = mixed.bmm(values.weight.view({heads, -1, channels}).transpose(1, 2));
    return out(given.transpose(0, 1).flatten(1) + values.bias);
}

Tensor Decoder::Attention::fromCells(const Tensor& cells, const Tensor& keyedTokens,
                                     const Tensor& givenTokens) const {
    const Tensor keyed = scaled(byHead(keys(keyedTokens)));
    const Tensor attention = at::linear(keyed.bmm(queries.weight.view({heads, -1, channels})), cells[0])
                                 .add_(keyed.bmm(queries.bias.view({heads, -1, 1})))
                                 .softmax(1);
    const Tensor given = byHead(values(givenTokens)).bmm(out.weight.t().view({heads, -1, channels}));
    return at::addmm(out.bias, attention.flatten(0, 1).t(), given.flatten(0, 1)).unsqueeze(0);
}

Decoder::Mlp::Mlp(const Weights& weights, int hidden, int to, bool hasMiddle) {
    layers.push_back(Linear::read(weights / "proj_in", channels, hidden));
    if (hasMiddle) {
        layers.push_back(Linear::read(weights / "layers.0", hidden, hidden));
    }
    layers.push_back(Linear::read(weights / "proj_out", hidden, to));
}

Tensor Decoder::Mlp::operator()(Tensor x) const {
    for (const Linear& layer : layers) {
        x = layer(&layer == layers.data() ? x : x.relu_());
    }
    return x;
}

Decoder::Layer::Layer(const Weights& weights)
    : amongTokens(weights / "self_attn", channels),
      tokensToImage(weights / "cross_attn_token_to_image", channels / 2),
      mlp(weights / "mlp", 2048, channels, false),
      imageToTokens(weights / "cross_attn_image_to_token", channels / 2) {
    for (const char* name : {"layer_norm1", "layer_norm2", "layer_norm3", "layer_norm4"}) {
        norms.emplace_back(weights / name, channels, epsilon);
    }
}

Decoder::Doubling::Doubling(const Weights& weights, int from, int to) {
    linear.weight = weights.take("weight", {from, to, 2, 2}).permute({2, 3, 1, 0}).reshape({4L * to, from});
    linear.bias = weights.take("bias", {to}).repeat(4);
}

Tensor Decoder::Doubling::operator()(const Tensor& map) const {
    return linear(map).unflatten(2, {2, -1}).transpose(1, 2).reshape({2 * map.size(0), 2 * map.size(1), -1});
}

Decoder::Decoder(const Weights& model)
    : frequencies_(model.take("prompt_encoder.shared_embedding.positional_embedding", {2, channels / 2})),
      pointKinds_(model.take("prompt_encoder.point_embed.weight", {4, channels})),
      padding_(model.take("prompt_encoder.not_a_point_embed.weight", {1, channels})),
      noMask_(model.take("prompt_encoder.no_mask_embed.weight", {1, channels})),
      lastAttention_(model / "mask_decoder.transformer.final_attn_token_to_image", channels / 2),
      lastNorm_(model / "mask_decoder.transformer.layer_norm_final_attn", channels, epsilon),
      firstDoubling_(model / "mask_decoder.upscale_conv1", channels, mapChannels[1]),
      doublingNorm_(model / "mask_decoder.upscale_layer_norm", mapChannels[1], 1e-6),
      secondDoubling_(model / "mask_decoder.upscale_conv2", mapChannels[1], mapChannels[2]),
      qualityHead_(model / "mask_decoder.iou_prediction_head", channels, maskCount, true) {
    const Weights decoder = model / "mask_decoder";
    outputTokens_ = at::cat({decoder.take("obj_score_token.weight", {1, channels}),
                             decoder.take("iou_token.weight", {1, channels}),
                             decoder.take("mask_tokens.weight", {maskCount, channels})});
    for (const char* layer : {"transformer.layers.0", "transformer.layers.1"}) {
        layers_.emplace_back(decoder / layer);
    }
    for (int mask = 0; mask < maskCount; ++mask) {
        maskHeads_.emplace_back(decoder / ("output_hypernetworks_mlps." + std::to_string(mask)), channels,
                                mapChannels[2], true);
    }
}

Tensor Decoder::positionsOf(const Tensor& points) const {
    const Tensor angles = (2 * points - 1).matmul(frequencies_) * (2 * std::numbers::pi);
    return at::cat({angles.sin(), angles.cos()}, -1);
}

Tensor Decoder::tokensOf(const Prompt& prompt, Size input) const {
    std::vector<double> points;
    std::vector<std::int64_t> kinds;
    const auto add = [&](Point point, PointKind kind) {
        points.insert(points.end(), {(point.x + 0.5) / input.width, (point.y + 0.5) / input.height});
        kinds.push_back(kind);
    };
    if (prompt.box) {
        add({prompt.box->left, prompt.box->top}, TopLeft);
        add({prompt.box->right, prompt.box->bottom}, BottomRight);
    }
    for (const auto& [point, adds] : prompt.clicks) {
        add(point, adds ? OnObject : OffObject);
    }
    const Tensor prompts = positionsOf(uploadLike(points, {-1, 2}, padding_)) +
                           rowsOf(pointKinds_, uploadLike(kinds, {-1}, padding_));
    return at::cat({outputTokens_, prompts, padding_}).unsqueeze(0);
}

Masks Decoder::operator()(const FeatureMaps& maps, const Prompt& prompt) const {
    const auto height = static_cast<int>(maps[0].size(0));
    const auto width = static_cast<int>(maps[0].size(1));
    const auto centres = [&](int count) { return (at::arange(count, padding_.options()) + 0.5) / count; };
    const Tensor imagePositions =
        positionsOf(at::stack(at::meshgrid({centres(width), centres(height)}, "xy"), 2).view({1, -1, 2}));
    const Tensor tokenPositions = tokensOf(prompt, {width * mapStrides[0], height * mapStrides[0]});

    Tensor image = maps[0].view({1, -1, channels}) + noMask_;
    Tensor tokens = tokenPositions;
    for (const Layer& layer : layers_) {
        const Tensor placed = tokens + tokenPositions;
        tokens =
            layer.norms[0](&layer == layers_.data() ? layer.amongTokens(tokens, tokens, tokens)
                                                    : tokens + layer.amongTokens(placed, placed, tokens));
        const Tensor placedImage = image + imagePositions;
        tokens = layer.norms[1](tokens +
                                layer.tokensToImage.fromTokens(tokens + tokenPositions, placedImage, image));
        tokens = layer.norms[2](tokens + layer.mlp(tokens));
        image = layer.norms[3](
            layer.imageToTokens.fromCells(placedImage, tokens + tokenPositions, tokens).add_(image));
    }
    tokens = lastNorm_(tokens +
                       lastAttention_.fromTokens(tokens + tokenPositions, image + imagePositions, image))[0];

    Tensor fine = at::gelu(doublingNorm_(firstDoubling_(image.view({height, width, -1})).add_(maps[1])));
    fine = at::gelu(secondDoubling_(fine).add_(maps[2]));
    std::vector<Tensor> filters;
    filters.reserve(maskHeads_.size());
    for (const Mlp& head : maskHeads_) {
        filters.push_back(head(tokens[firstMaskToken + std::ssize(filters)]));
    }
    const Tensor logits = at::stack(filters).matmul(fine.flatten(0, 1).t());
    const std::vector<double> qualities = numbersOf<double>(qualityHead_(tokens[qualityToken]).sigmoid());

    Masks masks;
    for (int index = 0; index < maskCount; ++index) {
        masks[index].cells = {4 * width, 4 * height};
        masks[index].logits = numbersOf<float>(logits[index]);
        masks[index].quality = qualities[index];
    }
    return masks;
}

} // namespace boxwright::sam
