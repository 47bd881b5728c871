#pragma once

#include "studio/assist/assistant.h"
#include "studio/label/visibility.h"
#include "widgets/canvas/hit_test.h"

namespace boxwright {

/// The open image's labels and suggestions, and the edits that the Label page makes to them. What it holds is
/// always what is on the disk. Boxes are named by their keys in `overlays()`; other keys are ignored.
class ImageEditor : public QObject {
    Q_OBJECT

public:
    /// Boxes with the size of the image that they are from.
    struct Clip {
        Size imageSize;
        std::vector<Label> labels;
    };

    ImageEditor(Document& document, Assistant& assistant);

    void open(ImageId id);
    /// Null when none is open.
    [[nodiscard]] const ImageRecord* image() const { return document_.image(id_); }
    [[nodiscard]] const std::vector<Label>& labels() const { return labels_; }
    /// On at first.
    void setSuggests(bool suggests);
    [[nodiscard]] bool suggests() const { return suggests_; }
    /// Whether the model has looked at the image.
    [[nodiscard]] bool hasPreLabels() const { return preLabels_.has_value(); }
    /// By key. Those of hidden and locked classes are left out.
    [[nodiscard]] const std::map<std::int64_t, Suggestion>& suggestions() const { return suggestions_; }
    /// Takes the extents that have come for the open image's pre-labels, which moves the suggestions' edges.
    void takeExtents();
    Visibility& visibility() { return visibility_; }
    /// Without the hidden boxes, and with no key for the locked ones.
    [[nodiscard]] std::vector<OverlayBox> overlays() const;

    /// Without a class, it makes a first one.
    LabelId draw(const Box& box, ClassId classId) {
        return add({.image = id_, .classId = classId, .box = box});
    }
    /// Likewise, on any image.
    LabelId add(Label label);
    /// Changing a suggestion accepts it. Returns the keys that the boxes then have. They are of the open
    /// image, unless another is named.
    BoxKeys change(const QString& description, const BoxKeys& keys,
                   const std::function<void(std::int64_t key, Label&)>& alter, ImageId on = {});
    void accept(const BoxKeys& keys);
    /// Deletes labels and rejects suggestions.
    void remove(const BoxKeys& keys);
    /// A suggestion as the label that it would become, without an id.
    [[nodiscard]] std::map<std::int64_t, Label> boxesOf(const BoxKeys& keys, ImageId on = {}) const;
    [[nodiscard]] Clip copy(const BoxKeys& keys) const;
    /// Scales the boxes to this image, and leaves out those that it already has. Returns the new keys.
    BoxKeys paste(const QString& description, const Clip& clip);
    /// Returns whether the image now has the state.
    bool setState(ImageState state);
    /// Accepts every suggestion and marks the image done, as one step. Returns whether it is done.
    bool acceptAllAndFinish();

Q_SIGNALS:
    /// Another image is open, or this one's state, boxes or class names may have changed.
    void changed();

private:
    void reload();
    void takePreLabels();
    void suggest();
    /// An edit of the boxes, which puts an unlabelled image in progress.
    bool edit(const QString& description, ImageId id, const std::function<void(Changeset&)>& change);
    /// After the image is done. `passedOver` suggestions were still open then.
    void countKept(int passedOver);

    Document& document_;
    Assistant& assistant_;
    Visibility visibility_;
    ImageId id_;
    std::vector<Label> labels_;
    bool suggests_ = true;
    std::optional<PreLabels> preLabels_;
    /// The run that made it.
    RunId preLabelledBy_;
    /// As it was when they were taken.
    std::shared_ptr<const Tightening> tightening_;
    std::map<std::int64_t, Suggestion> suggestions_;
};

} // namespace boxwright
