#pragma once

#include "studio/document/document.h"
#include "widgets/controls/notice_bar.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace boxwright {

class Workspace;
struct Backup;

/// The menus, the notices, and either the welcome page or one project's workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// These report a failure as a notice, and leave the open project open.
    void openProject(const QString& path);
    void createProject(const QString& folder);
    enum class Then { Stay, LearnYolo };
    /// Makes it first, unless it is there.
    void openSample(const QString& folder, Then then = Then::Stay);
    /// A run in training stops and keeps its checkpoint.
    void closeProject();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditAndViewMenus();
    [[nodiscard]] bool isOpen(const QString& folder) const;
    void updateActions();
    /// `reason` says why the project cannot be opened, if it cannot.
    void offerBackups(const QString& folder, const QString& reason = {});
    void restoreBackup(const QString& folder, const Backup& backup);
    /// Asks first if another host has the lock. `then` follows unless the user declines.
    void takeOver(const QString& folder, const std::function<void()>& then);
    void reopenProject();
    void askForNewProject();
    void askForProject();
    void openDefaultSample(Then then);
    void showNotice(const Notice& notice);

    NoticeBar* notices_ = new NoticeBar;
    QStackedWidget* stack_ = new QStackedWidget;
    QLabel* status_;
    Workspace* workspace_ = nullptr;
    Task makingSample_{Lane::Files};
    QList<QAction*> projectActions_;
    QAction* takeOver_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

} // namespace boxwright
