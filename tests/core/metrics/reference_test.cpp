#include "core/metrics/coco_scores.h"
#include "core/metrics/error_types.h"
#include "tests/core/metrics/one_call.h"
#include "tests/core/metrics/random_images.h"
#include "tests/support/suite.h"

#include <numeric>
#include <ranges>
#include <set>
#include <utility>

using namespace boxwright;
using namespace test;

namespace {

struct Rules {
    MatchOptions options;
    double minArea = 0;
    double maxArea = 1e10;
    bool tide = false;

    [[nodiscard]] bool covers(double area) const { return minArea <= area && area <= maxArea; }
    [[nodiscard]] bool counts(const Object& object) const { return !object.crowd && covers(object.area()); }
};

std::vector<int> bestFirst(const ScoredImage& image) {
    std::vector<int> order(image.detections.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return -image.detections[index].score; });
    return order;
}

/// The best free object among those that count, or among those that do not.
DetectionMatch bestObject(const ScoredImage& image, const Detection& detection, const Rules& rules,
                          const std::set<int>& taken, bool counting) {
    DetectionMatch best{Outcome::FalsePositive};
    for (int index = 0; index < std::ssize(image.objects); ++index) {
        const Object& object = image.objects[index];
        if (object.classIndex != detection.classIndex || rules.counts(object) != counting ||
            (taken.contains(index) && !object.crowd)) {
            continue;
        }
        const double overlap = object.crowd
                                   ? intersection(detection.box, object.box).area() / detection.box.area()
                                   : iou(detection.box, object.box);
        const bool enough = rules.tide && object.crowd ? overlap > 0.5 : overlap >= rules.options.iou;
        if (enough && (rules.tide ? overlap > best.iou : overlap >= best.iou)) {
            best = {counting ? Outcome::TruePositive : Outcome::Ignored, index, overlap};
        }
    }
    return best;
}

std::vector<DetectionMatch> slowMatch(const ScoredImage& image, const Rules& rules) {
    std::vector<DetectionMatch> matches(image.detections.size());
    std::array<int, classCount> seen{};
    std::set<int> taken;
    for (const int index : bestFirst(image)) {
        const Detection& detection = image.detections[index];
        if (++seen[rules.tide ? 0 : detection.classIndex] > rules.options.cap ||
            (rules.options.confidence > 0 && detection.score <= rules.options.confidence)) {
            continue;
        }
        DetectionMatch& match = matches[index];
        match = bestObject(image, detection, rules, taken, true);
        if (match.object < 0) {
            match = bestObject(image, detection, rules, taken, false);
        }
        if (match.object < 0 && !rules.covers(detection.box.area())) {
            match.outcome = Outcome::Ignored;
        }
        taken.insert(match.object);
    }
    return matches;
}

struct Ranking {
    int labels = 0;
    /// Each detection's score, and whether it is a hit.
    std::vector<std::pair<double, bool>> detections;
};
using Rankings = std::array<Ranking, classCount>;

double slowAp(Ranking ranking, bool tide) {
    std::ranges::stable_sort(ranking.detections, {}, [](const auto& entry) { return -entry.first; });
    std::array<double, 101> best{};
    double truePositives = 0;
    for (int seen = 0; const auto& [score, hit] : ranking.detections) {
        ++seen;
        truePositives += hit ? 1 : 0;
        for (int step = 0;
             step <= 100 && truePositives / ranking.labels >= (tide ? step / 100.0 : step * 0.01); ++step) {
            best[step] = std::max(best[step], truePositives / seen);
        }
    }
    return std::accumulate(best.begin(), best.end(), 0.0) / 101;
}

Rankings slowRankings(const std::vector<ScoredImage>& images, const Rules& rules) {
    Rankings rankings;
    for (const ScoredImage& image : images) {
        for (const Object& object : image.objects) {
            rankings[object.classIndex].labels += rules.counts(object) ? 1 : 0;
        }
        for (const auto& [detection, match] : std::views::zip(image.detections, slowMatch(image, rules))) {
            if (match.outcome == Outcome::TruePositive || match.outcome == Outcome::FalsePositive) {
                rankings[detection.classIndex].detections.emplace_back(
                    detection.score, match.outcome == Outcome::TruePositive);
            }
        }
    }
    return rankings;
}

struct Figure {
    bool recall = false;
    int firstThreshold = 0;
    int lastThreshold = 9;
    int cap = 100;
    double minArea = 0;
    double maxArea = 1e10;
};

double slowFigure(const std::vector<ScoredImage>& images, const Figure& figure) {
    double sum = 0;
    int count = 0;
    for (int threshold = figure.firstThreshold; threshold <= figure.lastThreshold; ++threshold) {
        const Rules rules{
            {.iou = (10 + threshold) / 20.0, .cap = figure.cap}, figure.minArea, figure.maxArea};
        for (const Ranking& ranking : slowRankings(images, rules)) {
            if (ranking.labels > 0) {
                const double truePositives =
                    std::ranges::count(ranking.detections | std::views::values, true);
                sum += figure.recall ? truePositives / ranking.labels : slowAp(ranking, false);
                ++count;
            }
        }
    }
    return count > 0 ? sum / count : -1;
}

