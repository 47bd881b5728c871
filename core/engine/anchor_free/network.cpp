#include "core/engine/anchor_free/network.h"

#include "core/engine/anchor_free/locations.h"
#include "core/engine/anchor_free/loss.h"

namespace boxwright::anchor_free {
namespace {

/// One map of the pyramid, with its head.
class Level : public torch::nn::Module {
public:
    Level(int in, const HeadShape& shape, int classCount)
        : lateral_(addConv(*this, "lateral", {.in = in, .out = shape.channels, .kernel = 1})) {
        for (int index = 0; index < shape.depth; ++index) {
            head_.push_back(addConv(*this, "head" + std::to_string(index),
                                    {.in = shape.channels, .out = shape.channels}));
        }
        // At first a box is about four strides wide, and each class has a chance of 1%.
        output_ = register_module(
            "output", std::make_shared<Output>(shape.channels, OutputLayout{.boxPrior = std::vector(4, 0.7F),
                                                                            .classes = classCount,
                                                                            .classPrior = -4.6F}));
    }

    /// `coarser` is the pyramid's map above, if there is one.
    Tensor merge(const Tensor& features, const Tensor& coarser) {
        const Tensor map = lateral_->forward(features);
        return coarser.defined() ? map + at::upsample_nearest2d(coarser, {map.size(2), map.size(3)}) : map;
    }

    Tensor predict(Tensor map) {
        for (const auto& conv : head_) {
            map = conv->forward(map);
        }
        return output_->forward(map.permute({0, 2, 3, 1})).flatten(1, 2);
    }

private:
    std::shared_ptr<Conv> lateral_;
    std::vector<std::shared_ptr<Conv>> head_;
    std::shared_ptr<Output> output_;
};

class AnchorFreeModel : public Model {
public:
    AnchorFreeModel(std::shared_ptr<Backbone> backbone, const HeadShape& shape, int classCount)
        : backbone_(register_module(backboneName, std::move(backbone))) {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            levels_[level] =
                register_module("stride" + std::to_string(featureStrides[level]),
                                std::make_shared<Level>(backbone_->channels()[level], shape, classCount));
        }
    }

    Tensor forward(const Tensor& images, const std::optional<at::Generator>& /*random*/) override {
        Backbone::Features maps = backbone_->forward(images);
        Tensor pyramid;
        for (std::size_t level = levels_.size(); level-- > 0;) {
            pyramid = levels_[level]->merge(maps[level], pyramid);
            maps[level] = levels_[level]->predict(pyramid);
        }
        return at::cat(maps, 1);
    }

    [[nodiscard]] Tensor loss(const Tensor& output, const Batch& batch) const override {
        return anchor_free::loss(output, batch);
    }

    [[nodiscard]] std::vector<CellGrid> inspect(const Tensor& output, const Batch& batch) const override {
        return anchor_free::inspect(output, batch);
    }
    [[nodiscard]] Proposals decode(const Tensor& output, Size input) const override {
        return {boxesAt(output.narrow(2, 0, 4), locationsOf(input, output.options())),
                output.slice(2, 4).contiguous().sigmoid()};
    }

private:
    std::shared_ptr<Backbone> backbone_;
    std::array<std::shared_ptr<Level>, featureStrides.size()> levels_;
};

} // namespace

std::shared_ptr<Model> buildModel(std::shared_ptr<Backbone> backbone, const HeadShape& shape,
                                  int classCount) {
    return std::make_shared<AnchorFreeModel>(std::move(backbone), shape, classCount);
}

} // namespace boxwright::anchor_free
