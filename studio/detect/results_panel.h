#pragma once

#include "studio/detect/detect_session.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace boxwright {

class FractionSlider;

/// The confidence, how many of each class it leaves, and saving.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    /// Offers to save into a folder whose name starts with `folderStem`.
    ResultsPanel(DetectSession& session, QString folderStem);

    /// The result in view, or −1.
    void setRow(int row);

private:
    void refresh();
    void showCounts();
    void askWhereToSave();
    [[nodiscard]] std::set<DetectionOutput> chosenOutputs() const;

    DetectSession& session_;
    QString folderStem_;
    int row_ = -1;
    FractionSlider* confidence_;
    QPushButton* useOwn_;
    QTreeWidget* counts_;
    std::map<DetectionOutput, QCheckBox*> outputs_;
    QPushButton* save_;
};

} // namespace boxwright
