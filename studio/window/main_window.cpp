#include "studio/window/main_window.h"

#include "core/formats/registry.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/import/sample_job.h"
#include "studio/window/application_menus.h"
#include "studio/window/recent_projects.h"
#include "studio/window/restore_dialog.h"
#include "studio/window/status_line.h"
#include "studio/window/welcome_page.h"
#include "studio/window/workspace.h"
#include "widgets/controls/new_folder.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace boxwright {
namespace {

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : status_(hintLabel()) {
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::newRequested, this, &MainWindow::askForNewProject);
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::askForProject);
    connect(welcome, &WelcomePage::sampleRequested, this, [this] { openDefaultSample(Then::Stay); });
    connect(welcome, &WelcomePage::lessonRequested, this, [this] { openDefaultSample(Then::LearnYolo); });
    connect(welcome, &WelcomePage::recentChosen, this, &MainWindow::openProject);
    stack_->addWidget(welcome);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices_);
    column->addWidget(stack_, 1);

    status_->setWordWrap(false);
    status_->setIndent(8);
    letShrink(*status_);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 14);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(new TaskStatus(makingSample_));
    addFileMenu();
    addEditAndViewMenus();
    updateActions();

    setAcceptDrops(true);
    setWindowIcon(appIcon());
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.95));
    restoreGeometry(QSettings().value("geometry").toByteArray());
}