/// The type of a detection's error, and the label that it points at or −1.
std::pair<ErrorType, int> slowDiagnosis(const ScoredImage& image, const Detection& detection,
                                        const std::set<int>& matched) {
    const auto nearest = [&](const auto& accepts) {
        std::pair best{0.0, -1};
        for (int index = 0; index < std::ssize(image.objects); ++index) {
            const Object& object = image.objects[index];
            if (!object.crowd && accepts(index, object.classIndex == detection.classIndex) &&
                iou(detection.box, object.box) > best.first) {
                best = {iou(detection.box, object.box), index};
            }
        }
        return best;
    };
    if (const auto [overlap, label] = nearest([](int, bool sameClass) { return sameClass; });
        0.1 <= overlap && overlap <= 0.5) {
        return {ErrorType::Localization, label};
    }
    if (const auto [overlap, label] = nearest([](int, bool sameClass) { return !sameClass; });
        overlap >= 0.5) {
        return {ErrorType::Class, label};
    }
    if (nearest([&](int index, bool sameClass) { return sameClass && matched.contains(index); }).first >=
        0.5) {
        return {ErrorType::Duplicate, -1};
    }
    return {nearest([](int, bool) { return true; }).first <= 0.1 ? ErrorType::Background : ErrorType::Both,
            -1};
}

double slowTideMean(const Rankings& rankings) {
    double sum = 0;
    int count = 0;
    for (const Ranking& ranking : rankings) {
        sum += ranking.labels > 0 ? slowAp(ranking, true) : 0;
        count += ranking.labels > 0 || !ranking.detections.empty() ? 1 : 0;
    }
    return count > 0 ? sum / count : 0;
}

ErrorTypeScore slowErrorType(const std::vector<ScoredImage>& images, ErrorType fixedType) {
    const Rules rules{.tide = true};
    ErrorTypeScore result{fixedType};
    Rankings fixed;
    std::vector<Detection> truePositives;
    for (const ScoredImage& image : images) {
        const std::vector<DetectionMatch> matches = slowMatch(image, rules);
        const auto matched =
            matches | std::views::transform(&DetectionMatch::object) | std::ranges::to<std::set>();
        std::set<int> explained = matched;
        for (const int index : bestFirst(image)) {
            const Detection& detection = image.detections[index];
            const Outcome outcome = matches[index].outcome;
            if (outcome == Outcome::TruePositive) {
                truePositives.push_back(detection);
            } else if (outcome != Outcome::Dropped) {
                const auto [type, label] = slowDiagnosis(image, detection, matched);
                const bool becomesHit = label >= 0 && explained.insert(label).second;
                result.count += type == fixedType ? 1 : 0;
                if (type == fixedType && becomesHit) {
                    fixed[image.objects[label].classIndex].detections.emplace_back(detection.score, true);
                } else if (type != fixedType && outcome == Outcome::FalsePositive) {
                    fixed[detection.classIndex].detections.emplace_back(detection.score, false);
                }
            }
        }
        for (int index = 0; index < std::ssize(image.objects); ++index) {
            if (const Object& object = image.objects[index]; !object.crowd) {
                const bool fixedMiss = fixedType == ErrorType::Miss && !explained.contains(index);
                ++(fixedMiss ? result.count : fixed[object.classIndex].labels);
            }
        }
    }
    for (const Detection& hit : truePositives) {
        fixed[hit.classIndex].detections.emplace_back(hit.score, true);
    }
    result.dap = std::max(slowTideMean(fixed) - slowTideMean(slowRankings(images, rules)), 0.0);
    return result;
}

} // namespace

/// Compares the library with plain, slow versions that start afresh for every figure.
class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchingAgrees() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random{seed};
            const MatchOptions options{
                .iou = random.index(5) / 4.0, .confidence = random.index(3) / 5.0, .cap = random.index(8)};
            for (const ScoredImage& image : randomImages(random)) {
                QCOMPARE(matchImage(image, options).detections, slowMatch(image, {options}));
            }
        }
    }

    void cocoFiguresAgree() {
        constexpr std::array<Figure, 12> figures{{{},
                                                  {.lastThreshold = 0},
                                                  {.firstThreshold = 5, .lastThreshold = 5},
                                                  {.maxArea = 1024},
                                                  {.minArea = 1024, .maxArea = 9216},
                                                  {.minArea = 9216},
                                                  {.recall = true, .cap = 1},
                                                  {.recall = true, .cap = 10},
                                                  {.recall = true},
                                                  {.recall = true, .maxArea = 1024},
                                                  {.recall = true, .minArea = 1024, .maxArea = 9216},
                                                  {.recall = true, .minArea = 9216}}};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random{seed};
            const std::vector<ScoredImage> images = randomImages(random);
            const CocoScores scores = scoreCoco(images, classCount);
            for (std::size_t i = 0; i < figures.size(); ++i) {
                COMPARE_NEAR(scores.figures[i], slowFigure(images, figures[i]), 1e-12);
            }
        }
    }

    void errorTypesAgree() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random{seed};
            const std::vector<ScoredImage> images = randomImages(random);
            for (const ErrorTypeScore& score : scoreErrorTypes(images, classCount)) {
                const ErrorTypeScore expected = slowErrorType(images, score.type);
                QCOMPARE(score.count, expected.count);
                COMPARE_NEAR(score.dap, expected.dap, 1e-12);
            }
        }
    }
};

BOXWRIGHT_TEST_SUITE(ReferenceTest)
#include "reference_test.moc"
