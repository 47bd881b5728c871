#include "studio/label/image_editor.h"

namespace boxwright {

ImageEditor::ImageEditor(Document& document) : document_(document) {
    connect(&document, &Document::imageChanged, this, [this](ImageId id) {
        if (id == id_) {
            reload();
        }
    });
    connect(&document, &Document::classesChanged, this, &ImageEditor::reload);
    connect(&document, &Document::reloaded, this, &ImageEditor::reload);
}

void ImageEditor::open(ImageId id) {
    id_ = id;
    reload();
}

void ImageEditor::reload() {
    labels_ = document_.labelsOf(id_);
    Q_EMIT changed();
}

std::optional<Label> ImageEditor::find(LabelId id) const {
    const auto found = std::ranges::find(labels_, id, &Label::id);
    return found == labels_.end() ? std::nullopt : std::optional(*found);
}

void ImageEditor::draw(const Box& box, ClassId classId) {
    document_.edit(tr("Draw box"), [&](Changeset& changes) {
        changes.addLabel({.image = id_,
                          .classId = classId ? classId : changes.addClass({.name = tr("object")}),
                          .box = box});
        if (image()->state == ImageState::Unlabelled) {
            changes.setState(id_, ImageState::InProgress);
        }
    });
}

void ImageEditor::reshape(LabelId id, const Box& box) {
    if (std::optional<Label> label = find(id)) {
        label->box = box;
        document_.edit(tr("Change box"), [&](Changeset& changes) { changes.replaceLabel(*label); });
    }
}

void ImageEditor::reclassify(LabelId id, ClassId classId) {
    if (std::optional<Label> label = find(id); label && label->classId != classId) {
        label->classId = classId;
        document_.edit(tr("Change class"), [&](Changeset& changes) { changes.replaceLabel(*label); });
    }
}

void ImageEditor::remove(LabelId id) {
    if (const std::optional<Label> label = find(id)) {
        document_.edit(tr("Delete box"), [&](Changeset& changes) { changes.removeLabel(*label); });
    }
}

bool ImageEditor::setState(ImageState state) {
    return image() != nullptr &&
           (image()->state == state ||
            document_.edit(state == ImageState::Done ? tr("Mark done") : tr("Mark in progress"),
                           [&](Changeset& changes) { changes.setState(id_, state); }));
}

} // namespace boxwright
