#pragma once

#include <QLabel>
#include <QTreeWidget>

namespace boxwright {

/// What shows while no project is open: the ways to start, and the recent projects.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    void newRequested();
    void openRequested();
    void sampleRequested();
    void lessonRequested();
    void recentChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* recentHeading_;
    QTreeWidget* recent_;
};

} // namespace boxwright
