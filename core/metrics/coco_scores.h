#pragma once

#include "core/metrics/greedy_matcher.h"
#include "core/metrics/incremental_ap.h"

#include <bitset>

namespace boxwright {

struct ClassScores {
    /// Without crowds.
    int labels = 0;
    /// Over the IoUs from 0.5 to 0.95, and at 0.5. None without labels.
    std::optional<double> ap;
    std::optional<double> ap50;
};

struct CocoScores {
    /// In pycocotools' order: AP, AP50, AP75, AP of small, medium and large objects, recall with 1, 10 and
    /// all detections under the cap, recall of small, medium and large objects. −1 where no label counts.
    std::array<double, 12> figures{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    std::vector<ClassScores> classes;

    [[nodiscard]] double map() const { return figures[0]; }
    [[nodiscard]] double map50() const { return figures[1]; }
    [[nodiscard]] double map75() const { return figures[2]; }
};

/// For a IncrementalAp.
class CocoRules {
public:
    /// Any size, small, medium and large, each at ten IoU thresholds.
    static constexpr std::size_t sizeCount = 4;
    static constexpr std::size_t thresholdCount = 10;
    using Settings = std::bitset<sizeCount * thresholdCount>;

    /// What became of one detection under every setting. Its order is its rank in its image and class.
    struct Entry {
        Place place;
        Settings hit;
        Settings ignored;
        /// Without a match, all thresholds of one size agree.
        bool matched = false;

        bool operator==(const Entry&) const = default;
    };

    struct Result {
        ClassScores scores;
        /// The class's own 12 figures.
        std::array<std::optional<double>, 12> figures;
    };

    explicit CocoRules(int cap = cocoCap) : matcher_({.cap = cap}) {}

    ImageMatches<Entry> match(const ScoredImage& image, int position);
    static Result scoreClass(const ClassRanking<Entry>& ranking);
    static CocoScores summarise(std::span<const Result> classes);

    /// A class's AP if each image were there as many times as `copies` says, and so had these many labels.
    static double resampledAp(const ClassRanking<Entry>& ranking, std::span<const int> copies, int labels);

private:
    GreedyMatcher matcher_;
    std::vector<Entry> entries_;
};

/// Scores boxes as pycocotools does. Give the images in order of COCO image id, which settles ties in score.
/// pycocotools keeps widths where a Box keeps corners, so with fractional coordinates the two may round an
/// IoU or area that is exactly on a threshold to different sides.
CocoScores scoreCoco(std::span<const ScoredImage> images, int classCount, int cap = cocoCap);

} // namespace boxwright
