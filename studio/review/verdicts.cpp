#include "studio/review/verdicts.h"

namespace boxwright {
namespace {

/// An imported prediction may reach outside its image.
Box predictedBox(const BoxRef& ref, const ReviewSession& session) {
    return intersection(session.imageOf(ref).detections[ref.detection].box,
                        Box::covering(session.set().images[ref.image].size));
}

} // namespace

bool applies(Ruling ruling, const QueueItem& item, const ReviewSession& session) {
    const ScoredImage& image = session.imageOf(item);
    const bool hasLabel = item.object >= 0;
    const bool hasPrediction = item.detection >= 0 && !predictedBox(item, session).isEmpty();
    switch (ruling) {
    case Ruling::AddLabel:
        return hasPrediction && item.isDisagreement();
    case Ruling::TakeBox:
        return hasPrediction && hasLabel && predictedBox(item, session) != image.objects[item.object].box;
    case Ruling::TakeClass:
        return hasPrediction && hasLabel &&
               image.detections[item.detection].classIndex != image.objects[item.object].classIndex;
    case Ruling::DeleteLabel:
        return hasLabel;
    case Ruling::ModelIsWrong:
        break;
    }
    return item.isDisagreement();
}

void rule(Ruling ruling, const QueueItem& item, const ReviewSession& session, Document& document,
          const QString& description) {
    const LabelledSet& set = session.set();
    const ScoredImage& image = session.imageOf(item);
    const ImageId id = set.images[item.image].id;
    const std::vector<Label> labels = document.labelsOf(id);
    // While the page scores anew, it still shows labels that may have changed since.
    if (labelledObjectsOf(labels, set.classIds()) != set.images[item.image].objects) {
        document.notices().post(
            {Notice::Kind::Warning,
             QCoreApplication::translate("Review",
                                         "This image's labels have changed. Wait for the new scores.")});
        return;
    }
    Label label = item.object >= 0
                      ? *std::ranges::find(labels, set.images[item.image].objects[item.object].id, &Label::id)
                      : Label();
    const auto predictedClass = [&] { return set.classes[image.detections[item.detection].classIndex].id; };

    document.edit(description, [&](Changeset& changes) {
        switch (ruling) {
        case Ruling::AddLabel:
            changes.addLabel({.image = id,
                              .classId = predictedClass(),
                              .box = predictedBox(item, session),
                              .origin = LabelOrigin::Accepted,
                              .placedBy = Placer::Detector});
            break;
        case Ruling::TakeBox:
            label.box = predictedBox(item, session);
            label.origin = LabelOrigin::Accepted;
            label.placedBy = Placer::Detector;
            changes.replaceLabel(label);
            break;
        case Ruling::TakeClass:
            label.classId = predictedClass();
            changes.replaceLabel(label);
            break;
        case Ruling::DeleteLabel:
            changes.removeLabel(label);
            break;
        case Ruling::ModelIsWrong:
            if (!session.isJudged(item)) {
                changes.addDismissal(dismissalOf(item, image, set));
            }
            for (const Dismissal& earlier : session.dismissalsAt(item)) {
                changes.removeDismissal(earlier);
            }
            break;
        }
    });
}

} // namespace boxwright
