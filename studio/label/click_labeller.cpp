#include "studio/label/click_labeller.h"

#include <cmath>
#include <ranges>

namespace boxwright {

namespace {

/// A box that overlaps a label so much is of an object that already has one.
constexpr double labelledIou = 0.7;

Point toPoint(QPointF point) {
    return {point.x(), point.y()};
}

Box dotAt(Point point) {
    return Box::fromCorner(point.x, point.y, 0, 0);
}

LabelId labelOn(const std::vector<Label>& labels, const Box& box) {
    const auto found = std::ranges::find_if(
        labels, [&](const Label& label) { return !label.crowd && iou(label.box, box) >= labelledIou; });
    return found == labels.end() ? LabelId() : found->id;
}

} // namespace

ClickLabeller::ClickLabeller(Document& document, SegmenterSession& segmenter, Assistant& assistant,
                             ImageEditor& editor, Canvas& canvas)
    : document_(document), segmenter_(segmenter), assistant_(assistant), editor_(editor), canvas_(canvas) {
    connect(&editor, &ImageEditor::changed, this, &ClickLabeller::followEditor);
    connect(&queue_, &PromptQueue::changed, this, &ClickLabeller::show);
    connect(&segmenter, &SegmenterSession::changed, this, &ClickLabeller::followSegmenter);
    connect(&segmenter, &SegmenterSession::encoded, this, [this](ImageId, const QString& error) {
        if (error.isEmpty()) {
            followPointer();
        }
    });
    connect(&canvas, &Canvas::pointerMoved, this, &ClickLabeller::followPointer);
    connect(&canvas, &Canvas::stepped, this, &ClickLabeller::step);
    connect(&canvas, &Canvas::objectClicked, this, [this](QPointF point) { click(toPoint(point)); });
    connect(&canvas, &Canvas::partClicked, this,
            [this](QPointF point, bool adds) { clickPart({toPoint(point), adds}); });
    connect(&canvas, &Canvas::roughBoxDrawn, this, &ClickLabeller::snapDrag);
}

void ClickLabeller::setOn(bool on) {
    on_ = on;
    if (on) {
        segmenter_.start();
    }
    followEditor();
    followSegmenter();
}

void ClickLabeller::setActiveClass(ClassId classId) {
    activeClass_ = classId;
    show();
}

void ClickLabeller::setGuessesClass(bool guesses) {
    guessesClass_ = guesses;
    show();
}

void ClickLabeller::followEditor() {
    const ImageId open = editor_.image() == nullptr ? ImageId() : editor_.image()->id;
    if (std::exchange(image_, open) != open) {
        preview_.reset();
        step_ = 0;
    }
    hints_ =
        on_ && open && editor_.suggests() ? assistant_.hintsFor(open, editor_.labels()) : std::vector<Hint>();
    // The canvas has yet to take the new image.
    QMetaObject::invokeMethod(this, &ClickLabeller::followPointer, Qt::QueuedConnection);
}

void ClickLabeller::followSegmenter() {
    canvas_.setPrompting(on_ && segmenter_.segmenting());
    followPointer();
}

void ClickLabeller::followPointer() {
    const std::optional<QPointF> point = canvas_.promptPoint();
    if (!point) {
        preview_.reset();
    }
    // A box that changed under a resting cursor would not be the one that the click is meant for.
    const bool isDue =
        point && image_ && (!preview_ || !preview_->isFinal || preview_->point != toPoint(*point));
    queue_.setPreview(image_, isDue ? previewAt(toPoint(*point)) : nullptr);
}

void ClickLabeller::afterGestures(const std::function<void()>& act) {
    if (queue_.gestures().empty()) {
        act();
        return;
    }
    queue_.add({image_, {}, [this, act, image = image_]() -> Work {
                    if (image == image_) {
                        act();
                    }
                    return nullptr;
                }});
}

void ClickLabeller::step(int steps) {
    if (preview_ && !preview_->readings.steps.empty()) {
        const auto& [all, likeliest] = preview_->readings;
        step_ = std::clamp(step_ + steps, -likeliest, static_cast<int>(all.size()) - 1 - likeliest);
        show();
    }
}

int ClickLabeller::level() const {
    return levelForView(editor_.image()->size, canvas_.regionInView());
}

std::function<Readings(const Outliner&, const LabelStyle&)> ClickLabeller::readerAt(Point point) const {
    return [point, level = level(), hints = hints_,
            teamwork = segmenter_.teamwork()](const Outliner& outliner, const LabelStyle& style) {
        Readings readings = readClick(outliner, style, point, level);
        if (teamwork) {
            addHint(readings, outliner, *teamwork, hints, point);
        }
        return readings;
    };
}

void ClickLabeller::click(Point point) {
    canvas_.select(0);
    const auto take = [this, point, image = image_, step = step_,
                       active = activeClass_](const Readings& readings) {
        if (const std::optional<Reading> reading = readings.at(step)) {
            addLabel(image, *reading, active, point);
        } else {
            last_ = {};
            document_.notices().post(
                {.text = tr("SAM sees no object there. Ctrl+drag draws a box by hand.")});
        }
    };
    if (queue_.gestures().empty() && preview_ && preview_->isFinal &&
        std::hypot(preview_->point.x - point.x, preview_->point.y - point.y) * canvas_.zoom() <
            dragThreshold) {
        take(Readings(preview_->readings));
        return;
    }
    const Work work = [take, read = readerAt(point)](const Outliner& outliner, const LabelStyle& style) {
        return std::bind_front(take, read(outliner, style));
    };
    queue_.add({image_, dotAt(point), [work] { return Work(work); }});
}

void ClickLabeller::snapDrag(const Box& rough) {
    canvas_.select(0);
    const auto take = [this, rough, image = image_,
                       active = activeClass_](const std::optional<Reading>& snapped) {
        if (snapped) {
            addLabel(image, *snapped, active, centreOf(snapped->box));
        } else {
            setLast(editor_.add({.image = image, .classId = classOf({}, active), .box = rough}));
        }
    };
    const Work work = [take, rough, level = level(), known = guessesClass_ ? ClassId() : activeClass_](
                          const Outliner& outliner, const LabelStyle& style) {
        return std::bind_front(take, snap(outliner, style, rough, known, level));
    };
    queue_.add({image_, rough, [work] { return Work(work); }});
}

void ClickLabeller::clickPart(const Click& click) {
    const auto begin = [this, click, image = image_, level = level(),
                        selected = canvas_.selection()]() -> Work {
        const std::int64_t key = selected != 0 ? selected : last_.id.value;
        const std::map<std::int64_t, Label> target = editor_.boxesOf({key}, image);
        if (target.empty()) {
            return nullptr;
        }
        const Box before = target.at(key).box;
        // After an undo or an adjustment, the earlier clicks no longer say what the box is.
        std::vector<Click> clicks = key == last_.id.value && before == last_.box
                                        ? last_.clicks
                                        : std::vector{Click{centreOf(before)}};
        clicks.push_back(click);
        return [=, this](const Outliner& outliner, const LabelStyle& style) {
            return [=, this, box = refine(outliner, style, before, clicks, level)] {
                if (box) {
                    last_ = {{*placeBoxes(tr("Refine box"), image, {{key, {before, *box}}}).rbegin()},
                             *box,
                             clicks};
                } else {
                    document_.notices().post(
                        {.text = tr("SAM finds no outline that fits all of these clicks.")});
                }
            };
        };
    };
    queue_.add({image_, dotAt(click.point), begin});
}

void ClickLabeller::tightenSelection() {
    if (!canvas_.isEditable() || canvas_.selected().empty()) {
        return;
    }
    segmenter_.start();
    // What is done stays so while the next region is encoded.
    const Work work = [this, moves = std::make_shared<Moves>(),
                       labels = editor_.boxesOf(canvas_.selected(), image_), image = image_,
                       level = level()](const Outliner& outliner, const LabelStyle& style) {
        for (const auto& [key, label] : labels) {
            if (!label.crowd && !moves->contains(key)) {
                const Reading reading =
                    snap(outliner, style, label.box, label.classId, level).value_or(Reading{label.box});
                moves->emplace(key, std::pair(label.box, reading.box));
            }
        }
        return [=, this] { placeBoxes(tr("Tighten boxes"), image, *moves); };
    };
    queue_.add({image_, {}, [work] { return Work(work); }});
}

BoxKeys ClickLabeller::placeBoxes(const QString& description, ImageId image, const Moves& moves) {
    const bool wasSelected =
        std::ranges::any_of(canvas_.selected(), [&](std::int64_t key) { return moves.contains(key); });
    const auto move = [&](std::int64_t key, Label& label) {
        // An edit that was made meanwhile stands.
        if (const auto& [before, after] = moves.at(key); label.box == before && after != before) {
            label.box = after;
            label.placedBy = Placer::Segmenter;
        }
    };
    BoxKeys keys = editor_.change(description, {std::from_range, moves | std::views::keys}, move, image);
    if (wasSelected) {
        canvas_.setSelected(keys);
    }
    return keys;
}

ClassId ClickLabeller::classOf(const Reading& reading, ClassId active) const {
    for (const ClassId classId : {guessesClass_ ? reading.classId : ClassId(), active}) {
        if (document_.catalogue().find(classId) != nullptr) {
            return classId;
        }
    }
    return activeClass_;
}

void ClickLabeller::addLabel(ImageId image, const Reading& reading, ClassId active, Point click) {
    if (const LabelId there = labelOn(document_.labelsOf(image), reading.box)) {
        canvas_.select(there.value);
        setLast(there);
        return;
    }
    // A model's help keeps the image out of val, as an accepted suggestion does.
    const LabelId added =
        editor_.add({.image = image,
                     .classId = classOf(reading, active),
                     .box = reading.box,
                     .origin = reading.fromDetector ? LabelOrigin::Accepted : LabelOrigin::Drawn,
                     .placedBy = Placer::Segmenter});
    last_ = {added, reading.box, {{click}}};
}

ClickLabeller::Work ClickLabeller::previewAt(Point point) {
    return [this, point, image = image_, read = readerAt(point)](
               const Outliner& outliner, const LabelStyle& style) -> PromptQueue::Finish {
        try {
            return [=, this, readings = read(outliner, style)] { takePreview(image, {point, readings}); };
        } catch (const NotEncoded& missing) {
            // The whole image gives a first idea meanwhile.
            return [=, this, region = missing.region,
                    readings = readClickIn(outliner, style, point, Box::covering(outliner.image()))] {
                takePreview(image, {point, readings, false});
                queue_.await(image, region);
            };
        }
    };
}

void ClickLabeller::takePreview(ImageId image, Preview preview) {
    if (image != image_ || !canvas_.promptPoint()) {
        return;
    }
    // A step holds for as long as the cursor stays on what was stepped to.
    const auto chosen = preview_ && step_ != 0 ? preview_->readings.at(step_) : std::nullopt;
    step_ = 0;
    for (int index = 0; chosen && index < std::ssize(preview.readings.steps); ++index) {
        if (iou(preview.readings.steps[index].box, chosen->box) >= labelledIou) {
            step_ = index - preview.readings.likeliest;
        }
    }
    preview_ = std::move(preview);
}

void ClickLabeller::show() {
    std::vector<OverlayBox> boxes;
    for (const PromptQueue::Gesture& gesture : queue_.gestures()) {
        if (gesture.image == image_ && gesture.marker) {
            boxes.push_back(
                {.box = *gesture.marker, .colour = document_.classColour(activeClass_), .line = Qt::DotLine});
        }
    }
    if (const auto reading = preview_ ? preview_->readings.at(step_) : std::nullopt;
        reading && !labelOn(editor_.labels(), reading->box)) {
        const ClassId classId = classOf(*reading, activeClass_);
        const auto& [steps, likeliest] = preview_->readings;
        QString text = document_.className(classId);
        if (steps.size() > 1) {
            text += QString(" %1/%2").arg(likeliest + step_ + 1).arg(steps.size());
        }
        boxes.push_back({.box = reading->box,
                         .colour = document_.classColour(classId),
                         .text = text.trimmed(),
                         .line = Qt::DotLine});
    }
    canvas_.setPreviews(std::move(boxes));
    canvas_.setWaiting(queue_.awaitsEncoding() ||
                       (segmenter_.loadTask().isRunning() && (on_ || !queue_.gestures().empty())));
}

} // namespace boxwright
