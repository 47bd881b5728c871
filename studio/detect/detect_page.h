#pragma once

#include "studio/detect/detect_session.h"
#include "studio/document/run_watcher.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace boxwright {

class Canvas;
class CanvasBar;
class EmptyState;
class ModelChooser;
class PictureReader;
class ResultBrowser;
class ResultsPanel;

/// Runs a model on images and videos that need not be in the project.
class DetectPage : public QWidget {
    Q_OBJECT

public:
    DetectPage(Document& document, const RunWatcher& runs);

    /// Images, videos and folders of either.
    void detectIn(const QStringList& paths);
    std::vector<Task*> tasks() { return {&session_.searching(), &session_.saving()}; }

Q_SIGNALS:
    void exportRequested(boxwright::RunId run);

private:
    QWidget* makeLeftPanel();
    void askForFiles();
    void askForFolder();
    void updateControls();

    void loadCurrent();
    void showBoxes();

    Document& document_;
    DetectSession session_{document_};
    QStringList inputs_;
    Task loading_{Lane::Decoding};
    /// Used by one job of `loading_` at a time.
    std::shared_ptr<PictureReader> pictures_;
    /// The row whose picture is on the canvas, or −1.
    int shown_ = -1;

    ModelChooser* model_;
    QPushButton* export_;
    QPushButton* files_;
    QPushButton* folder_;
    QPushButton* stop_;
    ResultBrowser* browser_;
    QLabel* summary_;
    QStackedWidget* centre_ = new QStackedWidget;
    EmptyState* empty_;
    Canvas* canvas_;
    CanvasBar* bar_;
    ResultsPanel* results_;
};

} // namespace boxwright
