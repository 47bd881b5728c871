#pragma once

#include "studio/label/image_editor.h"
#include "studio/label/prompt_queue.h"
#include "widgets/canvas/canvas.h"

namespace boxwright {

/// Turns the canvas's prompts into labels, and previews the box under the cursor.
class ClickLabeller : public QObject {
    Q_OBJECT

public:
    ClickLabeller(Document& document, SegmenterSession& segmenter, Assistant& assistant, ImageEditor& editor,
                  Canvas& canvas);

    /// Off at first. It starts the segmenter; until that is ready, the canvas draws as ever.
    void setOn(bool on);
    [[nodiscard]] bool isOn() const { return on_; }
    /// The class of new boxes, unless it is guessed.
    void setActiveClass(ClassId classId);
    void setGuessesClass(bool guesses);

    /// Towards the whole, or with a negative count towards the smallest part.
    void step(int steps);
    /// Whether or not it is on.
    void tightenSelection();
    /// Calls it at once or, if the image is then still open, when the gestures so far have been answered.
    void afterGestures(const std::function<void()>& act);
    /// Makes it the label that further clicks refine.
    void setLast(LabelId label) { last_ = {.id = label}; }

private:
    using Work = PromptQueue::Work;
    /// Each box before and after, by its key.
    using Moves = std::map<std::int64_t, std::pair<Box, Box>>;

    /// A label, and the clicks that gave it this box.
    struct Clicked {
        LabelId id;
        Box box;
        std::vector<Click> clicks;
    };

    struct Preview {
        Point point;
        Readings readings;
        /// False while a finer region is being encoded.
        bool isFinal = true;
    };

    void followEditor();
    void followSegmenter();
    void followPointer();

    void click(Point point);
    void clickPart(const Click& click);
    void snapDrag(const Box& rough);

    [[nodiscard]] std::function<Readings(const Outliner&, const LabelStyle&)> readerAt(Point point) const;
    [[nodiscard]] Work previewAt(Point point);
    void takePreview(ImageId image, Preview preview);

    void show();

    [[nodiscard]] int level() const;
    [[nodiscard]] ClassId classOf(const Reading& reading, ClassId active) const;
    void addLabel(ImageId image, const Reading& reading, ClassId active, Point click);
    /// As one edit. Returns the keys that the boxes then have.
    BoxKeys placeBoxes(const QString& description, ImageId image, const Moves& moves);

    Document& document_;
    SegmenterSession& segmenter_;
    Assistant& assistant_;
    ImageEditor& editor_;
    Canvas& canvas_;
    bool on_ = false;
    bool guessesClass_ = false;
    ClassId activeClass_;

    /// These are of the open image.
    ImageId image_;
    std::vector<Hint> hints_;
    std::optional<Preview> preview_;
    int step_ = 0;

    Clicked last_;
    PromptQueue queue_{document_, segmenter_};
};

} // namespace boxwright
