#pragma once

#include "core/engine/sam/encoder.h"
#include "core/inference/segmenter.h"

namespace boxwright::sam {

/// The prompt encoder and the mask decoder.
class Decoder {
public:
    explicit Decoder(const Weights& model);

    Masks operator()(const FeatureMaps& maps, const Prompt& prompt) const;

private:
    struct Attention {
        Linear queries;
        Linear keys;
        Linear values;
        Linear out;

        Attention(const Weights& weights, int width);
        Tensor operator()(const Tensor& asking, const Tensor& keyed, const Tensor& given) const;
        // These give the same with half of the work, for a few tokens and the many cells of an image. They
        // fold the cells' projections into the tokens' side.
        [[nodiscard]] Tensor fromTokens(const Tensor& tokens, const Tensor& keyedCells,
                                        const Tensor& givenCells) const;
        [[nodiscard]] Tensor fromCells(const Tensor& cells, const Tensor& keyedTokens,
                                       const Tensor& givenTokens) const;
    };

    /// Linear layers with ReLU between them.
    struct Mlp {
        std::vector<Linear> layers;

        Mlp(const Weights& weights, int hidden, int to, bool hasMiddle);
        Tensor operator()(Tensor x) const;
    };

    struct Layer {
        Attention amongTokens;
        Attention tokensToImage;
        Mlp mlp;
        Attention imageToTokens;
        std::vector<LayerNorm> norms;

        explicit Layer(const Weights& weights);
    };

    /// A transposed 2×2 convolution, on [height, width, channels].
    struct Doubling {
        Linear linear;

        Doubling(const Weights& weights, int from, int to);
        Tensor operator()(const Tensor& map) const;
    };

    /// For points from 0 to 1, with x and y in the last dimension.
    [[nodiscard]] Tensor positionsOf(const Tensor& points) const;
    [[nodiscard]] Tensor tokensOf(const Prompt& prompt, Size input) const;

    Tensor frequencies_;
    Tensor pointKinds_;
    Tensor padding_;
    Tensor noMask_;
    Tensor outputTokens_;
    std::vector<Layer> layers_;
    Attention lastAttention_;
    LayerNorm lastNorm_;
    Doubling firstDoubling_;
    LayerNorm doublingNorm_;
    Doubling secondDoubling_;
    std::vector<Mlp> maskHeads_;
    Mlp qualityHead_;
};

} // namespace boxwright::sam
