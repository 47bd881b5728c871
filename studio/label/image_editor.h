#pragma once

#include "studio/document/document.h"

namespace boxwright {

/// The open image's labels, and the edits that the Label page makes to them. What it holds is always what
/// is on the disk.
class ImageEditor : public QObject {
    Q_OBJECT

public:
    explicit ImageEditor(Document& document);

    void open(ImageId id);
    /// Null when none is open.
    [[nodiscard]] const ImageRecord* image() const { return document_.image(id_); }
    [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }

    /// Without a class, it makes a first one.
    void draw(const Box& box, ClassId classId);
    /// These ignore a label that is not on the image.
    void reshape(LabelId id, const Box& box);
    void reclassify(LabelId id, ClassId classId);
    void remove(LabelId id);
    /// Returns whether the image now has the state.
    bool setState(ImageState state);

Q_SIGNALS:
    /// Another image is open, or this one's state, labels or class names may have changed.
    void changed();

private:
    void reload();
    [[nodiscard]] std::optional<Label> find(LabelId id) const;

    Document& document_;
    ImageId id_;
    std::vector<Label> labels_;
};

} // namespace boxwright
