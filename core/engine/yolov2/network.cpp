#include "core/engine/yolov2/network.h"

#include "core/engine/nn/conv_stack.h"
#include "core/engine/yolov2/region.h"

namespace boxwright::yolov2 {
namespace {

class RegionModel : public Model {
public:
    explicit RegionModel(const ModelSpec& spec) : anchors_(spec.anchors) {
        const int width = spec.wholeSetting("width");
        const auto addStack = [&](const char* name, int in) {
            return register_module(name, std::make_shared<ConvStack>(in, width, /*batchNorm=*/true));
        };
        // A 3×3 convolution, and then pairs of a 1×1 with half its channels and another 3×3.
        const auto addStage = [width](ConvStack& stack, int published, int pairs) -> ConvStack& {
            const int channels = std::max(16, published * width / 1024);
            stack.conv(3, channels);
            for (int pair = 0; pair < pairs; ++pair) {
                stack.conv(1, std::max(16, channels / 2)).conv(3, channels);
            }
            return stack;
        };
        fine_ = addStack("fine", Image::channels);
        addStage(*fine_, 32, 0).pool();
        addStage(*fine_, 64, 0).pool();
        addStage(*fine_, 128, 1).pool();
        addStage(*fine_, 256, 1).pool();
        addStage(*fine_, 512, 2);
        coarse_ = addStack("coarse", fine_->channels());
        addStage(coarse_->pool(), 1024, 2).conv(3, width).conv(3, width);
        joined_ = addStack("joined", 4 * fine_->channels() + coarse_->channels());
        joined_->conv(3, width);
        output_ = register_module(
            "output",
            std::make_shared<Output>(width, OutputLayout{.groups = static_cast<int>(anchors_.size()),
                                                         .boxPrior = {0, 0, 0, 0, -3},
                                                         .classes = spec.classCount()}));
    }

    Tensor forward(const Tensor& images, const std::optional<at::Generator>& /*random*/) override {
        const Tensor fine = fine_->forward(images);
        const Tensor both = at::cat({at::pixel_unshuffle(fine, 2), coarse_->forward(fine)}, 1)
                                .contiguous(at::MemoryFormat::ChannelsLast);
        return output_->forward(joined_->forward(both).permute({0, 2, 3, 1}))
            .unflatten(3, {std::ssize(anchors_), -1});
    }

    [[nodiscard]] Tensor loss(const Tensor& output, const Batch& batch) const override {
        return regionLoss(output, batch, anchors_);
    }
    [[nodiscard]] std::vector<CellGrid> inspect(const Tensor& output, const Batch& batch) const override {
        return {inspectRegions(output, batch, anchors_)};
    }
    [[nodiscard]] Proposals decode(const Tensor& output, Size /*input*/) const override {
        return decodeRegions(output, anchors_);
    }

private:
    std::vector<Anchor> anchors_;
    std::shared_ptr<ConvStack> fine_;
    std::shared_ptr<ConvStack> coarse_;
    std::shared_ptr<ConvStack> joined_;
    std::shared_ptr<Output> output_;
};

} // namespace

std::shared_ptr<Model> buildModel(const ModelSpec& spec) {
    return std::make_shared<RegionModel>(spec);
}

} // namespace boxwright::yolov2
