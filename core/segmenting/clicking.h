#pragma once

#include "core/segmenting/tightening.h"

namespace boxwright {

// From a person's gesture to a box in the project's style. `level` is the least that is worth encoding, by
// how far they have zoomed in.

/// A box that a gesture may mean.
struct Reading {
    Box box;
    /// The likeliest; none without labels.
    ClassId classId;
    /// Whether a detector's box prompted it.
    bool fromDetector = false;
};

struct Readings {
    /// From the smallest part to the whole. Empty when the segmenter sees nothing there.
    std::vector<Reading> steps;
    int likeliest = 0;

    /// So many steps from the likeliest, as far as there are any.
    [[nodiscard]] std::optional<Reading> at(int step) const;
};

/// A detector's box, in the project's classes.
struct Hint {
    Box box;
    ClassId classId;
    double score = 0;
};

/// The surest one that has the point near its middle.
std::optional<Hint> hintAt(std::span<const Hint> hints, Point point);

/// What is known of a detector as a help to the segmenter, and the other way round.
struct Teamwork {
    Tightening tightening;
    /// From this score on, the detector's box is a better prompt than the click. None if it never is.
    std::optional<double> trustedScore;
};

/// Takes, for each trial click, the score of its hint and how much IoU that gained.
std::optional<double> trustedScoreOf(std::vector<std::pair<double, double>> trials);

/// Those that clicks on an image are likely to need, the whole image first.
std::vector<Box> regionsWorthEncoding(Size image, const LabelStyle& style);

/// It goes on to a finer region for an object that is too small, and to a coarser one for one that is cut
/// off.
Readings readClick(const Outliner& outliner, const LabelStyle& style, Point click, int level);
/// The same in one region.
Readings readClickIn(const Outliner& outliner, const LabelStyle& style, Point click, const Box& region);
/// Makes the detector's box at the click the likeliest, if that can be trusted.
void addHint(Readings& readings, const Outliner& outliner, const Teamwork& teamwork,
             std::span<const Hint> hints, Point click);

/// The box that `before` becomes with these clicks, of which the last is new. None if no mask obeys them.
std::optional<Box> refine(const Outliner& outliner, const LabelStyle& style, const Box& before,
                          const std::vector<Click>& clicks, int level);

/// The object in a rough box. None when there is no outline that could be meant.
std::optional<Reading> snap(const Outliner& outliner, const LabelStyle& style, const Box& rough,
                            ClassId classId, int level);

} // namespace boxwright
