#include "studio/label/click_labeller.h"

#include <QScopedValueRollback>

#include <cmath>
#include <expected>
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
    connect(&document, &Document::changed, this, &ClickLabeller::goOn);
    connect(&segmenter, &SegmenterSession::changed, this, &ClickLabeller::followSegmenter);
    connect(&segmenter, &SegmenterSession::encoded, this, [this](ImageId id, const QString& error) {
        if (error.isEmpty()) {
            previewIsDue_ = previewIsDue_ || awaitsEncoding_;
        } else if (!gestures_.empty() && gestures_.front().image == id && !prompting_.isRunning()) {
            gestures_.pop_front();
            document_.notices().postError(error);
        }
        awaitsEncoding_ = false;
        goOn();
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
        last_ = {};
    }
    hints_ =
        on_ && open && editor_.suggests() ? assistant_.hintsFor(open, editor_.labels()) : std::vector<Hint>();
    // The canvas has yet to take the new image.
    QMetaObject::invokeMethod(this, &ClickLabeller::followPointer, Qt::QueuedConnection);
}

void ClickLabeller::followSegmenter() {
    canvas_.setPrompting(on_ && segmenter_.segmenting());
    if (!segmenter_.segmenting() && !segmenter_.loadTask().isRunning()) {
        gestures_.clear();
    }
    followPointer();
}

void ClickLabeller::followPointer() {
    const std::optional<QPointF> point = canvas_.promptPoint();
    if (!point) {
        preview_.reset();
    }
    // A box that changed under a resting cursor would not be the one that the click is meant for.
    previewIsDue_ = point && (!preview_ || !preview_->isFinal || preview_->point != toPoint(*point));
    goOn();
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
            document_.notices().post(
                {.text = tr("SAM sees no object there. Ctrl+drag draws a box by hand.")});
        }
    };
    if (gestures_.empty() && preview_ && preview_->isFinal &&
        std::hypot(preview_->point.x - point.x, preview_->point.y - point.y) * canvas_.zoom() <
            dragThreshold) {
        take(Readings(preview_->readings));
        return;
    }
    enqueue(dotAt(point), [take, read = readerAt(point)] {
        return [=](const Outliner& outliner, const LabelStyle& style) {
            return std::bind_front(take, read(outliner, style));
        };
    });
}

void ClickLabeller::snapDrag(const Box& rough) {
    canvas_.select(0);
    enqueue(rough, [this, rough, image = image_, level = level(), active = activeClass_,
                    known = guessesClass_ ? ClassId() : activeClass_] {
        return [=, this](const Outliner& outliner, const LabelStyle& style) {
            return [=, this, snapped = snap(outliner, style, rough, known, level)] {
                if (snapped) {
                    addLabel(image, *snapped, active, centreOf(snapped->box));
                } else {
                    editor_.add({.image = image, .classId = classOf({}, active), .box = rough});
                }
            };
        };
    });
}

void ClickLabeller::clickPart(const Click& click) {
    enqueue(dotAt(click.point),
            [this, click, image = image_, level = level(), selected = canvas_.selection()]() -> Work {
                const std::int64_t key = selected != 0 ? selected : last_.value;
                const OverlayBox* target = image == image_ ? findBox(canvas_.boxes(), key) : nullptr;
                if (target == nullptr) {
                    return nullptr;
                }
                std::vector<Click> clicks =
                    key == last_.value ? lastClicks_ : std::vector{Click{centreOf(target->box)}};
                clicks.push_back(click);
                return [=, this, before = target->box](const Outliner& outliner, const LabelStyle& style) {
                    return [=, this, box = refine(outliner, style, before, clicks, level)] {
                        if (!box) {
                            document_.notices().post(
                                {.text = tr("SAM finds no outline that fits all of these clicks.")});
                        } else if (image == image_) {
                            const BoxKeys keys = placeBoxes(tr("Refine box"), {{key, {before, *box}}});
                            last_ = {*keys.rbegin()};
                            lastClicks_ = clicks;
                        }
                    };
                };
            });
}

void ClickLabeller::tightenSelection() {
    if (!canvas_.isEditable() || canvas_.selected().empty()) {
        return;
    }
    segmenter_.start();
    std::map<std::int64_t, Label> labels = editor_.boxesOf(canvas_.selected());
    std::erase_if(labels, [](const auto& keyed) { return keyed.second.crowd; });
    // What is done stays so while the next region is encoded.
    const auto moves = std::make_shared<Moves>();
    enqueue({}, [=, this, image = image_, level = level()] {
        return [=, this](const Outliner& outliner, const LabelStyle& style) {
            for (const auto& [key, label] : labels) {
                if (!moves->contains(key)) {
                    const Reading reading =
                        snap(outliner, style, label.box, label.classId, level).value_or(Reading{label.box});
                    moves->emplace(key, std::pair(label.box, reading.box));
                }
            }
            return [=, this] {
                if (image == image_) {
                    placeBoxes(tr("Tighten boxes"), *moves);
                }
            };
        };
    });
}

