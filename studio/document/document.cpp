#include "studio/document/document.h"

#include "widgets/theme/theme.h"

namespace boxwright {
namespace {

Document::BulkEdit asBulkEdit(const std::function<void(Changeset&, const std::stop_token&)>& change) {
    return [change](const EditLock& lock, const Task::Context& context) {
        const Project project = Project::open(lock.projectFolder());
        Changeset changes(project, lock);
        change(changes, context.stop());
        return Document::BulkResult{changes.commit()};
    };
}

} // namespace

Notice Notice::reporting(const QString& text, const std::vector<Problem>& problems) {
    if (problems.empty()) {
        return {.text = text};
    }
    return {Kind::Warning,
            text + ' ' + Document::tr("%Ln problem(s) found.", nullptr, static_cast<int>(problems.size())),
            problems};
}

Document::Contents Document::Contents::read(const Project& project) {
    const Revision revision = project.revision();
    return {revision, project.images(revision), project.classes(revision)};
}

Document::Document(const QString& path, QObject* parent) : QObject(parent), project_(Project::open(path)) {
    const auto locked = runJob([this] { return std::make_shared<const EditLock>(folder()); });
    lock_ = locked.value.value_or(nullptr);
    readOnlyReason_ = locked.error;
    contents_ = Contents::read(project_);
    connect(&bulkTask_, &Task::runningChanged, this, &Document::changed);
}

const ImageRecord* Document::image(ImageId id) const {
    const auto found = std::ranges::lower_bound(images(), id, {}, &ImageRecord::id);
    return found != images().end() && found->id == id ? &*found : nullptr;
}

QString Document::className(ClassId id) const {
    const auto found = std::ranges::find(classes(), id, &ClassRecord::id);
    return found == classes().end() ? QString() : found->name;
}

QColor Document::classColour(ClassId id) {
    return categoryColour(static_cast<int>(std::max<std::int64_t>(0, id.value - 1)));
}

std::vector<Label> Document::labelsOf(ImageId id) {
    return withProject([id](const Project& project) { return project.labelsOf(id); });
}

void Document::reportError(const QString& text) {
    Q_EMIT noticed({Notice::Kind::Error, text});
}

bool Document::mayEditOrSayWhyNot() {
    if (!canEdit()) {
        reportError(lock_ ? tr("Wait until the running job has finished.") : readOnlyReason_);
    }
    return canEdit();
}

std::function<void(Revision)> Document::recordingNewStep(const QString& description, bool bulk) {
    return [=, this](Revision revision) {
        undoable_.push_back({revision, description, bulk});
        redoable_.clear();
    };
}

bool Document::edit(const QString& description, const std::function<void(Changeset&)>& change) {
    return commit(change, recordingNewStep(description, false)).has_value();
}

void Document::editInBulk(const QString& description, const BulkEdit& job) {
    commitInBulk(job, recordingNewStep(description, true));
}

void Document::editImages(const QString& description, const std::vector<ImageId>& ids,
                          const std::function<void(Changeset&, ImageId)>& change) {
    editInBulk(description, asBulkEdit([ids, change](Changeset& changes, const std::stop_token& stop) {
                   for (const ImageId id : ids) {
                       throwIfStopped(stop);
                       change(changes, id);
                   }
               }));
}

void Document::revertLast(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return;
    }
    const Step step = from.back();
    const auto record = [step, &from, &to](Revision inverse) {
        from.pop_back();
        to.push_back({inverse, step.description, step.bulk});
    };
    const auto revert = [step](Changeset& changes, const std::stop_token& /*stop*/ = {}) {
        changes.revert(step.revision);
    };
    if (step.bulk) {
        commitInBulk(asBulkEdit(revert), record);
    } else if (const auto images = commit(revert, record); images && !images->empty()) {
        Q_EMIT revisited(images->front());
    }
}

std::optional<std::vector<ImageId>> Document::commit(const std::function<void(Changeset&)>& change,
                                                     const std::function<void(Revision)>& record) {
    if (!mayEditOrSayWhyNot()) {
        return std::nullopt;
    }
    const JobResult<Revision> written = runJob([&] {
        Changeset changes(project_, *lock_);
        change(changes);
        return changes.commit();
    });
    if (!written.value) {
        reportError(tr("The change was not saved. %1").arg(written.error));
        return std::nullopt;
    }
    contents_.revision = *written.value;
    record(contents_.revision);

    const std::vector<ClassRecord> classesBefore = classes();
    std::vector<ImageId> ids = withProject([this](const Project& project) {
        contents_.classes = project.classes();
        std::vector<ImageId> touched = project.imagesChangedBy(contents_.revision);
        for (const ImageId id : touched) {
            *std::ranges::lower_bound(contents_.images, id, {}, &ImageRecord::id) = project.image(id).value();
        }
        return touched;
    });
    if (classes() != classesBefore) {
        Q_EMIT classesChanged();
    }
    for (const ImageId id : ids) {
        Q_EMIT imageChanged(id);
    }
    Q_EMIT changed();
    return ids;
}

void Document::commitInBulk(const BulkEdit& job, const std::function<void(Revision)>& record) {
    if (!mayEditOrSayWhyNot()) {
        return;
    }
    bulkTask_.start(
        [job, lock = lock_](const Task::Context& context) {
            BulkResult result = job(*lock, context);
            return std::pair(std::move(result), Contents::read(Project::open(lock->projectFolder())));
        },
        [this, record](JobResult<std::pair<BulkResult, Contents>> finished) {
            if (finished.status == JobStatus::Failed) {
                reportError(finished.error);
            }
            if (!finished.value) {
                return;
            }
            auto& [result, contents] = *finished.value;
            if (result.revision) {
                record(result.revision);
                contents_ = std::move(contents);
                Q_EMIT reloaded();
                Q_EMIT changed();
            }
            if (result.notice) {
                Q_EMIT noticed(*result.notice);
            }
        });
}

} // namespace boxwright
