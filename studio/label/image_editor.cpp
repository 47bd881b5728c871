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
        for (const Suggestion& suggestion : assistant_.suggest(id_, preLabels_, labels_)) {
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

std::map<std::int64_t, Label> ImageEditor::boxesOf(const BoxKeys& keys) const {
    std::map<std::int64_t, Label> boxes;
    for (const Label& label : labels_) {
        if (keys.contains(label.id.value)) {
            boxes[label.id.value] = label;
        }
    }
    for (const auto& [key, suggestion] : suggestions_) {
        if (keys.contains(key)) {
            boxes[key] = suggestion.asLabelOf(id_);
        }
    }
    return boxes;
}

bool ImageEditor::edit(const QString& description, const std::function<void(Changeset&)>& change) {
    return document_.edit(description, [&](Changeset& changes) {
        change(changes);
        if (image()->state == ImageState::Unlabelled) {
            changes.setState(id_, ImageState::InProgress);
        }
    });
}

LabelId ImageEditor::draw(const Box& box, ClassId classId) {
    // A box that vanished as it was drawn would look lost.
    if (visibility_.has(Mark::Hidden, classId)) {
        visibility_.toggle(Mark::Hidden, classId);
    }
    LabelId drawn;
    edit(tr("Draw box"), [&](Changeset& changes) {
        drawn = changes.addLabel({.image = id_,
                                  .classId = classId ? classId : changes.addClass({.name = tr("object")}),
                                  .box = box});
    });
    return drawn;
}

BoxKeys ImageEditor::change(const QString& description, const BoxKeys& keys,
                            const std::function<void(std::int64_t, Label&)>& alter) {
    std::vector<std::pair<Label, Label>> changed;
    for (const auto& [key, before] : boxesOf(keys)) {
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
    return !changed.empty() && edit(description, write) ? keysAfter : keys;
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
                 .difficult = from.difficult});
        }
    }
    BoxKeys keys;
    const auto write = [&](Changeset& changes) {
        for (const Label& label : additions) {
            keys.insert(changes.addLabel(label).value);
        }
    };
    return !additions.empty() && edit(description, write) ? keys : BoxKeys();
}

bool ImageEditor::acceptAllAndFinish() {
    if (suggestions_.empty()) {
        return setState(ImageState::Done);
    }
    return document_.edit(tr("Accept suggestions"), [&](Changeset& changes) {
        for (const Suggestion& suggestion : suggestions_ | std::views::values) {
            changes.addLabel(suggestion.asLabelOf(id_));
        }
        changes.setState(id_, ImageState::Done);
    });
}

bool ImageEditor::setState(ImageState state) {
    return image() != nullptr &&
           (image()->state == state ||
            document_.edit(state == ImageState::Done ? tr("Mark done") : tr("Mark in progress"),
                           [&](Changeset& changes) { changes.setState(id_, state); }));
}

} // namespace boxwright
