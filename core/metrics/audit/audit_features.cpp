#include "core/metrics/audit/audit_features.h"

#include <cmath>

namespace boxwright {
namespace {

constexpr double hitIou = 0.5;
/// Under this, a detection is not about the label at all.
constexpr double nearIou = 0.1;

/// 0 at 32 pixels a side. Small boxes are harder for models and for people.
double sizeFeature(const Box& box) {
    return std::log(std::max(box.area(), 1.0) / (32 * 32)) / 4;
}

} // namespace

Features expectedWeights(Mistake mistake) {
    switch (mistake) {
    case Mistake::Missing:
        return {6, 0, 0, -3};
    case Mistake::WrongClass:
        return {4, -4};
    case Mistake::BadlyPlaced:
        return {2, 0, -6};
    case Mistake::Spurious:
        return {-4};
    case Mistake::Duplicate:
        break;
    }
    return {4};
}

void AuditFeatureReader::BestTwo::offer(int object, double value) {
    if (value > best[0].iou) {
        best = {Overlap{object, value}, best[0]};
    } else if (value > best[1].iou) {
        best[1] = {object, value};
    }
}

AuditFeatureReader::AuditFeatureReader(const ScoredImage& image, std::span<const double> usualSureness)
    : image_(image), usualSureness_(usualSureness), neighbours_(image.detections.size()) {
    for (std::size_t index = 0; index < neighbours_.size(); ++index) {
        const Detection& detection = image.detections[index];
        for (int object = 0; object < std::ssize(image.objects); ++object) {
            const Object& label = image.objects[object];
            const double shared = intersection(detection.box, label.box).area();
            if (shared == 0) {
                continue;
            }
            const bool sameClass = label.classIndex == detection.classIndex;
            const double inside = shared / detection.box.area();
            const double overlap = label.crowd && sameClass ? inside : iou(detection.box, label.box);
            Neighbours& neighbours = neighbours_[index];
            neighbours.sameClass.offer(object, sameClass ? overlap : 0);
            neighbours.anyClass.offer(object, overlap);
            neighbours.inside.offer(object, inside);
            neighbours.around.offer(object, shared / label.box.area());
        }
    }
}

double AuditFeatureReader::sureness(double score) {
    const double clamped = std::clamp(score, 0.001, 0.999);
    return std::log(clamped / (1 - clamped)) / 4;
}

std::pair<int, double> AuditFeatureReader::bestOn(const Box& box, auto meritOf) const {
    std::pair best(-1, 0.0);
    for (int index = 0; index < std::ssize(image_.detections); ++index) {
        if (const double overlap = iou(box, image_.detections[index].box); overlap > 0) {
            if (const double merit = meritOf(index, overlap); merit > best.second) {
                best = {index, merit};
            }
        }
    }
    return best;
}

int AuditFeatureReader::finderOf(const Object& label) const {
    return bestOn(label.box,
                  [&](int index, double overlap) {
                      const Detection& detection = image_.detections[index];
                      return detection.classIndex == label.classIndex && overlap >= hitIou ? detection.score
                                                                                           : 0;
                  })
        .first;
}

int AuditFeatureReader::misplacedLabelUnder(int detection) const {
    for (const auto& [object, overlap] : neighbours_[detection].sameClass.best) {
        if (overlap < nearIou || image_.objects[object].isIgnoreRegion()) {
            continue;
        }
        if (const int finder = finderOf(image_.objects[object]);
            finder < 0 || image_.detections[finder].score < image_.detections[detection].score / 2) {
            return object;
        }
    }
    return -1;
}

std::optional<AuditFeatures> AuditFeatureReader::ofMissing(int detection, int without) const {
    const Detection& found = image_.detections[detection];
    const Neighbours& neighbours = neighbours_[detection];
    if (neighbours.anyClass.without(without) >= hitIou || !(found.score > 0) || found.box.isEmpty()) {
        return std::nullopt;
    }
    const double sure = sureness(found.score);
    return AuditFeatures{detection,
                         {sure, usualSureness_[found.classIndex], sizeFeature(found.box),
                          neighbours.anyClass.without(without), neighbours.inside.without(without),
                          neighbours.around.without(without)}};
}

std::optional<AuditFeatures> AuditFeatureReader::ofLabel(Mistake mistake, const Object& label,
                                                         int without) const {
    if (label.isIgnoreRegion()) {
        return std::nullopt;
    }
    switch (mistake) {
    case Mistake::WrongClass:
        return ofWrongClass(label, without);
    case Mistake::BadlyPlaced:
        return ofBadlyPlaced(label, without);
    case Mistake::Spurious:
        return ofSpurious(label);
    case Mistake::Duplicate:
        return ofDuplicate(label, without);
    case Mistake::Missing:
        break;
    }
    return std::nullopt;
}

std::optional<AuditFeatures> AuditFeatureReader::ofWrongClass(const Object& label, int without) const {
    const auto [rival, rivalScore] = bestOn(label.box, [&](int index, double overlap) {
        const Detection& detection = image_.detections[index];
        const bool isFree = neighbours_[index].sameClass.without(without) < hitIou;
        return detection.classIndex != label.classIndex && overlap >= hitIou && isFree ? detection.score : 0;
    });
    if (rival < 0) {
        return std::nullopt;
    }
    const int own = finderOf(label);
    const Detection& other = image_.detections[rival];
    return AuditFeatures{rival,
                         {sureness(rivalScore), sureness(own < 0 ? 0 : image_.detections[own].score),
                          iou(label.box, other.box), usualSureness_[other.classIndex],
                          usualSureness_[label.classIndex], sizeFeature(label.box)}};
}

std::optional<AuditFeatures> AuditFeatureReader::ofBadlyPlaced(const Object& label, int without) const {
    const auto isOwn = [&](int index) { return image_.detections[index].classIndex == label.classIndex; };
    // The surest detection near the label that no other label fits better.
    const auto [nearby, score] = bestOn(label.box, [&](int index, double overlap) {
        const bool isFree = neighbours_[index].sameClass.without(without) < std::max(overlap, 0.3);
        return isOwn(index) && overlap >= nearIou && isFree ? image_.detections[index].score : 0;
    });
    if (nearby < 0) {
        return std::nullopt;
    }
    const double overlap = iou(label.box, image_.detections[nearby].box);
    const double bestFit =
        bestOn(label.box, [&](int index, double fit) { return isOwn(index) ? fit : 0; }).second;
    const double sure = sureness(score);
    return AuditFeatures{nearby,
                         {sure, overlap, overlap * overlap, sure * overlap, bestFit, sizeFeature(label.box),
                          neighbours_[nearby].anyClass.without(without), usualSureness_[label.classIndex]}};
}

AuditFeatures AuditFeatureReader::ofSpurious(const Object& label) const {
    const double support = bestOn(label.box, [&](int index, double overlap) {
                               return image_.detections[index].score * overlap * overlap;
                           }).second;
    return {.features = {sureness(support), usualSureness_[label.classIndex], sizeFeature(label.box)}};
}

std::optional<AuditFeatures> AuditFeatureReader::ofDuplicate(const Object& label, int without) const {
    double overlap = 0;
    // Of two labels on one object, the later is the duplicate.
    for (const Object& earlier :
         std::span(image_.objects).first(without < 0 ? image_.objects.size() : without)) {
        if (earlier.classIndex == label.classIndex && !earlier.crowd) {
            overlap = std::max(overlap, iou(earlier.box, label.box));
        }
    }
    return overlap < hitIou ? std::nullopt
                            : std::optional(AuditFeatures{.features = {4 * (overlap - hitIou)}});
}

} // namespace boxwright
