#include "core/engine/yolov1/networks.h"

#include "core/engine/nn/conv_stack.h"
#include "core/engine/yolov1/decoding.h"
#include "core/engine/yolov1/loss.h"

namespace boxwright::yolov1 {
namespace {

/// The loss and the decoder, which both networks share.
class GridModel : public Model {
public:
    explicit GridModel(const ModelSpec& spec)
        : grid_{spec.wholeSetting("grid"), spec.wholeSetting("boxes"), spec.classCount()},
          weights_{spec.settings.at("lambda-coord"), spec.settings.at("lambda-noobj")} {}

    [[nodiscard]] Tensor loss(const Tensor& output, const Batch& batch) const override {
        return yolov1::loss(output, batch, grid_, weights_);
    }
    [[nodiscard]] Proposals decode(const Tensor& output, Size input) const override {
        return yolov1::decode(output, grid_, input);
    }

protected:
    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// What `cells` cells predict at first: centred, unsure boxes. Their sizes differ, so that each soon
    /// becomes responsible for objects of its own kind.
    [[nodiscard]] std::vector<float> prior(int cells) const {
        std::vector<float> values;
        for (int cell = 0; cell < cells; ++cell) {
            for (int box = 1; box <= grid_.boxes; ++box) {
                const float rootSize =
                    0.2F + 0.4F * static_cast<float>(box) / static_cast<float>(grid_.boxes + 1);
                values.insert(values.end(), {0.5F, 0.5F, rootSize, rootSize, 0.05F});
            }
            values.insert(values.end(), grid_.classes, 1.0F / static_cast<float>(grid_.classes));
        }
        return values;
    }

private:
    Grid grid_;
    LossWeights weights_;
};

class PaperModel : public GridModel {
public:
    explicit PaperModel(const ModelSpec& spec) : GridModel(spec) {
        const int width = spec.wholeSetting("width");
        body_ =
            register_module("body", std::make_shared<ConvStack>(Image::channels, width, /*batchNorm=*/false));
        body_->conv(7, 64, 2).pool().conv(3, 192).pool();
        body_->conv(1, 128).conv(3, 256).conv(1, 256).conv(3, 512).pool();
        for (int repeat = 0; repeat < 4; ++repeat) {
            body_->conv(1, 256).conv(3, 512);
        }
        body_->conv(1, 512).conv(3, 1024).pool();
        for (int repeat = 0; repeat < 2; ++repeat) {
            body_->conv(1, 512).conv(3, 1024);
        }
        body_->conv(3, 1024).conv(3, 1024, 2).conv(3, 1024).conv(3, 1024);

        const std::int64_t features =
            std::int64_t{body_->channels()} * (spec.input.width / 64) * (spec.input.height / 64);
        hidden_ = register_module("hidden", std::make_shared<Dense>(features, 4 * width));
        output_ =
            register_module("output", std::make_shared<Output>(4 * width, prior(grid().side * grid().side)));
    }

    Tensor forward(const Tensor& images, const std::optional<at::Generator>& random) override {
        // With no batch norm to do so, centre the pixels, as Darknet did.
        Tensor hidden = hidden_->forward(body_->forward(images * 2 - 1).permute({0, 2, 3, 1}).flatten(1));
        if (random) {
            const Tensor dropout =
                at::empty(hidden.sizes(), hidden.scalar_type()).bernoulli_(0.5, random).mul_(2);
            hidden = hidden * upload(dropout, hidden.device());
        }
        return output_->forward(hidden).view({-1, grid().side, grid().side, grid().depth()});
    }

private:
    std::shared_ptr<ConvStack> body_;
    std::shared_ptr<Dense> hidden_;
    std::shared_ptr<Output> output_;
};

class FastModel : public GridModel {
public:
    explicit FastModel(const ModelSpec& spec) : GridModel(spec) {
        body_ = register_module("body", std::make_shared<ConvStack>(
                                            Image::channels, spec.wholeSetting("width"), /*batchNorm=*/true));
        int side = spec.input.width;
        for (const int channels : {16, 32, 64, 128, 256, 512}) {
            body_->conv(3, channels);
            if (side / 2 >= grid().side) {
                body_->pool();
                side /= 2;
            }
        }
        body_->conv(3, 1024).conv(3, 1024).conv(3, 1024);
        output_ = register_module("output", std::make_shared<Output>(body_->channels(), prior(1)));
    }

    Tensor forward(const Tensor& images, const std::optional<at::Generator>& /*random*/) override {
        Tensor map = body_->forward(images);
        if (map.size(2) != grid().side) {
            map = at::upsample_bilinear2d(map, {grid().side, grid().side}, /*align_corners=*/false);
        }
        return output_->forward(map.permute({0, 2, 3, 1}));
    }

private:
    std::shared_ptr<ConvStack> body_;
    std::shared_ptr<Output> output_;
};

} // namespace

std::shared_ptr<Model> buildPaperModel(const ModelSpec& spec) {
    return std::make_shared<PaperModel>(spec);
}

std::shared_ptr<Model> buildFastModel(const ModelSpec& spec) {
    return std::make_shared<FastModel>(spec);
}

} // namespace boxwright::yolov1
