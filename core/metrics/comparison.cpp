#include "core/metrics/comparison.h"

#include "core/base/random.h"
#include "core/metrics/coco_scores.h"

namespace boxwright {
namespace {

std::vector<int> labelsByClass(std::span<const ScoredImage> images, std::span<const int> copies,
                               int classCount) {
    std::vector<int> labels(classCount);
    for (std::size_t image = 0; image < images.size(); ++image) {
        for (const Object& object : images[image].objects) {
            labels[object.classIndex] += object.crowd ? 0 : copies[image];
        }
    }
    return labels;
}

std::pair<int, int> labelOf(const BoxRef& ref) {
    return {ref.image, ref.object};
}

std::vector<BoxRef> foundLabels(const Breakdown& breakdown) {
    std::vector<BoxRef> found;
    for (const Finding& finding : breakdown.findings) {
        if (!finding.error) {
            found.push_back({.image = finding.image, .object = finding.object});
        }
    }
    std::ranges::sort(found, {}, labelOf);
    return found;
}

} // namespace

Interval bootstrapMapDifference(std::span<const ScoredImage> first, std::span<const ScoredImage> second,
                                int classCount, int cap, const std::function<void(int)>& beforeResample) {
    const IncrementalAp before(CocoRules(cap), first, classCount);
    const IncrementalAp after(CocoRules(cap), second, classCount);
    const int imageCount = static_cast<int>(first.size());
    std::vector<double> differences;
    for (int resample = 0; resample < resampleCount; ++resample) {
        beforeResample(resample);
        Random random{static_cast<std::uint64_t>(resample)};
        std::vector<int> copies(imageCount);
        for (int draw = 0; draw < imageCount; ++draw) {
            ++copies[random.index(imageCount)];
        }
        const std::vector<int> labels = labelsByClass(first, copies, classCount);
        double sum = 0;
        int scoredClasses = 0;
        for (int index = 0; index < classCount; ++index) {
            if (labels[index] > 0) {
                sum += CocoRules::resampledAp(after.classes()[index], copies, labels[index]) -
                       CocoRules::resampledAp(before.classes()[index], copies, labels[index]);
                ++scoredClasses;
            }
        }
        differences.push_back(scoredClasses > 0 ? sum / scoredClasses : 0);
    }
    std::ranges::sort(differences);
    constexpr std::size_t tail = resampleCount / 40;
    return {differences[tail], differences[resampleCount - 1 - tail]};
}

ChangedObjects changedObjects(const Breakdown& first, const Breakdown& second) {
    const std::vector<BoxRef> before = foundLabels(first);
    const std::vector<BoxRef> after = foundLabels(second);
    ChangedObjects changed;
    std::ranges::set_difference(after, before, std::back_inserter(changed.fixed), {}, labelOf, labelOf);
    std::ranges::set_difference(before, after, std::back_inserter(changed.broken), {}, labelOf, labelOf);
    return changed;
}

} // namespace boxwright
