#pragma once

#include "core/jobs/labelled_set.h"
#include "core/metrics/breakdown.h"

// What the Review page, the audit and the report share in pointing at boxes.

namespace boxwright {

/// The reference's boxes in a region `room` times their size, in whole pixels inside the image. A reference
/// without boxes gives the whole image.
Box regionAround(const BoxRef& ref, const ScoredImage& image, Size size, double room = 1.5);
Box regionAround(const Box& box, Size size, double room);

/// Such as "shark 0.82 on fish, IoU 0.71".
QString describe(const BoxRef& ref, const ScoredImage& image, const std::vector<ClassRecord>& classes);

/// The record of a verdict that the model is wrong at this reference, which must have a box.
Dismissal dismissalOf(const BoxRef& ref, const ScoredImage& image, const LabelledSet& set);

/// The verdicts that the model is wrong. One on a prediction also holds for much the same box from any other
/// run; one on a label holds until the label changes.
class Dismissals {
public:
    explicit Dismissals(const std::vector<Dismissal>& all = {});

    void replace(ImageId image, std::vector<Dismissal> dismissals) {
        byImage_[image] = std::move(dismissals);
    }
    /// Those that cover the reference, of which any one settles it.
    [[nodiscard]] std::vector<Dismissal> at(const BoxRef& ref, const ScoredImage& image,
                                            const LabelledSet& set) const;

private:
    std::map<ImageId, std::vector<Dismissal>> byImage_;
};

/// Leaves the `most` items with the greatest weight, the greatest first. Ties go by image and box.
template <class Item>
void keepHeaviest(std::vector<Item>& items, std::size_t most, auto weightOf) {
    const auto key = [&](const Item& item) {
        const BoxRef& ref = item;
        return std::tuple(-std::invoke(weightOf, item), ref.image, ref.detection, ref.object);
    };
    if (items.size() > most) {
        std::ranges::nth_element(items, items.begin() + most, {}, key);
        items.resize(most);
    }
    std::ranges::sort(items, {}, key);
}

} // namespace boxwright
