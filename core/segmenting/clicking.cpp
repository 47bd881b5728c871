#include "core/segmenting/clicking.h"

#include <cmath>

namespace boxwright {

namespace {

/// Boxes that overlap so much are one step.
constexpr double sameStepIou = 0.7;

Readings inOrderOfSize(std::vector<Reading> likeliestFirst) {
    Readings readings;
    for (const Reading& reading : likeliestFirst) {
        if (std::ranges::none_of(readings.steps, [&](const Reading& step) {
                return iou(step.box, reading.box) >= sameStepIou;
            })) {
            readings.steps.push_back(reading);
        }
    }
    std::ranges::stable_sort(readings.steps, {}, [](const Reading& step) { return step.box.area(); });
    if (!likeliestFirst.empty()) {
        readings.likeliest =
            static_cast<int>(std::ranges::find(readings.steps, likeliestFirst.front().box, &Reading::box) -
                             readings.steps.begin());
    }
    return readings;
}

int firstLevel(Size image, const LabelStyle& style, int level) {
    return std::max(level,
                    levelForObject(image, style.sizes().around({}, image).value_or(Box::covering(image)),
                                   Span::ForClick));
}

struct Found {
    Readings readings;
    /// Of the likeliest.
    Box extent;
};

Found findIn(const Outliner& outliner, const LabelStyle& style, Point click, const Box& region) {
    const Size image = outliner.image();
    const auto candidates =
        style.rank(outliner.readingsAt(click, style.sizes().around(click, image), region), click, image);
    std::vector<Reading> likeliestFirst;
    for (const LabelStyle::Candidate& candidate : candidates) {
        // The other cuts of a mask are no other part or whole.
        if (likeliestFirst.empty() || candidate.outline.cut == 0) {
            likeliestFirst.push_back({candidate.box});
        }
    }
    Found found{inOrderOfSize(std::move(likeliestFirst)),
                candidates.empty() ? Box() : candidates.front().outline.extent};
    for (Reading& step : found.readings.steps) {
        step.classId = style.likeliestClass(outliner.appearanceOf(step.box, region), step.box, image);
    }
    return found;
}

} // namespace

std::optional<Reading> Readings::at(int step) const {
    if (steps.empty()) {
        return std::nullopt;
    }
    return steps[std::clamp(likeliest + step, 0, static_cast<int>(steps.size()) - 1)];
}

std::optional<Hint> hintAt(std::span<const Hint> hints, Point point) {
    std::optional<Hint> best;
    double bestWorth = 0;
    for (const Hint& hint : hints) {
        const double offCentre = 2 * std::max(std::abs(point.x - hint.box.centreX()) / hint.box.width(),
                                              std::abs(point.y - hint.box.centreY()) / hint.box.height());
        if (const double worth = hint.score * (1 - offCentre); offCentre < 0.6 && worth > bestWorth) {
            best = hint;
            bestWorth = worth;
        }
    }
    return best;
}

std::optional<double> trustedScoreOf(std::vector<std::pair<double, double>> trials) {
    constexpr int enough = 8;
    std::ranges::sort(trials, std::greater{});
    std::optional<double> trusted;
    double best = 0;
    double sum = 0;
    double squares = 0;
    for (int count = 0; const auto& [score, gain] : trials) {
        sum += gain;
        squares += gain * gain;
        // The root of the squares is how far chance alone would take the sum.
        if (++count >= enough && sum > std::max(best, std::sqrt(squares))) {
            best = sum;
            trusted = score;
        }
    }
    return trusted;
}

std::vector<Box> regionsWorthEncoding(Size image, const LabelStyle& style) {
    std::vector<Box> regions{Box::covering(image)};
    // Many objects are smaller than the usual one. Finer levels have too many regions to encode them all.
    if (const auto usual = style.sizes().around({}, image);
        usual && firstLevel(image, style, 0) <= 1 &&
        levelForObject(image, Box::fromCorner(0, 0, usual->width() / 1.5, usual->height() / 1.5),
                       Span::ForClick) > 0) {
        regions.append_range(regionsAt(image, 1));
    }
    return regions;
}

Readings readClickIn(const Outliner& outliner, const LabelStyle& style, Point click, const Box& region) {
    return findIn(outliner, style, click, region).readings;
}

Readings readClick(const Outliner& outliner, const LabelStyle& style, Point click, int level) {
    const Size image = outliner.image();
    const auto findAt = [&](int each) {
        return findIn(outliner, style, click, regionAt(image, each, click));
    };
    const auto isWhole = [&](const Found& found, int each) {
        return !found.extent.isEmpty() && !isCutOff(found.extent, regionAt(image, each, click), image);
    };
    level = firstLevel(image, style, level);
    Found found = findAt(level);
    if (const int finer = levelForObject(image, found.extent, Span::ForClick);
        finer > level && isWhole(found, level)) {
        const Found closer = findAt(finer);
        return (isWhole(closer, finer) ? closer : found).readings;
    }
    while (level > 0 && !isWhole(found, level)) {
        found = findAt(--level);
    }
    return found.readings;
}

void addHint(Readings& readings, const Outliner& outliner, const Teamwork& teamwork,
             std::span<const Hint> hints, Point click) {
    const std::optional<Hint> hint = hintAt(hints, click);
    if (!hint || !teamwork.trustedScore || hint->score < *teamwork.trustedScore) {
        return;
    }
    const Size image = outliner.image();
    const Box extent = teamwork.tightening.shareOf(hint->classId) > 0
                           ? outliner.extentIn(hint->box, regionAround(image, hint->box, Span::ForBox))
                           : Box();
    readings.steps.insert(
        readings.steps.begin(),
        {teamwork.tightening.apply(hint->box, extent, hint->classId, image), hint->classId, true});
    readings = inOrderOfSize(std::move(readings.steps));
}

std::optional<Box> refine(const Outliner& outliner, const LabelStyle& style, const Box& before,
                          const std::vector<Click>& clicks, int level) {
    const Size image = outliner.image();
    Box reach = before;
    for (const Click& click : clicks) {
        reach = hull(reach, Box::fromCentre(click.point.x, click.point.y, 1, 1));
    }
    const Box region =
        regionAround(image, std::max(level, levelForObject(image, reach, Span::ForClick)), reach);
    const Click& last = clicks.back();
    std::vector<Outline> outlines = outliner.readingsOf({.clicks = clicks}, region);
    if (last.adds) {
        // With clicks alone, the segmenter may give the two parts apart and not what spans them.
        outlines.append_range(outliner.readingsOf({reach, clicks}, region));
    }
    std::optional<Box> best;
    double bestWorth = 0;
    for (const auto& [outline, box, odds] : style.rank(outlines, clicks.front().point, image)) {
        const double worth = outline.quality * iou(box, last.adds ? reach : before);
        if (outline.obeys && outline.cut == 0 && worth > bestWorth) {
            best = box;
            bestWorth = worth;
        }
    }
    return best;
}

std::optional<Reading> snap(const Outliner& outliner, const LabelStyle& style, const Box& rough,
                            ClassId classId, int level) {
    constexpr double leastIou = 0.2;
    const Size image = outliner.image();
    const Box region =
        regionAround(image, std::max(level, levelForObject(image, rough, Span::ForBox)), rough);
    const Box extent = outliner.extentIn(rough, region);
    if (iou(extent, rough) < leastIou) {
        return std::nullopt;
    }
    const Box box = style.boxAround(extent, image, classId);
    return Reading{box, style.likeliestClass(outliner.appearanceOf(box, region), box, image)};
}

} // namespace boxwright
