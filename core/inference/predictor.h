#pragma once

#include "core/base/batch.h"
#include "core/base/inspection.h"
#include "core/base/model_spec.h"

#include <algorithm>

namespace boxwright {

/// What only a network that we can train can tell about itself.
class Introspection {
public:
    virtual ~Introspection() = default;

    /// For a batch of one image with its objects, in that frame.
    [[nodiscard]] virtual Inspection inspect(const Batch& batch) const = 0;
    /// The total that training would report for the batch and its objects.
    [[nodiscard]] virtual double lossOn(const Batch& batch) const = 0;
};

/// Any model that finds boxes. Its weights never change, and any thread may use it.
class Predictor {
public:
    virtual ~Predictor() = default;

    [[nodiscard]] virtual const ModelHeader& header() const = 0;
    [[nodiscard]] const ModelSpec& spec() const { return header().spec; }

    /// For each image, the best `most` boxes that score over `confidence`, before NMS, in the batch's frame.
    /// The batch must have the spec's input size, unless the model takes any.
    [[nodiscard]] virtual std::vector<std::vector<Detection>> propose(const Batch& batch, double confidence,
                                                                      int most) const = 0;
    /// The same for all images of several batches, in order. A model overrides it if it can work on them at
    /// once.
    [[nodiscard]] virtual std::vector<std::vector<Detection>> proposeAll(std::span<const Batch> batches,
                                                                         double confidence, int most) const {
        std::vector<std::vector<Detection>> all;
        for (const Batch& batch : batches) {
            std::ranges::move(propose(batch, confidence, most), std::back_inserter(all));
        }
        return all;
    }
    /// Null for a model that cannot be looked into.
    [[nodiscard]] virtual const Introspection* introspection() const { return nullptr; }
};

/// Leaves the `most` proposals with the highest scores, in no order.
template <class Proposal>
void keepBest(std::vector<Proposal>& proposals, int most) {
    if (std::ssize(proposals) > most) {
        std::ranges::nth_element(proposals, proposals.begin() + most, std::greater{}, &Proposal::score);
        proposals.resize(most);
    }
}

} // namespace boxwright