MainWindow::~MainWindow() {
    delete workspace_;
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(themedIcon("add"), tr("&New project…"), QKeySequence::New, this,
                    &MainWindow::askForNewProject);
    menu->addAction(themedIcon("folder"), tr("&Open…"), QKeySequence::Open, this, &MainWindow::askForProject);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : recentProjects()) {
            recent->addAction(QDir::toNativeSeparators(folder).replace('&', "&&"), this,
                              [this, folder] { openProject(folder); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(themedIcon("sample"), tr("Open the &sample project"), this,
                    [this] { openDefaultSample(Then::Stay); });
    menu->addAction(tr("Learn &YOLOv1 on the sample"), this, [this] { openDefaultSample(Then::LearnYolo); });
    menu->addSeparator();
    projectActions_ << menu->addAction(themedIcon("images"), tr("&Add images…"), Qt::CTRL | Qt::Key_I, this,
                                       [this] { workspace_->imports().addImages(); })
                    << menu->addAction(themedIcon("video"), tr("Add &video…"), this,
                                       [this] { workspace_->imports().addVideos(); })
                    << menu->addAction(tr("Rescan &folders"), Qt::Key_F5, this,
                                       [this] { workspace_->imports().rescanFolders(); })
                    << menu->addAction(tr("Relin&k moved images…"), this,
                                       [this] { workspace_->imports().relinkImages(); })
                    << menu->addAction(tr("&Merge another project…"), this,
                                       [this] { workspace_->imports().mergeProject(); })
                    << menu->addAction(themedIcon("import"), tr("&Import labels or a zip file…"), this,
                                       [this] { workspace_->imports().importFiles(); })
                    << menu->addAction(tr("Import as s&uggestions…"), this,
                                       [this] { workspace_->imports().importSuggestions(); })
                    << menu->addAction(tr("Add a mode&l…"), this,
                                       [this] { workspace_->models().askForModel(); })
                    << menu->addAction(tr("Import &predictions…"), this,
                                       [this] { workspace_->importPredictions(); });
    QMenu* formats = menu->addMenu(themedIcon("export"), tr("&Export labels"));
    for (const QString& format : writableFormats()) {
        formats->addAction(titleOfFormat(format) + "…", this,
                           [this, format] { workspace_->exports().exportLabels(format); });
    }
    projectActions_ << menu->addAction(tr("Export the mo&del…"), this, [this] {
        workspace_->exports().exportModel();
    }) << menu->addAction(tr("Save a repor&t…"), this, [this] { workspace_->saveReport(); });
    menu->addSeparator();
    takeOver_ = menu->addAction(tr("Take over editin&g…"), this, [this] {
        takeOver(workspace_->document().folder(), [this] { reopenProject(); });
    });
    takeOver_->setObjectName("takeOver");
    projectActions_ << formats->menuAction() << menu->addAction(tr("Restore a &backup…"), this, [this] {
        offerBackups(workspace_->document().folder());
    }) << menu->addAction(tr("&Close project"), this, &MainWindow::closeProject);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditAndViewMenus() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    undo_ = menu->addAction(themedIcon("undo"), {}, QKeySequence::Undo, this,
                            [this] { workspace_->document().undo(); });
    redo_ = menu->addAction(themedIcon("redo"), {}, this, [this] { workspace_->document().redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    menu = menuBar()->addMenu(tr("&View"));
    for (int page = 0;
         const QString& title : {tr("&Images"), tr("&Label"), tr("&Train"), tr("&Review"), tr("&Detect")}) {
        projectActions_ << menu->addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + page), this, [this, page] {
            workspace_->showPage(static_cast<Workspace::Page>(page));
        });
        ++page;
    }
    menu->addSeparator();
    addPreferences(*menu);
    addHelp(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::updateActions() {
    const Document* document = workspace_ == nullptr ? nullptr : &workspace_->document();
    for (QAction* action : std::as_const(projectActions_)) {
        action->setEnabled(document != nullptr);
    }
    takeOver_->setEnabled(document != nullptr && !document->readOnlyReason().isEmpty());
    const bool editable = document != nullptr && document->canEdit();
    const QString toUndo = editable ? document->undoText() : QString();
    const QString toRedo = editable ? document->redoText() : QString();
    undo_->setEnabled(!toUndo.isEmpty());
    undo_->setText(toUndo.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(toUndo));
    redo_->setEnabled(!toRedo.isEmpty());
    redo_->setText(toRedo.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(toRedo));

    const QString folder = document == nullptr ? QString() : document->folder();
    const QString name = QDir(folder).dirName();
    setWindowTitle(document == nullptr                    ? QString()
                   : document->readOnlyReason().isEmpty() ? name
                                                          : tr("%1 (read-only)").arg(name));
    status_->setText(QDir::toNativeSeparators(folder));
}

bool MainWindow::isOpen(const QString& folder) const {
    return workspace_ != nullptr && QDir(workspace_->document().folder()) == QDir(folder);
}

void MainWindow::openProject(const QString& path) {
    const QString named = QFileInfo(path).isFile() ? QFileInfo(path).path() : path;
    bool isDamaged = !Project::exists(named);
    const auto opened = runJob([&] {
        try {
            const QString folder = Project::open(path).folder();
            return isOpen(folder) ? workspace_ : new Workspace(folder, *statusBar());
        } catch (const Damaged&) {
            isDamaged = true;
            throw;
        }
    });
    if (!opened.value) {
        showNotice({Notice::Kind::Error, opened.error});
        if (isDamaged && !listBackups(named).empty()) {
            offerBackups(named, opened.error);
        }
        return;
    }
    if (*opened.value == workspace_) {
        return;
    }
    closeProject();
    workspace_ = *opened.value;
    stack_->setCurrentIndex(stack_->addWidget(workspace_));
    const Document& document = workspace_->document();
    connect(&document.notices(), &Notices::posted, this, &MainWindow::showNotice);
    connect(&document.notices(), &Notices::withdrawn, this, [this](const QString& text) {
        if (notices_->text() == text) {
            notices_->hide();
        }
    });
    connect(&document, &Document::changed, this, &MainWindow::updateActions);
    rememberProject(document.folder());
    qInfo().noquote() << "Opened" << document.folder();
    updateActions();
    if (!document.readOnlyReason().isEmpty()) {
        showNotice({Notice::Kind::Warning,
                    tr("%1 The project is open for reading only.").arg(document.readOnlyReason())});
    }
}

void MainWindow::offerBackups(const QString& folder, const QString& reason) {
    auto* dialog = new RestoreDialog(folder, reason, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, folder, dialog] {
        takeOver(folder, [this, folder, backup = dialog->chosen()] { restoreBackup(folder, backup); });
    });
    dialog->open();
}

void MainWindow::restoreBackup(const QString& folder, const Backup& backup) {
    if (isOpen(folder)) {
        closeProject();
        // Every job must let go of the database, and a run writes its checkpoint first.
        finishBackgroundWork();
    }
    const std::optional<QString> failure = attempt([&] { restoreKeepingModels(EditLock(folder), backup); });
    openProject(folder);
    if (failure) {
        showNotice({Notice::Kind::Error, *failure});
    } else if (isOpen(folder)) {
        const QString time = locale().toString(backup.time.toLocalTime(), QLocale::ShortFormat);
        showNotice({.text = tr("Restored the backup of %1.").arg(time)});
    }
}

void MainWindow::takeOver(const QString& folder, const std::function<void()>& then) {
    const auto goOn = [folder, then] {
        EditLock::takeOver(folder);
        then();
    };
    const QString host = EditLock::otherHostEditing(folder);
    if (host.isEmpty()) {
        goOn();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Take over editing"),
                                     tr("A Boxwright on %1 has locked this project. If it is still running, "
                                        "it can save no more edits once "
                                        "you take over.")
                                         .arg(host),
                                     QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = question->addButton(tr("Take over"), QMessageBox::AcceptRole);
    confirm->setObjectName("confirmTakeOver");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, goOn);
    question->open();
}

void MainWindow::reopenProject() {
    const QString folder = workspace_->document().folder();
    closeProject();
    // A job's connection that could only read would hold the new ones to reading too.
    finishBackgroundWork();
    openProject(folder);
}

void MainWindow::createProject(const QString& folder) {
    const auto created = runJob([&] { return Project::create(folder).folder(); });
    if (created.value) {
        openProject(*created.value);
    } else {
        showNotice({Notice::Kind::Error, created.error});
    }
}

void MainWindow::openSample(const QString& folder, Then then) {
    if (makingSample_.isRunning()) {
        return;
    }
    if (Project::exists(folder)) {
        openProject(folder);
        if (then == Then::LearnYolo && isOpen(folder)) {
            workspace_->learnYolo();
        }
        return;
    }
    showNotice({.text = tr("Drawing the sample project's scenes…")});
    makingSample_.start(
        [folder](const Task::Context& context) {
            return makeSampleProject({.project = folder}, context.stop(), context.onProgress());
        },
        [this, folder, then](const JobResult<ImportReport>& result) {
            notices_->hide();
            // Closing the open project would pull it from under its dialog.
            if (result.value && workspace_ != nullptr && QApplication::activeModalWidget() != nullptr) {
                showNotice({.text = tr("The sample project is ready. Open it from the File menu.")});
            } else if (result.value) {
                openSample(folder, then);
                if (then == Then::Stay) {
                    showNotice({.text = tr("Most of these scenes are labelled. Go to Train and press Start "
                                           "training, or draw on the rest under Label.")});
                }
            } else if (result.status == JobStatus::Failed) {
                showNotice({Notice::Kind::Error, result.error});
            }
        });
}

void MainWindow::closeProject() {
    if (workspace_ != nullptr) {
        workspace_->leaveBookmark();
    }
    delete std::exchange(workspace_, nullptr);
    notices_->hide();
    updateActions();
}

void MainWindow::askForNewProject() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString folder =
        askForNewFolder(*this, tr("Name the new project's folder"), documents.filePath(tr("My project")));
    if (!folder.isEmpty()) {
        createProject(folder);
    }
}

void MainWindow::askForProject() {
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a project's folder"));
        !folder.isEmpty()) {
        openProject(folder);
    }
}

void MainWindow::openDefaultSample(Then then) {
    openSample(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/Sample", then);
}

void MainWindow::showNotice(const Notice& notice) {
    constexpr std::array kinds{NoticeBar::Kind::Info, NoticeBar::Kind::Warning, NoticeBar::Kind::Error};
    QStringList details;
    for (const Problem& problem : notice.problems) {
        details.append(describe(problem));
    }
    if (notice.kind != Notice::Kind::Info) {
        qInfo().noquote() << (QStringList{notice.text} + details.mid(0, 20)).join("\n  ");
    }
    notices_->showNotice(kinds.at(static_cast<std::size_t>(notice.kind)), notice.text, details);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    QSettings().setValue("geometry", saveGeometry());
    makingSample_.stop();
    closeProject();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the originals.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = localPaths(*event->mimeData());
    if (paths.size() == 1 && QFileInfo(paths.front()).isDir() && Project::exists(paths.front()) &&
        !isOpen(paths.front())) {
        openProject(paths.front());
        return;
    }
    // Later, because a dialog inside the drop would freeze the program that the files came from.
    QMetaObject::invokeMethod(
        this,
        [this, paths] {
            if (workspace_ == nullptr) {
                askForNewProject();
            }
            if (workspace_ != nullptr) {
                workspace_->takeDropped(paths);
            }
        },
        Qt::QueuedConnection);
}

} // namespace boxwright
