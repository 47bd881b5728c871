#pragma once

#include "core/engine/sam/layers.h"

#include <optional>
#include <stop_token>

namespace boxwright::sam {

/// Maps of [height, width, channels], at strides of 16, 8 and 4.
using FeatureMaps = std::array<Tensor, 3>;
inline constexpr std::array<int, 3> mapStrides{16, 8, 4};
inline constexpr std::array<int, 3> mapChannels{256, 64, 32};

/// The image encoder: a Hiera transformer and its neck.
class Encoder {
public:
    explicit Encoder(const Weights& model);

    /// `pixels` is [height, width, 3], in bytes. Throws Cancelled.
    FeatureMaps operator()(const Tensor& pixels, const std::stop_token& stop) const;

private:
    class Block {
    public:
        /// A window of 0 is the whole map. A block that widens the channels also halves the map.
        Block(const Weights& weights, int from, int to, int window);

        Tensor operator()(const Tensor& map) const;

    private:
        [[nodiscard]] Tensor attendInWindows(const Tensor& normalized) const;

        int window_;
        LayerNorm attentionNorm_;
        Linear queriesKeysValues_;
        Linear projection_;
        std::optional<Linear> shortcut_;
        LayerNorm mlpNorm_;
        Linear mlpIn_;
        Linear mlpOut_;
    };

    struct Stage {
        std::vector<Block> blocks;
        Linear neck;
    };

    Tensor patchWeight_;
    Tensor patchBias_;
    Tensor positions_;
    Tensor windowPositions_;
    Tensor noMemory_;
    std::vector<Stage> stages_;
};

} // namespace boxwright::sam
