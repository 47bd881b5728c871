#pragma once

#include "studio/label/image_editor.h"
#include "widgets/canvas/canvas.h"

namespace boxwright {

/// Turns the canvas's prompts into labels, and previews the box under the cursor. Gestures are answered in
/// the background and in order, so none is lost while its image is being encoded.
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

private:
    /// These run on the GUI thread, on the prompting lane, and on the GUI thread again.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(const Outliner&, const LabelStyle&)>;
    using Begin = std::function<Work()>;

    /// Each box before and after, by its key.
    using Moves = std::map<std::int64_t, std::pair<Box, Box>>;

    struct Gesture {
        ImageId image;
        /// Shown while it waits.
        Box marker;
        /// Called when its turn has come, so that it sees what those before it did. It gives null to do
        /// nothing.
        Begin begin;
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
    void enqueue(const Box& marker, Begin begin);

    void goOn();
    void run(ImageId image, const Work& work, bool isGesture);
    [[nodiscard]] std::function<Readings(const Outliner&, const LabelStyle&)> readerAt(Point point) const;
    [[nodiscard]] Work previewAt(Point point);
    void takePreview(ImageId image, Preview preview);
    void await(ImageId image, const Box& region);
    void show();

    [[nodiscard]] int level() const;
    [[nodiscard]] ClassId classOf(const Reading& reading, ClassId active) const;
    void addLabel(ImageId image, const Reading& reading, ClassId active, Point click);
    /// As one edit. Returns the keys that the boxes then have.
    BoxKeys placeBoxes(const QString& description, const Moves& moves);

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
    /// The label that further clicks refine, and those so far.
    LabelId last_;
    std::vector<Click> lastClicks_;

    bool previewIsDue_ = false;
    /// Whether the first gesture, or else the preview, needs a region that is being encoded.
    bool awaitsEncoding_ = false;
    /// The signals of a gesture's edit must not begin the next one.
    bool isFinishing_ = false;
    std::deque<Gesture> gestures_;
    Task prompting_{Lane::Prompting};
};

} // namespace boxwright
