#include "studio/label/image_editor.h"

#include "studio/document/label_overlays.h"

#include <ranges>

namespace boxwright {
namespace {

using Mark = Visibility::Mark;

/// Keeps the model from suggesting the box again.
void dismiss(Changeset& changes, const Label& label) {
    changes.addDismissal({label.image, Dismissal::Subject::Prediction, label.classId, label.box});
}

} // namespace

ImageEditor::ImageEditor(Document& document, Assistant& assistant)
    : document_(document), assistant_(assistant) {
    connect(&document, &Document::imageChanged, this, [this](ImageId id) {
        if (id == id_) {
            reload();
        }
    });
    connect(&document, &Document::classesChanged, this, &ImageEditor::reload);
    connect(&document, &Document::reloaded, this, &ImageEditor::reload);
    connect(&visibility_, &Visibility::changed, this, &ImageEditor::suggest);
    connect(&assistant, &Assistant::changed, this, &ImageEditor::suggest);
    connect(&assistant, &Assistant::rankingsChanged, this, [this] {
        if (!preLabels_) {
            suggest();
        }
    });
    connect(&assistant, &Assistant::preLabelled, this, [this](ImageId id) {
        // What is on screen must not change under a finger that is about to accept it.
        if (id == id_ && suggestions_.empty()) {
            takePreLabels();
            suggest();
        }
    });
}

void ImageEditor::open(ImageId id) {
    if (std::exchange(id_, id) != id) {
        takePreLabels();
    }
    reload();
}

void ImageEditor::setSuggests(bool suggests) {
    suggests_ = suggests;
    suggest();
}

void ImageEditor::takePreLabels() {
    preLabels_ = assistant_.preLabelsOf(id_);
    preLabelledBy_ = assistant_.run();
    tightening_ = assistant_.tightening();
}

void ImageEditor::takeExtents() {
    if (const auto newest = assistant_.preLabelsOf(id_);
        preLabels_ && newest && newest->boxes == preLabels_->boxes) {
        takePreLabels();
    }
    suggest();
}

void ImageEditor::reload() {
    labels_ = document_.labelsOf(id_);
    suggest();
}

void ImageEditor::suggest() {
    // Class indices count in one run.
    if (!preLabels_ || preLabelledBy_ != assistant_.run()) {
        takePreLabels();
    }
    suggestions_.clear();
    if (suggests_) {
        for (const Suggestion& suggestion : assistant_.suggest(id_, preLabels_, labels_, tightening_.get())) {
            if (!visibility_.has(Mark::Hidden, suggestion.classId) &&
                !visibility_.has(Mark::Locked, suggestion.classId)) {
                suggestions_[overlayOf(suggestion, document_).key] = suggestion;
            }
        }
    }
    Q_EMIT changed();
}

std::vector<OverlayBox> ImageEditor::overlays() const {
    std::vector<OverlayBox> boxes;
    for (auto&& [label, box] : std::views::zip(labels_, overlaysOf(labels_, document_))) {
        if (visibility_.has(Mark::Locked, label)) {
            box.key = 0;
            box.opacity = 0.5;
        }
        if (!visibility_.has(Mark::Hidden, label)) {
            boxes.push_back(std::move(box));
        }
    }
    std::vector<Suggestion> bestFirst(std::from_range, suggestions_ | std::views::values);
    std::ranges::sort(bestFirst, std::greater{}, &Suggestion::score);
    for (const Suggestion& suggestion : bestFirst) {
        boxes.push_back(overlayOf(suggestion, document_));
    }
    return boxes;
}

std::map<std::int64_t, Label> ImageEditor::boxesOf(const BoxKeys& keys, ImageId on) const {
    const bool isOpen = !on || on == id_;
    std::map<std::int64_t, Label> boxes;
    for (const Label& label : isOpen ? labels_ : document_.labelsOf(on)) {
        if (keys.contains(label.id.value)) {
            boxes[label.id.value] = label;
        }
    }
    for (const auto& [key, suggestion] : suggestions_) {
        if (isOpen && keys.contains(key)) {
            boxes[key] = suggestion.asLabelOf(id_);
        }
    }
    return boxes;
}

bool ImageEditor::edit(const QString& description, ImageId id,
                       const std::function<void(Changeset&)>& change) {
    return document_.edit(description, [&](Changeset& changes) {
        change(changes);
        if (document_.image(id)->state == ImageState::Unlabelled) {
            changes.setState(id, ImageState::InProgress);
        }
    });
}

LabelId ImageEditor::add(Label label) {
    // A box that vanished as it was drawn would look lost.
    if (visibility_.has(Mark::Hidden, label.classId)) {
        visibility_.toggle(Mark::Hidden, label.classId);
    }
    LabelId drawn;
    edit(tr("Draw box"), label.image, [&](Changeset& changes) {
        label.classId = label.classId ? label.classId : changes.addClass({.name = tr("object")});
        drawn = changes.addLabel(label);
    });
    return drawn;
}

BoxKeys ImageEditor::change(const QString& description, const BoxKeys& keys,
                            const std::function<void(std::int64_t, Label&)>& alter, ImageId on) {
    std::vector<std::pair<Label, Label>> changed;
    for (const auto& [key, before] : boxesOf(keys, on)) {
        Label after = before;
        alter(key, after);
        if (!before.id || after != before) {
            changed.emplace_back(before, after);
        }
    }
    BoxKeys keysAfter = keys;
    const auto write = [&](Changeset& changes) {
        for (const auto& [before, after] : changed) {
            if (before.id) {
                changes.replaceLabel(after);
            } else {
                keysAfter.insert(changes.addLabel(after).value);
            }
            if (before.origin == LabelOrigin::Accepted && iou(before.box, after.box) < sameObjectIou) {
                dismiss(changes, before);
            }
        }
    };
    return !changed.empty() && edit(description, on ? on : id_, write) ? keysAfter : keys;
}

void ImageEditor::accept(const BoxKeys& keys) {
    change(tr("Accept suggestions"), keys, [](std::int64_t, Label&) {});
}

void ImageEditor::remove(const BoxKeys& keys) {
    const std::map<std::int64_t, Label> boxes = boxesOf(keys);
    if (boxes.empty()) {
        return;
    }
    document_.edit(boxes.rbegin()->second.id ? tr("Delete box") : tr("Reject suggestion"),
                   [&](Changeset& changes) {
                       for (const auto& [key, label] : boxes) {
                           if (label.id) {
                               changes.removeLabel(label);
                           }
                           if (label.origin == LabelOrigin::Accepted) {
                               dismiss(changes, label);
                           }
                       }
                   });
}

ImageEditor::Clip ImageEditor::copy(const BoxKeys& keys) const {
    return {image() == nullptr ? Size() : image()->size,
            {std::from_range, boxesOf(keys) | std::views::values}};
}

BoxKeys ImageEditor::paste(const QString& description, const Clip& clip) {
    constexpr double samePlaceIou = 0.9;
    std::vector<Label> additions;
    for (const Label& from : clip.labels) {
        const Box box =
            intersection(rescaled(from.box, clip.imageSize, image()->size), Box::covering(image()->size));
        const bool isThere = std::ranges::any_of(
            labels_, [&](const Label& label) { return iou(label.box, box) >= samePlaceIou; });
        if (!box.isEmpty() && !isThere && document_.catalogue().find(from.classId) != nullptr) {
            additions.push_back(
                {.image = id_,
                 .classId = from.classId,
                 .box = box,
                 .origin = from.origin == LabelOrigin::Accepted ? from.origin : LabelOrigin::Drawn,
                 .crowd = from.crowd,
                 .difficult = from.difficult,
                 .placedBy = from.placedBy});
        }
    }
    BoxKeys keys;
    const auto write = [&](Changeset& changes) {
        for (const Label& label : additions) {
            keys.insert(changes.addLabel(label).value);
        }
    };
    return !additions.empty() && edit(description, id_, write) ? keys : BoxKeys();
}

bool ImageEditor::acceptAllAndFinish() {
    if (suggestions_.empty()) {
        return setState(ImageState::Done);
    }
    const bool isDone = document_.edit(tr("Accept suggestions"), [&](Changeset& changes) {
        for (const Suggestion& suggestion : suggestions_ | std::views::values) {
            changes.addLabel(suggestion.asLabelOf(id_));
        }
        changes.setState(id_, ImageState::Done);
    });
    if (isDone) {
        countKept(0);
    }
    return isDone;
}

bool ImageEditor::setState(ImageState state) {
    if (image() == nullptr || image()->state == state) {
        return image() != nullptr;
    }
    const auto open = static_cast<int>(suggestions_.size());
    const bool isSet = document_.edit(state == ImageState::Done ? tr("Mark done") : tr("Mark in progress"),
                                      [&](Changeset& changes) { changes.setState(id_, state); });
    if (isSet && state == ImageState::Done) {
        countKept(open);
    }
    return isSet;
}

void ImageEditor::countKept(int passedOver) {
    const auto dismissals =
        document_.withProject([this](const Project& project) { return project.dismissals(id_); });
    int suggested =
        passedOver +
        static_cast<int>(std::ranges::count(dismissals, Dismissal::Subject::Prediction, &Dismissal::subject));
    int kept = 0;
    for (const Label& label : labels_) {
        if (label.origin == LabelOrigin::Accepted) {
            ++suggested;
            kept += label.placedBy == Placer::Person ? 0 : 1;
        }
    }
    assistant_.countKept(kept, suggested);
    Q_EMIT changed();
}

} // namespace boxwright
