#include "core/metrics/assessment.h"

#include <future>

namespace boxwright {

struct Assessment::Scorers {
    IncrementalAp<CocoRules> coco;
    IncrementalAp<VocRules> voc;
    IncrementalAp<TideRules> tide;
    BreakdownMaker breakdown;
};

Assessment::Assessment(std::vector<ScoredImage> images, int classCount, const Thresholds& thresholds, int cap)
    : images_(std::move(images)), thresholds_(thresholds), cap_(cap) {
    const auto incrementalApOf = [&](const auto& rules) {
        return std::async(std::launch::async,
                          [&, rules] { return IncrementalAp(rules, images_, classCount); });
    };
    auto coco = incrementalApOf(CocoRules(cap));
    auto voc = incrementalApOf(VocRules());
    auto tide = incrementalApOf(TideRules(cap));
    BreakdownMaker breakdown(images_, classCount);
    scorers_ = std::make_unique<Scorers>(coco.get(), voc.get(), tide.get(), std::move(breakdown));
    rescore();
}

Assessment::Assessment(Assessment&&) noexcept = default;
Assessment& Assessment::operator=(Assessment&&) noexcept = default;
Assessment::~Assessment() = default;

void Assessment::setObjects(const std::map<int, std::vector<Object>>& objects) {
    for (const auto& [position, now] : objects) {
        ScoredImage& image = images_.at(position);
        const ScoredImage before = image;
        image.objects = now;
        scorers_->coco.replace(position, before, image);
        scorers_->voc.replace(position, before, image);
        scorers_->tide.replace(position, before, image);
        scorers_->breakdown.reload(position);
    }
    rescore();
}

void Assessment::setThresholds(const Thresholds& thresholds) {
    thresholds_ = thresholds;
    scorers_->breakdown.make(thresholds_, breakdown_);
}

void Assessment::rescore() {
    coco_ = scorers_->coco.scores();
    voc_ = scorers_->voc.scores();
    errorTypes_ = scorers_->tide.scores();
    scorers_->breakdown.make(thresholds_, breakdown_);
}

int Assessment::imagesOverCap() const {
    return static_cast<int>(std::ranges::count_if(images_, [this](const ScoredImage& image) {
        const std::ptrdiff_t labels = std::ssize(image.objects);
        std::map<int, int> counts;
        const auto overflowsItsClass = [&](const Object& object) {
            return !object.crowd && ++counts[object.classIndex] > cap_;
        };
        return labels > cap_ && (labels > std::int64_t{capsPerImage} * cap_ ||
                                 std::ranges::any_of(image.objects, overflowsItsClass));
    }));
}

} // namespace boxwright
