#pragma once

#include "studio/images/filter_panel.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QLabel>
#include <QStackedWidget>

namespace boxwright {

/// The project at a glance: filters, thumbnails with their boxes, and counts.
class ImagesPage : public QStackedWidget {
    Q_OBJECT

public:
    ImagesPage(Document& document, ImageListModel& images);

    void clearFilter() { filter_->clear(); }

Q_SIGNALS:
    void imageOpened(boxwright::ImageId id);
    void addImagesRequested();
    void importRequested();

private:
    QWidget* makeCentre();
    void addSelectionActions();
    void refresh();

    Document& document_;
    ImageListModel& images_;
    FilterPanel* filter_;
    ThumbnailGrid* grid_ = new ThumbnailGrid;
    QLabel* count_;
};

} // namespace boxwright
