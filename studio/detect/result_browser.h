#pragma once

#include "studio/detect/detect_session.h"

#include <QComboBox>
#include <QPushButton>

namespace boxwright {

class ThumbnailGrid;

/// A search's results as thumbnails, which can be sorted, filtered and added to the project. Rows are those
/// of the session.
class ResultBrowser : public QWidget {
    Q_OBJECT

public:
    ResultBrowser(Document& document, DetectSession& session);

    /// −1 when there is none.
    [[nodiscard]] int currentRow() const;

    [[nodiscard]] ThumbnailGrid& grid() const { return *grid_; }

Q_SIGNALS:
    void currentChanged();

private:
    class Arrangement;

    void listFilters();
    void rearrange();
    /// While the last result is the one in view, the view follows the search.
    void followSearch(int firstNewRow);
    void updateButtons();
    void add(const std::vector<int>& shownRows);

    Document& document_;
    DetectSession& session_;
    Arrangement* arrangement_;
    QComboBox* filter_ = new QComboBox;
    QComboBox* order_ = new QComboBox;
    ThumbnailGrid* grid_;
    QPushButton* addSelected_ = new QPushButton;
    QPushButton* addShown_ = new QPushButton;
};

} // namespace boxwright
