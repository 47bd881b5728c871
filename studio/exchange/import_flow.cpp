#include "studio/exchange/import_flow.h"

#include "core/formats/common/file_search.h"
#include "core/jobs/data/rescan_job.h"
#include "studio/exchange/import_dialog.h"
#include "studio/exchange/video_dialog.h"

#include <QFileDialog>

#include <ranges>

namespace boxwright {
namespace {

Document::BulkResult resultOf(const RescanReport& report) {
    return {report.revision, Notice::reporting(describe(report), report.problems)};
}

} // namespace

void ImportFlow::importPaths(const QStringList& paths,
                             std::optional<StoredSuggestion::Origin> asSuggestions) {
    if (paths.isEmpty() || dialog_ || !document_.notices().isFreeOrSayWhyNot(reading_) ||
        !document_.mayEditOrSayWhyNot()) {
        return;
    }
    const std::optional<VideoOptions> video =
        std::ranges::any_of(paths, isVideoFile) ? askForVideoOptions(window_) : VideoOptions();
    if (!video) {
        return;
    }
    reading_.start(
        [options = ImportOptions{.paths = paths,
                                 .video = *video,
                                 .project = document_.folder(),
                                 .asSuggestions = asSuggestions}](const Task::Context& context) {
            return std::make_shared<ImportSources>(
                readForImport(options, context.stop(), context.onProgress()));
        },
        [this](const JobResult<std::shared_ptr<ImportSources>>& read) {
            if (document_.notices().succeeded(read)) {
                (*read.value)->hasLabels() ? preview(*read.value) : commit(*read.value);
            }
        });
}

void ImportFlow::preview(const std::shared_ptr<ImportSources>& sources) {
    auto* dialog = new ImportDialog(document_, sources, &window_);
    dialog_.reset(dialog);
    connect(dialog, &QDialog::finished, this, [this, dialog, sources](int answer) {
        dialog_.release()->deleteLater();
        if (answer == QDialog::Accepted) {
            sources->options = dialog->options();
            commit(sources);
        }
    });
    dialog->open();
}

void ImportFlow::commit(const std::shared_ptr<ImportSources>& sources) {
    document_.editInBulk(tr("Import"), [sources](const EditLock& lock, const Task::Context& context) {
        const ImportReport report =
            importInto(lock, std::move(*sources), context.stop(), context.onProgress());
        Document::BulkResult result{report.revision, Notice::reporting(describe(report), report.problems)};
        if (!report.conflicts.empty()) {
            result.singledOut = {tr("Conflicts"), {std::from_range, report.conflicts | std::views::keys}};
        }
        return result;
    });
}

void ImportFlow::rescanFolders() {
    document_.editInBulk(tr("Rescan"), [](const EditLock& lock, const Task::Context& context) {
        return resultOf(rescan(lock, context.stop(), context.onProgress()));
    });
}

void ImportFlow::addImages() {
    if (const QString folder =
            QFileDialog::getExistingDirectory(&window_, tr("Add a folder of images, with any labels"));
        !folder.isEmpty()) {
        importPaths({folder});
    }
}

void ImportFlow::addVideos() {
    const QStringList files = QFileDialog::getOpenFileNames(
        &window_, tr("Add video"), {}, tr("Videos (*.%1)").arg(videoExtensions().join(" *.")));
    if (!files.isEmpty()) {
        importPaths(files);
    }
}

QStringList ImportFlow::askForLabelFiles(const QString& title) {
    return QFileDialog::getOpenFileNames(
        &window_, title, {},
        tr("Label and zip files (*.%1);;All files (*)").arg(labelExtensions().join(" *.")));
}

void ImportFlow::mergeProject() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("Choose the other project's folder"));
    if (folder.isEmpty()) {
        return;
    }
    if (const auto other = runJob([&] { return Project::open(folder).folder(); });
        document_.notices().succeeded(other)) {
        importPaths({*other.value});
    }
}

void ImportFlow::relinkImages() {
    if (const QString folder = QFileDialog::getExistingDirectory(
            &window_, tr("Choose the folder that the images have moved to"));
        !folder.isEmpty()) {
        document_.editInBulk(tr("Relink"), [folder](const EditLock& lock, const Task::Context& context) {
            return resultOf(relink(lock, folder, context.stop(), context.onProgress()));
        });
    }
}

} // namespace boxwright
