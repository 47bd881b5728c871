#include "core/segmenting/label_style.h"

#include "core/base/random.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace boxwright {

Probe probe(const Outliner& outliner, const Box& label, const UsualSizes& sizes) {
    Random random{std::bit_cast<std::uint64_t>(label.left), std::bit_cast<std::uint64_t>(label.bottom)};
    const auto alongX = [&](double most) { return random.uniform(-most, most) * label.width(); };
    const auto alongY = [&](double most) { return random.uniform(-most, most) * label.height(); };
    const Point click{label.centreX() + alongX(0.2), label.centreY() + alongY(0.2)};
    // The label itself as the prompt would give away where its edges are.
    const Box rough{label.left + alongX(0.08), label.top + alongY(0.08), label.right + alongX(0.08),
                    label.bottom + alongY(0.08)};
    const Box region = regionAround(outliner.image(), label, Span::ForClick);
    Probe made{.click = click};
    made.byClick = outliner.readingsAt(click, sizes.around(click, outliner.image()), region);
    made.byBox = outliner.extentIn(rough, region);
    made.appearance = outliner.appearanceOf(label, region);
    return made;
}

LabelStyle::LabelStyle(UsualSizes sizes, std::vector<Example> examples)
    : sizes_(std::move(sizes)), examples_(std::move(examples)) {
    learnMargins();
    learnChoice();
    learnAppearances();
}

void LabelStyle::learnMargins() {
    std::vector<Margins::Example> byClick;
    std::vector<Margins::Example> byBox;
    for (const auto& [classId, image, label, hasOwnEdges, probe] : examples_) {
        if (hasOwnEdges && !probe.byClick.empty()) {
            const auto fit = [&](const Outline& outline) { return iou(outline.extent, label); };
            byClick.push_back({classId, image, std::ranges::max(probe.byClick, {}, fit).extent, label});
            byBox.push_back({classId, image, probe.byBox, label});
        }
    }
    clickMargins_ = Margins(byClick);
    boxMargins_ = Margins(byBox);
}

Box LabelStyle::boxAround(const Margins& margins, const Box& extent, Size image) const {
    return margins.around(extent, sizes_.matching(margins.around(extent, {}, image), image).classId, image);
}

Box LabelStyle::boxAround(const Box& extent, Size image, ClassId classId) const {
    return classId ? boxMargins_.around(extent, classId, image) : boxAround(boxMargins_, extent, image);
}

std::vector<LabelStyle::Judged> LabelStyle::judge(std::span<const Outline> outlines, Point click, Size image,
                                                  const std::optional<Box>& own) const {
    std::vector<Judged> judged;
    for (const Outline& outline : outlines) {
        const Box plain = clickMargins_.around(outline.extent, {}, image);
        const double alike =
            sizes_.matching(plain, image).count -
            (own ? UsualSizes::weightAt(UsualSizes::distance(plain, image, *own, image)) : 0);
        // A size that no label has counts against a box only once there are many labels.
        const double usualness =
            std::log((std::max(alike, 0.0) + 0.3) / (static_cast<double>(sizes_.count()) + 1));
        const Box box = boxAround(clickMargins_, outline.extent, image);
        const double offCentre =
            std::hypot((click.x - box.centreX()) / box.width(), (click.y - box.centreY()) / box.height());
        double agreement = 0;
        for (const Outline& other : outlines) {
            agreement += iou(outline.extent, other.extent) / static_cast<double>(outlines.size());
        }
        const double fromBox = outline.fromBox ? 1 : 0;
        judged.push_back({box,
                          {3 * outline.quality, usualness / 3, 2 * outline.fill, 4 * std::min(offCentre, 0.6),
                           fromBox, 3 * fromBox * (outline.quality - 0.7), outline.cut / 2, 3 * agreement}});
    }
    return judged;
}

void LabelStyle::learnChoice() {
    // About what four public data sets agree on, for the features of judge().
    constexpr Features expected{0.7, 1.5, 0.3, -2, -1, 1.3, -0.4, 1.3};
    constexpr std::size_t enough = 20;
    std::vector<Features> fitting;
    std::vector<Features> others;
    for (const Example& example :
         std::span(examples_).first(examples_.size() >= enough ? examples_.size() : 0)) {
        for (const auto& [box, features] :
             judge(example.probe.byClick, example.probe.click, example.image, example.label)) {
            for (const double least : {0.6, 0.75}) {
                (iou(box, example.label) >= least ? fitting : others).push_back(features);
            }
        }
    }
    choice_ = Logistic(fitting, others, expected);
}

std::vector<LabelStyle::Candidate> LabelStyle::rank(std::span<const Outline> outlines, Point click,
                                                    Size image) const {
    std::vector<Candidate> candidates;
    for (const auto& [box, features] : judge(outlines, click, image)) {
        candidates.push_back({outlines[candidates.size()], box, choice_.odds(features)});
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::odds);
    return candidates;
}

void LabelStyle::learnAppearances() {
    const auto count = static_cast<double>(examples_.size());
    means_.resize(examples_.empty() ? 0 : examples_.front().probe.appearance.size());
    deviations_.resize(means_.size());
    for (std::size_t index = 0; index < means_.size(); ++index) {
        double squares = 0;
        for (const Example& example : examples_) {
            const double value = example.probe.appearance.at(index);
            means_[index] += value / count;
            squares += value * value / count;
        }
        deviations_[index] = std::sqrt(std::max(squares - means_[index] * means_[index], 1e-6));
    }
    for (Example& example : examples_) {
        standardize(example.probe.appearance);
    }
}

/// It ends with a length of 1, so that a dot product is a cosine.
void LabelStyle::standardize(std::vector<float>& appearance) const {
    for (std::size_t index = 0; index < means_.size(); ++index) {
        appearance[index] = static_cast<float>((appearance.at(index) - means_[index]) / deviations_[index]);
    }
    const float length =
        std::sqrt(std::inner_product(appearance.begin(), appearance.end(), appearance.begin(), 1e-12F));
    for (float& value : appearance) {
        value /= length;
    }
}

ClassId LabelStyle::likeliestClass(std::vector<float> appearance, const Box& box, Size image) const {
    if (examples_.empty()) {
        return sizes_.matching(box, image).classId;
    }
    standardize(appearance);
    std::map<ClassId, double> votes;
    for (const Example& example : examples_) {
        const double cosine =
            std::inner_product(appearance.begin(), appearance.end(), example.probe.appearance.begin(), 0.0);
        votes[example.classId] +=
            std::exp(10 * cosine - 2 * UsualSizes::distance(box, image, example.label, example.image));
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

} // namespace boxwright
