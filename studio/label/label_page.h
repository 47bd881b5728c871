#pragma once

#include "studio/document/image_list_model.h"
#include "studio/label/class_panel.h"
#include "studio/label/image_editor.h"
#include "studio/window/canvas_bar.h"

#include <QListView>
#include <QPushButton>
#include <QStackedWidget>

namespace boxwright {

/// Where boxes are drawn: the image list, the canvas, the classes and this image's boxes.
class LabelPage : public QStackedWidget {
    Q_OBJECT

public:
    LabelPage(Document& document, ImageListModel& images);

    /// The image must be in the list.
    void open(ImageId id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeColumns();
    void addKeys();
    void connectCanvas();
    void followList();
    void openRow(int row);
    void showImage();
    void showLabels();
    void showState();
    void selectInList(std::int64_t key);
    void finishImage();

    Document& document_;
    ImageListModel& images_;
    ImageEditor editor_;
    QListView* list_ = new QListView;
    Canvas* canvas_ = new Canvas;
    ClassPanel* classes_;
    QTreeWidget* boxes_;
    CanvasBar* bar_;
    QPushButton* reopen_;
    QPushButton* done_;
};

} // namespace boxwright
