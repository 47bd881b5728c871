#include "core/engine/backbones/compact.h"

namespace boxwright {
namespace {

class Compact : public Backbone {
public:
    explicit Compact(const CompactShape& shape)
        : channels_(shape.channels),
          patches_(addConv(*this, "patches",
                           {.in = Image::channels, .out = shape.stem, .kernel = 4, .stride = 4})),
          stem_(addConv(*this, "stem", {.in = shape.stem, .out = shape.stem})) {
        int in = shape.stem;
        for (std::size_t level = 0; level < stages_.size(); ++level) {
            const std::string name = "stage" + std::to_string(level);
            const int out = channels_[level];
            stages_[level].down = addConv(*this, name + "_down", {.in = in, .out = out, .stride = 2});
            for (int block = 0; block < shape.blocks[level]; ++block) {
                stages_[level].blocks.push_back(register_module(name + "_block" + std::to_string(block),
                                                                std::make_shared<ResidualBlock>(out, out)));
            }
            in = out;
        }
    }

    Features forward(const Tensor& images) override {
        Features features;
        Tensor map = stem_->forward(patches_->forward(images));
        for (std::size_t level = 0; level < stages_.size(); ++level) {
            map = stages_[level].down->forward(map);
            for (const auto& block : stages_[level].blocks) {
                map = block->forward(map);
            }
            features[level] = map;
        }
        return features;
    }

    [[nodiscard]] Channels channels() const override { return channels_; }

private:
    struct Stage {
        std::shared_ptr<Conv> down;
        std::vector<std::shared_ptr<ResidualBlock>> blocks;
    };

    Channels channels_;
    std::shared_ptr<Conv> patches_;
    std::shared_ptr<Conv> stem_;
    std::array<Stage, featureStrides.size()> stages_;
};

} // namespace

std::shared_ptr<Backbone> makeCompactBackbone(const CompactShape& shape) {
    return std::make_shared<Compact>(shape);
}

} // namespace boxwright
