#include "studio/review/match_overlay.h"

#include "core/jobs/text/wording.h"
#include "widgets/theme/painting.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>

namespace boxwright {
namespace {

struct Review {
    Q_DECLARE_TR_FUNCTIONS(Review)
};

class OverlayMaker {
public:
    OverlayMaker(const ScoredImage& image, const std::vector<ClassRecord>& classes)
        : image_(image), classes_(classes) {}

    /// `wording` has a %1 for the class.
    [[nodiscard]] OverlayBox label(int index, const QColor& colour, const QString& wording) const {
        const Object& object = image_.objects[index];
        return {.key = 2 * index + 1,
                .box = object.box,
                .colour = colour,
                .text = wording.isEmpty() ? QString() : wording.arg(classes_[object.classIndex].name),
                .line = object.crowd ? Qt::DotLine : Qt::SolidLine,
                .textBelow = true};
    }

    [[nodiscard]] OverlayBox prediction(int index, const QColor& colour, const QString& wording) const {
        const Detection& detection = image_.detections[index];
        return {.key = 2 * index + 2,
                .box = detection.box,
                .colour = colour,
                .text = wording.arg(captionOf(classes_[detection.classIndex].name, detection.score)),
                .line = Qt::DashLine};
    }

    [[nodiscard]] OverlayArea overlap(const BoxRef& pair, const QColor& colour) const {
        const Box& a = image_.objects[pair.object].box;
        const Box& b = image_.detections[pair.detection].box;
        return {intersection(a, b), colour, "IoU " + decimals(iou(a, b), 2)};
    }

private:
    const ScoredImage& image_;
    const std::vector<ClassRecord>& classes_;
};

MatchOverlay wholeImage(std::span<const Finding> findings, const ScoredImage& image,
                        const OverlayMaker& make) {
    MatchOverlay overlay;
    for (int index = 0; index < std::ssize(image.objects); ++index) {
        if (image.objects[index].crowd) {
            overlay.boxes.push_back(make.label(index, Qt::gray, Review::tr("%1 (crowd)")));
        }
    }
    // True positives come first among the findings, so errors are drawn on top.
    const QColor hit = matchColour(MatchKind::TruePositive);
    for (const Finding& finding : findings) {
        if (!finding.error) {
            ++overlay.counts.truePositives;
            overlay.boxes.push_back(make.label(finding.object, hit, {}));
            overlay.boxes.push_back(make.prediction(finding.detection, hit, "%1"));
            overlay.areas.push_back(make.overlap(finding, hit));
        }
        if (finding.isFalsePositive()) {
            ++overlay.counts.falsePositives;
            overlay.boxes.push_back(make.prediction(finding.detection, matchColour(MatchKind::FalsePositive),
                                                    Review::tr("False: %1")));
        }
        if (finding.isMiss()) {
            ++overlay.counts.falseNegatives;
            overlay.boxes.push_back(
                make.label(finding.object, matchColour(MatchKind::FalseNegative), Review::tr("Missed: %1")));
        }
    }
    return overlay;
}

} // namespace

std::vector<OverlayBox> boxesOf(const BoxRef& ref, const ScoredImage& image,
                                const std::vector<ClassRecord>& classes, bool isHit) {
    const OverlayMaker make(image, classes);
    std::vector<OverlayBox> boxes;
    if (ref.object >= 0) {
        boxes.push_back(make.label(ref.object,
                                   matchColour(isHit ? MatchKind::TruePositive : MatchKind::FalseNegative),
                                   Review::tr("Label: %1")));
    }
    if (ref.detection >= 0) {
        boxes.push_back(make.prediction(
            ref.detection, matchColour(isHit ? MatchKind::TruePositive : MatchKind::FalsePositive),
            Review::tr("Model: %1")));
    }
    for (OverlayBox& box : boxes) {
        box.stressed = true;
    }
    return boxes;
}

MatchOverlay overlayOf(const Assessment& assessment, const BoxRef& ref,
                       const std::vector<ClassRecord>& classes) {
    const ScoredImage& image = assessment.images()[ref.image];
    const std::span<const Finding> findings = assessment.breakdown().findingsIn(ref.image);
    const OverlayMaker make(image, classes);
    MatchOverlay overlay = wholeImage(findings, image, make);
    if (!ref.hasBox()) {
        return overlay;
    }

    const bool isHit = std::ranges::any_of(
        findings, [&](const Finding& finding) { return !finding.error && ref == finding; });
    const std::vector<OverlayBox> own = boxesOf(ref, image, classes, isHit);
    std::erase_if(overlay.boxes, [&](const OverlayBox& box) {
        return std::ranges::contains(own, box.key, &OverlayBox::key);
    });
    for (OverlayBox& box : overlay.boxes) {
        box.opacity = 0.4;
        box.text.clear();
    }
    overlay.boxes.insert(overlay.boxes.end(), own.begin(), own.end());
    overlay.areas.clear();
    if (own.size() == 2) {
        // Lightly, since the object under it is to be judged.
        overlay.areas.push_back(make.overlap(ref, withAlpha(own.back().colour, 0.35)));
    }
    return overlay;
}

BoxRef refOfKey(int image, std::int64_t key) {
    const int index = static_cast<int>((key - 1) / 2);
    return key % 2 == 1 ? BoxRef{.image = image, .object = index}
                        : BoxRef{.image = image, .detection = index};
}

} // namespace boxwright
