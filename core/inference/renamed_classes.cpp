#include "core/inference/renamed_classes.h"

#include <ranges>

namespace boxwright {
namespace {

class RenamedPredictor final : public Predictor {
public:
    RenamedPredictor(std::unique_ptr<Predictor> model, ModelSpec spec, std::vector<int> indices)
        : model_(std::move(model)),
          header_{std::move(spec), model_->header().weights},
          indices_(std::move(indices)) {}

    [[nodiscard]] const ModelHeader& header() const override { return header_; }

    [[nodiscard]] std::vector<std::vector<Detection>> propose(const Batch& batch, double confidence,
                                                              int most) const override {
        return proposeAll({&batch, 1}, confidence, most);
    }

    [[nodiscard]] std::vector<std::vector<Detection>> proposeAll(std::span<const Batch> batches,
                                                                 double confidence, int most) const override {
        std::vector<std::vector<Detection>> all = model_->proposeAll(batches, confidence, most);
        for (std::vector<Detection>& boxes : all) {
            for (Detection& box : boxes) {
                box.classIndex = indices_.at(box.classIndex);
            }
            std::erase_if(boxes, [](const Detection& box) { return box.classIndex < 0; });
        }
        return all;
    }

private:
    std::unique_ptr<Predictor> model_;
    ModelHeader header_;
    std::vector<int> indices_;
};

} // namespace

ClassRenaming::ClassRenaming(const ModelSpec& model, const std::vector<std::string>& names) : spec_(model) {
    spec_.classNames.clear();
    spec_.nms.confidence.byClass.clear();
    for (const std::string& name : names) {
        if (!name.empty() && !std::ranges::contains(spec_.classNames, name)) {
            if (const auto own = model.nms.confidence.byClass.find(static_cast<int>(indices_.size()));
                own != model.nms.confidence.byClass.end()) {
                spec_.nms.confidence.byClass[spec_.classCount()] = own->second;
            }
            spec_.classNames.push_back(name);
        }
        indices_.push_back(name.empty() ? -1
                                        : static_cast<int>(std::ranges::find(spec_.classNames, name) -
                                                           spec_.classNames.begin()));
    }
}

std::unique_ptr<Predictor> ClassRenaming::applyTo(std::unique_ptr<Predictor> model) const {
    return std::make_unique<RenamedPredictor>(std::move(model), spec_, indices_);
}

} // namespace boxwright
