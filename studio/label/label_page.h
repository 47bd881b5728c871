#pragma once

#include "studio/assist/learner.h"
#include "studio/images/image_list_model.h"
#include "studio/label/box_list.h"
#include "studio/label/class_panel.h"
#include "studio/label/history_panel.h"
#include "widgets/canvas/canvas_bar.h"

#include <QListView>
#include <QPushButton>
#include <QStackedWidget>

namespace boxwright {

class ClickLabeller;
class ClickPanel;

/// Where boxes are drawn: the image list and the model, the canvas, the classes and this image's boxes.
class LabelPage : public QStackedWidget {
    Q_OBJECT

public:
    LabelPage(Document& document, ImageListModel& images, Assistant& assistant, Learner& learner,
              SegmenterSession& segmenter);
    ~LabelPage() override;

    /// The image must be in the list. It selects the label, if one is named.
    void open(ImageId id, LabelId label = {});
    /// Makes it the first image to open, if the list has it once the project has loaded.
    void startAt(ImageId id) { wanted_ = id; }
    [[nodiscard]] ImageId lastImage() const {
        return wanted_ || editor_.image() == nullptr ? wanted_ : editor_.image()->id;
    }
    /// Of the open image in the list, or −1.
    [[nodiscard]] int row() const { return list_->currentIndex().row(); }

    /// Whether Click to box is on.
    [[nodiscard]] bool clicks() const;
    void setClicks(bool clicks);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addKeys();
    QWidget* makeColumns(Learner& learner);
    void connectCanvas();
    void followList();
    void openRow(int row);
    void showImage();
    void askForSuggestions();
    void encodeAhead();
    /// The open image and the next few.
    [[nodiscard]] std::vector<ImageId> upcoming() const;
    void showBoxes();
    void showState();
    void drawInMiddle();
    void repeatPrevious();
    void finishImage();
    void acceptAndFinishImage();
    void goOn();
    void withdrawQuestion();

    Document& document_;
    ImageListModel& images_;
    Assistant& assistant_;
    SegmenterSession& segmenter_;
    ImageEditor editor_;
    ImageId wanted_;
    /// While a second Enter would confirm the open image as empty, the notice that says so.
    QString question_;
    QListView* list_ = new QListView;
    Canvas* canvas_ = new Canvas;
    ClassPanel* classes_;
    BoxList* boxes_;
    HistoryPanel* history_;
    CanvasBar* bar_;
    ClickLabeller* labeller_;
    ClickPanel* clickPanel_;
    QPushButton* reopen_;
    QPushButton* done_;
};

} // namespace boxwright
