#include "core/metrics/coco_scores.h"

#include "core/metrics/greedy_matcher.h"
#include "core/metrics/precision_curve.h"

#include <algorithm>
#include <bitset>
#include <functional>

namespace boxwright {

namespace {

/// As NumPy's linspace gives them, which falls one bit short of 0.9.
constexpr std::array thresholds{0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.8999999999999999, 0.95};
constexpr std::size_t iou50 = 0;
constexpr std::size_t iou75 = 5;

enum SizeIndex : std::size_t { AnySize, Small, Medium, Large, SizeCount };
constexpr std::array<AreaRange, SizeCount> areaRanges{
    {{0, 1e10}, {0, 32 * 32}, {32 * 32, 96 * 96}, {96 * 96, 1e10}}};

/// A bit for each size and threshold.
using Settings = std::bitset<SizeCount * thresholds.size()>;

constexpr std::size_t settingOf(std::size_t size, std::size_t threshold) {
    return size * thresholds.size() + threshold;
}

/// What became of one detection under every setting.
struct Verdict {
    double score = 0;
    /// Among the detections of its image and class.
    int rank = 0;
    Settings hit;
    Settings ignored;
};

struct ClassRecord {
    std::array<int, SizeCount> labels{};
    std::vector<Verdict> verdicts;
};

/// The settings whose area range leaves the box out.
Settings settingsExcluding(const Box& box) {
    const Settings everyThreshold((1U << thresholds.size()) - 1);
    Settings settings;
    for (std::size_t size = 0; size < SizeCount; ++size) {
        if (areaRanges[size].excludes(box.area())) {
            settings |= everyThreshold << settingOf(size, 0);
        }
    }
    return settings;
}

/// Fills `verdicts`, parallel to the image's detections, for those that the matcher keeps.
void judge(const ScoredImage& image, GreedyMatcher& matcher, std::vector<Verdict>& verdicts) {
    matcher.load(image);
    verdicts.resize(image.detections.size());
    for (const auto [index, rank] : matcher.detections()) {
        const Detection& detection = image.detections[index];
        // A detection's own size counts only where it matches nothing.
        verdicts[index] = {
            .score = detection.score, .rank = rank, .ignored = settingsExcluding(detection.box)};
    }
    for (std::size_t size = 0; size < SizeCount; ++size) {
        for (std::size_t threshold = 0; threshold < thresholds.size(); ++threshold) {
            for (const Match& match : matcher.match(thresholds[threshold], areaRanges[size])) {
                verdicts[match.detection].hit[settingOf(size, threshold)] = !match.ignored;
                verdicts[match.detection].ignored[settingOf(size, threshold)] = match.ignored;
            }
        }
    }
}

/// Each record's verdicts come best score first.
std::vector<ClassRecord> recordClasses(std::span<const ScoredImage> images, int classCount) {
    std::vector<ClassRecord> records(classCount);
    GreedyMatcher matcher({.leastIou = thresholds.front()});
    std::vector<Verdict> verdicts;
    for (const ScoredImage& image : images) {
        for (const Object& object : image.objects) {
            ClassRecord& record = records.at(object.classIndex);
            for (std::size_t size = 0; size < SizeCount; ++size) {
                record.labels[size] += object.crowd || areaRanges[size].excludes(object.area()) ? 0 : 1;
            }
        }
        judge(image, matcher, verdicts);
        for (const RankedDetection& ranked : matcher.detections()) {
            records.at(image.detections[ranked.index].classIndex).verdicts.push_back(verdicts[ranked.index]);
        }
    }
    for (ClassRecord& record : records) {
        std::ranges::stable_sort(record.verdicts, std::greater{}, &Verdict::score);
    }
    return records;
}

class Mean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }
    /// −1 for the mean of nothing, as in pycocotools.
    [[nodiscard]] double value() const { return count_ > 0 ? sum_ / count_ : -1; }

private:
    double sum_ = 0;
    int count_ = 0;
};

/// The figures of one size, over the classes that have labels of that size.
struct SizeFigures {
    Mean ap;
    Mean ap50;
    Mean ap75;
    Mean recall1;
    Mean recall10;
    Mean recall100;
};

/// Scores the class's labels of one size, and adds the results to `figures`.
ClassScores scoreClass(const ClassRecord& record, std::size_t size, SizeFigures& figures) {
    const int labels = record.labels[size];
    if (labels == 0) {
        return {};
    }
    std::array<double, thresholds.size()> aps{};
    Mean classAp;
    PrecisionCurve curve;
    for (std::size_t threshold = 0; threshold < thresholds.size(); ++threshold) {
        const std::size_t setting = settingOf(size, threshold);
        double hitsInTop1 = 0;
        double hitsInTop10 = 0;
        curve.clear();
        for (const Verdict& verdict : record.verdicts) {
            if (!verdict.ignored[setting]) {
                curve.add(verdict.hit[setting]);
            }
            if (verdict.hit[setting]) {
                hitsInTop1 += verdict.rank < 1 ? 1 : 0;
                hitsInTop10 += verdict.rank < 10 ? 1 : 0;
            }
        }
        aps[threshold] = curve.averagePrecision(labels, Evaluator::Coco);
        classAp.add(aps[threshold]);
        figures.recall1.add(hitsInTop1 / labels);
        figures.recall10.add(hitsInTop10 / labels);
        figures.recall100.add(static_cast<double>(curve.hits()) / labels);
    }
    figures.ap.add(classAp.value());
    figures.ap50.add(aps[iou50]);
    figures.ap75.add(aps[iou75]);
    return {.labels = labels, .ap = classAp.value(), .ap50 = aps[iou50]};
}

} // namespace

CocoScores scoreCoco(std::span<const ScoredImage> images, int classCount) {
    CocoScores scores;
    std::array<SizeFigures, SizeCount> figures;
    for (const ClassRecord& record : recordClasses(images, classCount)) {
        scores.classes.push_back(scoreClass(record, AnySize, figures[AnySize]));
        for (const std::size_t size : {Small, Medium, Large}) {
            scoreClass(record, size, figures[size]);
        }
    }
    const auto& [any, small, medium, large] = figures;
    const std::array means{any.ap,        any.ap50,        any.ap75,         small.ap,
                           medium.ap,     large.ap,        any.recall1,      any.recall10,
                           any.recall100, small.recall100, medium.recall100, large.recall100};
    std::ranges::transform(means, scores.figures.begin(), &Mean::value);
    return scores;
}

} // namespace boxwright
