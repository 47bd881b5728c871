#include "core/engine/sam/encoder.h"

#include "core/base/stop.h"

namespace boxwright::sam {

namespace {

constexpr int headChannels = 96;
constexpr double epsilon = 1e-6;

/// Takes the greatest of each 2×2 cells of [count, height, width, channels].
Tensor halved(const Tensor& maps) {
    return maps.unflatten(1, {-1, 2}).unflatten(3, {-1, 2}).amax({2, 4});
}

} // namespace

Encoder::Block::Block(const Weights& weights, int from, int to, int window)
    : window_(window),
      attentionNorm_(weights / "layer_norm1", from, epsilon),
      queriesKeysValues_(Linear::read(weights / "attn.qkv", from, 3 * to)),
      projection_(Linear::read(weights / "attn.proj", to, to)),
      shortcut_(from == to ? std::nullopt : std::optional(Linear::read(weights / "proj", from, to))),
      mlpNorm_(weights / "layer_norm2", to, epsilon),
      mlpIn_(Linear::read(weights / "mlp.proj_in", to, 4 * to)),
      mlpOut_(Linear::read(weights / "mlp.proj_out", 4 * to, to)) {}

Tensor Encoder::Block::attendInWindows(const Tensor& normalized) const {
    const std::int64_t height = normalized.size(1);
    const std::int64_t width = normalized.size(2);
    const std::int64_t tall = window_ > 0 ? window_ : height;
    const std::int64_t wide = window_ > 0 ? window_ : width;
    const std::int64_t rows = (height + tall - 1) / tall;
    const std::int64_t columns = (width + wide - 1) / wide;

    Tensor projected = queriesKeysValues_(normalized);
    if (rows * tall != height || columns * wide != width) {
        // The model was trained with zeros as padding, and those project to the bias.
        const Tensor padded =
            queriesKeysValues_.bias.expand({1, rows * tall, columns * wide, -1}).contiguous();
        padded.narrow(1, 0, height).narrow(2, 0, width).copy_(projected);
        projected = padded;
    }
    const std::vector<Tensor> parts = projected.view({rows, tall, columns, wide, -1})
                                          .transpose(1, 2)
                                          .reshape({rows * columns, tall, wide, -1})
                                          .chunk(3, 3);
    const Tensor queries = shortcut_ ? halved(parts[0]) : parts[0];
    const int shrink = shortcut_ ? 2 : 1;
    return projection_(attend(queries.flatten(1, 2), parts[1].flatten(1, 2), parts[2].flatten(1, 2),
                              queries.size(3) / headChannels)
                           .reshape({rows, columns, tall / shrink, wide / shrink, -1})
                           .transpose(1, 2)
                           .reshape({1, rows * tall / shrink, columns * wide / shrink, -1})
                           .narrow(1, 0, height / shrink)
                           .narrow(2, 0, width / shrink)
                           .contiguous());
}

Tensor Encoder::Block::operator()(const Tensor& map) const {
    const Tensor normalized = attentionNorm_(map);
    const Tensor mixed =
        (shortcut_ ? halved((*shortcut_)(normalized)).to(at::kFloat) : map) + attendInWindows(normalized);
    Tensor hidden = mlpIn_(mlpNorm_(mixed));
    return mixed.add_(mlpOut_(at::gelu_(hidden)));
}

Encoder::Encoder(const Weights& model) {
    const Weights backbone = model / "vision_encoder.backbone";
    patchWeight_ = backbone.take("patch_embed.projection.weight", {headChannels, 3, 7, 7});
    patchBias_ = backbone.take("patch_embed.projection.bias", {headChannels});
    positions_ = backbone.take("pos_embed", {1, headChannels, 7, 7});
    windowPositions_ = backbone.take("pos_embed_window", {1, headChannels, 8, 8});
    noMemory_ = model.take("no_memory_embedding", {1, 1, mapChannels[0]});

    const std::vector<std::vector<int>> windows{{8}, {8, 4}, {4, 14, 0, 14, 0, 14, 0}, {14, 7}};
    int from = headChannels;
    for (int stage = 0, block = 0; stage < std::ssize(windows); ++stage) {
        const int channels = headChannels << stage;
        Linear neck = Linear::readPointwise(
            model / ("vision_encoder.neck.convs." + std::to_string(3 - stage)), channels, mapChannels[0]);
        if (stage < 2) {
            // The decoder narrows the two fine maps first, which is cheaper done here.
            neck = neck.then(Linear::readPointwise(model / ("mask_decoder.conv_s" + std::to_string(stage)),
                                                   mapChannels[0], mapChannels[2 - stage]));
        }
        stages_.push_back({{}, neck});
        for (const int window : windows[stage]) {
            stages_.back().blocks.emplace_back(backbone / ("blocks." + std::to_string(block++)),
                                               std::exchange(from, channels), channels, window);
        }
    }
}

FeatureMaps Encoder::operator()(const Tensor& pixels, const std::stop_token& stop) const {
    const Tensor mean = uploadLike(std::vector{0.485, 0.456, 0.406}, {3}, patchBias_);
    const Tensor deviation = uploadLike(std::vector{0.229, 0.224, 0.225}, {3}, patchBias_);
    const Tensor input = pixels.to(patchBias_.options()).div_(255).sub_(mean).div_(deviation);
    Tensor map = at::conv2d(input.unsqueeze(0).permute({0, 3, 1, 2}), patchWeight_, patchBias_, 4, 3);
    map += at::upsample_bicubic2d(positions_, map.sizes().slice(2), false);
    map += windowPositions_.tile({map.size(2) / 8, map.size(3) / 8});
    map = map.permute({0, 2, 3, 1}).contiguous();

    std::vector<Tensor> levels;
    for (const auto& [blocks, neck] : stages_) {
        for (const Block& block : blocks) {
            throwIfStopped(stop);
            map = block(map);
        }
        levels.push_back(neck(map[0]));
    }
    return {levels[2] + levels[3].repeat_interleave(2, 0).repeat_interleave(2, 1) + noMemory_, levels[1],
            levels[0]};
}

} // namespace boxwright::sam