BoxKeys ClickLabeller::placeBoxes(const QString& description, const Moves& moves) {
    const bool wasSelected =
        std::ranges::any_of(canvas_.selected(), [&](std::int64_t key) { return moves.contains(key); });
    BoxKeys keys = editor_.change(
        description, {std::from_range, moves | std::views::keys}, [&](std::int64_t key, Label& label) {
            // An edit that was made meanwhile stands.
            if (const auto& [before, after] = moves.at(key); label.box == before && after != before) {
                label.box = after;
                label.placedBy = Placer::Segmenter;
            }
        });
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
        return;
    }
    // A model's help keeps the image out of val, as an accepted suggestion does.
    const LabelId added =
        editor_.add({.image = image,
                     .classId = classOf(reading, active),
                     .box = reading.box,
                     .origin = reading.fromDetector ? LabelOrigin::Accepted : LabelOrigin::Drawn,
                     .placedBy = Placer::Segmenter});
    if (image == image_) {
        last_ = added;
        lastClicks_ = {{click}};
    }
}

void ClickLabeller::enqueue(const Box& marker, Begin begin) {
    awaitsEncoding_ = awaitsEncoding_ && !gestures_.empty();
    gestures_.push_back({image_, marker, std::move(begin)});
    goOn();
}

void ClickLabeller::goOn() {
    if (isFinishing_) {
        return;
    }
    while (segmenter_.segmenting() && !prompting_.isRunning() && !gestures_.empty() && !awaitsEncoding_ &&
           !document_.isBusy()) {
        const Gesture& first = gestures_.front();
        if (const Work work = document_.image(first.image) != nullptr ? first.begin() : nullptr) {
            run(first.image, work, true);
        } else {
            gestures_.pop_front();
        }
    }
    if (const auto point = canvas_.promptPoint();
        point && image_ && previewIsDue_ && !prompting_.isRunning() && gestures_.empty()) {
        previewIsDue_ = false;
        run(image_, previewAt(toPoint(*point)), false);
    }
    show();
}

ClickLabeller::Work ClickLabeller::previewAt(Point point) {
    return [this, point, image = image_, read = readerAt(point)](const Outliner& outliner,
                                                                 const LabelStyle& style) -> Finish {
        try {
            return [=, this, readings = read(outliner, style)] { takePreview(image, {point, readings}); };
        } catch (const NotEncoded& missing) {
            // The whole image gives a first idea meanwhile.
            return [=, this, region = missing.region,
                    readings = readClickIn(outliner, style, point, Box::covering(outliner.image()))] {
                takePreview(image, {point, readings, false});
                await(image, region);
            };
        }
    };
}

void ClickLabeller::await(ImageId image, const Box& region) {
    if (const ImageRecord* record = document_.image(image)) {
        awaitsEncoding_ = true;
        segmenter_.encodeNow(*record, region);
    }
}

void ClickLabeller::run(ImageId image, const Work& work, bool isGesture) {
    using Outcome = std::expected<Finish, Box>;
    prompting_.start(
        [work, source = segmenter_.sourceOf(*document_.image(image)), segmenting = segmenter_.segmenting(),
         style = segmenter_.style()](const Task::Context&) -> Outcome {
            try {
                return work(segmenting->quickOutlinerOf(source), *style);
            } catch (const NotEncoded& missing) {
                return std::unexpected(missing.region);
            }
        },
        [this, image, isGesture](const JobResult<Outcome>& result) {
            awaitsEncoding_ = false;
            if (result.value && !*result.value) {
                preview_.reset();
                await(image, result.value->error());
            } else if (!isGesture) {
                // The canvas already says why an image cannot be read.
                if (result.value) {
                    (**result.value)();
                }
            } else if (!document_.isBusy()) {
                gestures_.pop_front();
                const QScopedValueRollback finishing(isFinishing_, true);
                if (document_.notices().succeeded(result)) {
                    (**result.value)();
                }
            }
            goOn();
        });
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
    for (const Gesture& gesture : gestures_) {
        if (gesture.image == image_ && gesture.marker != Box()) {
            boxes.push_back(
                {.box = gesture.marker, .colour = document_.classColour(activeClass_), .line = Qt::DotLine});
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
    canvas_.setWaiting(awaitsEncoding_ || (segmenter_.loadTask().isRunning() && (on_ || !gestures_.empty())));
}

} // namespace boxwright
