#pragma once

#include "core/metrics/matching.h"

#include <limits>
#include <span>
#include <vector>

namespace boxwright {

/// In square pixels, both ends included.
struct AreaRange {
    double min = 0;
    double max = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool excludes(double area) const { return area < min || area > max; }
};

/// Whose rules apply where the evaluators disagree.
enum class Evaluator {
    /// The cap is per image and class, a tie in IoU goes to the later object, and a crowd matches at the
    /// threshold.
    Coco,
    /// The cap is per image, a tie goes to the earlier object, and a crowd matches only above the threshold.
    Tide,
    /// A detection tries only the object that it overlaps most, the earlier on a tie, and fails if that one
    /// is taken. `difficult` objects are ignored.
    Voc,
};

/// As in pycocotools, rounding must not keep a box from matching its copy at a threshold of 1.
inline double reachable(double threshold) {
    return std::min(threshold, 1 - 1e-10);
}

struct MatcherOptions {
    Evaluator evaluator = Evaluator::Coco;
    int cap = cocoCap;
    /// The lowest threshold that `match` will be given. Pairs that overlap less are not kept.
    double minIou = 0.5;
};

struct RankedDetection {
    /// Into the image's detections.
    int index = 0;
    /// 0 for the best of those that share a cap.
    int rank = 0;
};

/// A detection and an object of its class, as indices into the image's lists.
struct Match {
    int detection = 0;
    int object = 0;
    /// For a crowd, the share of the detection that lies inside it.
    double iou = 0;
    /// The object is a crowd, outside the area range or ignored by VOC, so the detection is neither right nor
    /// wrong.
    bool ignored = false;
};

/// Parallel to the image's detections. Those without a match are false positives.
std::vector<Outcome> outcomesOf(std::span<const Match> matches, const ScoredImage& image);

/// The matching under every score of this library, and internal to it. It ranks an image's detections and
/// measures their IoUs once, for any number of thresholds, and keeps its buffers from image to image.
class GreedyMatcher {
public:
    explicit GreedyMatcher(const MatcherOptions& options) : options_(options) {}

    /// The image must outlive the calls to `match`.
    void load(const ScoredImage& image);
    /// The detections that take part. Those that share a cap lie together, best first.
    [[nodiscard]] std::span<const RankedDetection> detections() const { return ranked_; }

    /// Gives each detection in turn the free object that it overlaps most, or failing that an ignored one.
    /// Crowds stay free. The result lasts until the next call.
    std::span<const Match> match(double threshold, AreaRange areas = {});

private:
    void rankDetections(std::span<const Detection> detections);
    void findCandidates(std::span<const Detection> detections);
    [[nodiscard]] bool isEligible(const Match& candidate, double threshold) const;
    [[nodiscard]] bool beats(const Match& later, const Match& earlier) const;

    MatcherOptions options_;
    std::span<const Object> objects_;
    std::vector<RankedDetection> ranked_;
    std::vector<int> objectsByClass_;
    /// In the order of `ranked_`, then of the objects.
    std::vector<Match> candidates_;
    std::vector<Match> matches_;
    std::vector<bool> taken_;
};

} // namespace boxwright
