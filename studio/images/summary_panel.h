#pragma once

#include "studio/document/document.h"

#include <QLabel>
#include <QTreeWidget>

namespace boxwright {

/// Counts the project's images by split and state and its boxes by class, and warns of what would hinder
/// training.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showClasses(const std::map<ClassId, int>& counts);

    Document& document_;
    Task counting_{Lane::Reading};
    QTreeWidget* splits_;
    QTreeWidget* classes_;
    QLabel* warnings_;
};

} // namespace boxwright
