#include "core/engine/backbones/resnet18.h"

namespace boxwright {
namespace {

constexpr std::array stageChannels{64, 128, 256, 160};
constexpr int blocksPerStage = 2;
constexpr const char* publishedStage = "layer";
constexpr std::size_t frozenStages = 2;
constexpr std::size_t publishedStages = 3;

class ResNet18 : public Backbone {
public:
    ResNet18()
        : stem_(addConv(*this, "stem",
                        {.in = Image::channels, .out = stageChannels[0], .kernel = 7, .stride = 2})) {
        freeze(*stem_);
        int in = stageChannels[0];
        for (std::size_t stage = 0; stage < stageChannels.size(); ++stage) {
            const std::string name =
                stage < publishedStages ? publishedStage + std::to_string(stage + 1) : "top";
            for (int block = 0; block < blocksPerStage; ++block) {
                const int stride = stage > 0 && block == 0 ? 2 : 1;
                blocks_.push_back(
                    register_module(name + "_" + std::to_string(block),
                                    std::make_shared<ResidualBlock>(in, stageChannels[stage], stride)));
                in = stageChannels[stage];
                if (stage < frozenStages) {
                    freeze(*blocks_.back());
                }
            }
        }
    }

    Features forward(const Tensor& images) override {
        Features features;
        Tensor map = at::max_pool2d(stem_->forward(standardize(images)), 3, 2, 1);
        for (std::size_t index = 0; index < blocks_.size(); ++index) {
            map = blocks_[index]->forward(map);
            if (const std::size_t stage = index / blocksPerStage; stage > 0) {
                features[stage - 1] = map;
            }
        }
        return features;
    }

    [[nodiscard]] Channels channels() const override {
        return {stageChannels[1], stageChannels[2], stageChannels[3]};
    }

    [[nodiscard]] std::vector<Tensor> fineTunedParameters() const override {
        std::vector<Tensor> published;
        for (std::size_t index = 0; index < publishedStages * blocksPerStage; ++index) {
            std::ranges::copy(blocks_[index]->parameters(), std::back_inserter(published));
        }
        return published;
    }

private:
    static void freeze(const torch::nn::Module& module) {
        for (const Tensor& parameter : module.parameters()) {
            parameter.requires_grad_(false);
        }
    }

    /// By ImageNet's mean and deviation. Whole rows are scaled at once, because a CPU is slow to broadcast
    /// over three values.
    static Tensor standardize(const Tensor& images) {
        const Tensor gain = 1 / at::tensor({0.229F, 0.224F, 0.225F});
        const Tensor offset = -at::tensor({0.485F, 0.456F, 0.406F}) * gain;
        const auto asRow = [&](const Tensor& values) {
            return upload(values.repeat(images.size(3)).to(images.scalar_type()), images.device());
        };
        const Tensor pixels = images.permute({0, 2, 3, 1});
        return at::addcmul(asRow(offset), pixels.flatten(2), asRow(gain))
            .view(pixels.sizes())
            .permute({0, 3, 1, 2});
    }

    std::shared_ptr<Conv> stem_;
    std::vector<std::shared_ptr<ResidualBlock>> blocks_;
};

void addPublished(NamedTensors& tensors, const torch::nn::Module& conv, const std::string& convName,
                  const std::string& normName) {
    const NamedTensors own = weightsOf(conv);
    tensors[convName + ".weight"] = own.at("weight");
    tensors[normName + ".weight"] = own.at("scale");
    tensors[normName + ".bias"] = own.at("bias");
    tensors[normName + ".running_mean"] = own.at("mean");
    tensors[normName + ".running_var"] = own.at("variance");
}

} // namespace

std::shared_ptr<Backbone> makeResNet18() {
    return std::make_shared<ResNet18>();
}

NamedTensors underPublishedNames(const torch::nn::Module& resNet) {
    static const std::map<std::string, std::pair<std::string, std::string>> partsOfBlock{
        {"first", {".conv1", ".bn1"}},
        {"second", {".conv2", ".bn2"}},
        {"shortcut", {".downsample.0", ".downsample.1"}}};
    NamedTensors tensors;
    for (const auto& child : resNet.named_children()) {
        if (child.key() == "stem") {
            addPublished(tensors, *child.value(), "conv1", "bn1");
        }
        if (!child.key().starts_with(publishedStage)) {
            continue;
        }
        std::string block = child.key();
        std::ranges::replace(block, '_', '.');
        for (const auto& part : child.value()->named_children()) {
            const auto& [conv, norm] = partsOfBlock.at(part.key());
            addPublished(tensors, *part.value(), block + conv, block + norm);
        }
    }
    return tensors;
}

} // namespace boxwright
