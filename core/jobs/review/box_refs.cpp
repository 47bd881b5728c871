#include "core/jobs/review/box_refs.h"

#include "core/jobs/text/wording.h"

#include <cmath>

namespace boxwright {
namespace {

/// A stretch of `length` about `middle`, moved and then cut to lie from 0 to `limit`.
std::pair<double, double> spanWithin(double middle, double length, int limit) {
    const double fitting = std::min<double>(std::ceil(length), limit);
    const double start = std::clamp(std::round(middle - fitting / 2), 0.0, limit - fitting);
    return {start, start + fitting};
}

} // namespace

Box regionAround(const BoxRef& ref, const ScoredImage& image, Size size, double room) {
    if (!ref.hasBox()) {
        return Box::covering(size);
    }
    const Box a = ref.detection >= 0 ? image.detections[ref.detection].box : image.objects[ref.object].box;
    return regionAround(hull(a, ref.object >= 0 ? image.objects[ref.object].box : a), size, room);
}

Box regionAround(const Box& box, Size size, double room) {
    constexpr double aspect = 4.0 / 3;
    constexpr double minSide = 32;
    const double height = room * std::max({box.height(), box.width() / aspect, minSide});
    const auto [left, right] = spanWithin(box.centreX(), height * aspect, size.width);
    const auto [top, bottom] = spanWithin(box.centreY(), height, size.height);
    return {left, top, right, bottom};
}

QString describe(const BoxRef& ref, const ScoredImage& image, const std::vector<ClassRecord>& classes) {
    if (ref.detection < 0) {
        return ref.object < 0 ? QString() : classes[image.objects[ref.object].classIndex].name;
    }
    const Detection& detection = image.detections[ref.detection];
    QString predicted = captionOf(classes[detection.classIndex].name, detection.score);
    if (ref.object < 0) {
        return predicted;
    }
    const Object& label = image.objects[ref.object];
    const QString overlap = decimals(iou(detection.box, label.box), 2);
    return label.classIndex == detection.classIndex
               ? QCoreApplication::translate("Spot", "%1, IoU %2").arg(predicted, overlap)
               : QCoreApplication::translate("Spot", "%1 on %2, IoU %3", "a prediction on a label")
                     .arg(predicted, classes[label.classIndex].name, overlap);
}

Dismissal dismissalOf(const BoxRef& ref, const ScoredImage& image, const LabelledSet& set) {
    const auto on = [&](Dismissal::Subject subject, const auto& boxed) {
        return Dismissal{set.images[ref.image].id, subject, set.classes[boxed.classIndex].id, boxed.box};
    };
    return ref.detection >= 0 ? on(Dismissal::Subject::Prediction, image.detections[ref.detection])
                              : on(Dismissal::Subject::Label, image.objects.at(ref.object));
}

Dismissals::Dismissals(const std::vector<Dismissal>& all) {
    for (const Dismissal& dismissal : all) {
        byImage_[dismissal.image].push_back(dismissal);
    }
}

std::vector<Dismissal> Dismissals::at(const BoxRef& ref, const ScoredImage& image,
                                      const LabelledSet& set) const {
    const auto ofImage = byImage_.find(set.images[ref.image].id);
    if (ofImage == byImage_.end() || !ref.hasBox()) {
        return {};
    }
    constexpr double sameBoxIou = 0.8;
    const Dismissal asked = dismissalOf(ref, image, set);
    std::vector<Dismissal> covering;
    std::ranges::copy_if(ofImage->second, std::back_inserter(covering), [&](const Dismissal& stored) {
        return stored == asked ||
               (stored.subject == Dismissal::Subject::Prediction && asked.subject == stored.subject &&
                stored.classId == asked.classId && iou(stored.box, asked.box) >= sameBoxIou);
    });
    return covering;
}

} // namespace boxwright
