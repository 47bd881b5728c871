#include "studio/review/match_overlay.h"

#include "widgets/theme/theme.h"

#include <QCoreApplication>

namespace boxwright {

MatchOverlay overlayOf(const ScoredImage& image, const MatchOptions& options,
                       const std::vector<DatasetClass>& classes) {
    const ImageMatch match = matchImage(image, options);
    MatchOverlay overlay{.counts = match.counts};
    const QColor hit = verdictColour(Verdict::Hit);

    for (const Object& object : image.objects) {
        if (object.crowd) {
            overlay.boxes.push_back(
                {.box = object.box,
                 .colour = Qt::gray,
                 .text =
                     QCoreApplication::translate("Review", "%1 (crowd)").arg(classes[object.classIndex].name),
                 .line = Qt::DotLine});
        }
    }
    std::vector<OverlayBox> errors;
    for (std::size_t index = 0; index < image.detections.size(); ++index) {
        const Detection& detection = image.detections[index];
        const DetectionMatch& verdict = match.detections[index];
        const QString text = classes[detection.classIndex].name + QString::asprintf(" %.2f", detection.score);
        if (verdict.outcome == Outcome::Hit) {
            const Box& label = image.objects[verdict.object].box;
            overlay.boxes.push_back({.box = label, .colour = hit});
            overlay.boxes.push_back(
                {.box = detection.box, .colour = hit, .text = text, .line = Qt::DashLine});
            overlay.areas.push_back(
                {intersection(label, detection.box), hit, QString::asprintf("IoU %.2f", verdict.iou)});
        } else if (verdict.outcome == Outcome::FalseAlarm) {
            errors.push_back({.box = detection.box,
                              .colour = verdictColour(Verdict::FalseAlarm),
                              .text = QCoreApplication::translate("Review", "False: %1").arg(text),
                              .line = Qt::DashLine});
        }
    }
    for (const int missed : match.missedObjects) {
        const Object& object = image.objects[missed];
        errors.push_back(
            {.box = object.box,
             .colour = verdictColour(Verdict::Miss),
             .text = QCoreApplication::translate("Review", "Missed: %1").arg(classes[object.classIndex].name),
             .textBelow = true});
    }
    // Last, so that they are drawn on top.
    overlay.boxes.insert(overlay.boxes.end(), errors.begin(), errors.end());
    return overlay;
}

} // namespace boxwright
