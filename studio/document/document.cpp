#include "studio/document/document.h"

#include "core/jobs/data/survey_job.h"
#include "core/jobs/data/upgrade_job.h"
#include "widgets/theme/theme.h"

namespace boxwright {
namespace {

/// Enough to fill a window, and quick to read.
constexpr int firstImages = 200;

Catalogue readCatalogue(const Project& project) {
    finishUpgrade(project);
    return Catalogue::read(project);
}

Document::BulkEdit asBulkEdit(const std::function<void(Changeset&, const std::stop_token&)>& change,
                              const std::optional<Notice>& notice = {}) {
    return [change, notice](const EditLock& lock, const Task::Context& context) {
        const Project project = Project::open(lock.projectFolder());
        Changeset changes(project, lock);
        change(changes, context.stop());
        return Document::BulkResult{changes.commit(), notice};
    };
}

auto onEach(const std::vector<ImageId>& ids, const std::function<void(Changeset&, ImageId)>& change) {
    return [ids, change](Changeset& changes, const std::stop_token& stop) {
        for (const ImageId id : ids) {
            throwIfStopped(stop);
            change(changes, id);
        }
    };
}

} // namespace

QColor colourOf(const ClassRecord& record) {
    return record.colour ? QColor::fromRgb(*record.colour)
                         : categoryColour(static_cast<int>(std::max<std::int64_t>(0, record.id.value - 1)));
}

Document::Document(const QString& path, Notices& notices)
    : notices_(notices), project_(Project::open(path)), contents_(Catalogue()) {
    readOnlyReason_ = project_.database().readOnlyReason();
    if (readOnlyReason_.isEmpty()) {
        const auto locked = runJob([this] { return std::make_shared<const EditLock>(folder()); });
        lock_ = locked.value.value_or(nullptr);
        readOnlyReason_ = locked.error;
    }
    connect(&bulkTask_, &Task::runningChanged, this, &Document::changed);
    connect(&files_, &FileWatch::groupsFound, this, &Document::takeGroups);
    connect(&files_, &FileWatch::failed, &notices, &Notices::postError);
    load();
}

void Document::load() {
    contents_ = Contents(Catalogue::readFirst(project_, firstImages));
    if (catalogue().count() < firstImages) {
        take(Contents(readCatalogue(project_)));
        return;
    }
    loading_.start(
        [folder = folder()](const Task::Context&) { return Contents(readCatalogue(Project::open(folder))); },
        [this](JobResult<Contents> read) {
            read.value ? take(std::move(*read.value)) : stopEditing(read.error);
        });
}

void Document::stopEditing(const QString& reason) {
    lock_.reset();
    readOnlyReason_ = reason;
    notices_.postError(reason);
    Q_EMIT changed();
}

void Document::take(Contents contents) {
    splits_.reset();
    contents_ = std::move(contents);
    if (lock_) {
        files_.start(images());
    }

    Q_EMIT reloaded();
    Q_EMIT changed();
}

void Document::takeGroups(const std::vector<ImageGroups>& relations) {

    catalogueToChange().relations = relations;
    Q_EMIT groupsChanged();
}

Catalogue& Document::catalogueToChange() {
    splits_.reset();
    if (contents_.catalogue.use_count() > 1) {
        contents_.catalogue = std::make_shared<Catalogue>(catalogue());
    }
    return *contents_.catalogue;
}

const Splits& Document::splits() {
    return splits_ ? *splits_ : splits_.emplace(catalogue());
}

void Document::setGroupsByFolder(bool groups) {
    if (mayEditOrSayWhyNot()) {
        withProject([groups](const Project& project) {
            project.setGroupsByFolder(groups);
            return groups;
        });
        files_.regroup();
    }
}

const ImageRecord* Document::image(ImageId id) const {
    const std::optional<int> position = catalogue().positionOf(id);
    return position ? &images()[*position] : nullptr;
}

QString Document::className(ClassId id) const {
    const ClassRecord* record = catalogue().find(id);
    return record == nullptr ? QString() : record->name;
}

QColor Document::classColour(ClassId id) const {
    const ClassRecord* record = catalogue().find(id);
    return colourOf(record == nullptr ? ClassRecord{id} : *record);
}

std::vector<Label> Document::labelsOf(ImageId id) {
    return withProject([id](const Project& project) { return project.labelsOf(id); });
}

bool Document::mayEditOrSayWhyNot() {
    if (!canEdit()) {
        notices_.postError(lock_ ? tr("Wait until the running job has finished.") : readOnlyReason_);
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

void Document::editMany(const QString& description, const std::function<void(Changeset&)>& change,
                        const QString& outcome) {
    editInBulk(description,
               asBulkEdit([change](Changeset& changes, const std::stop_token&) { change(changes); },
                          Notice{.text = outcome}));
}

void Document::editImages(const QString& description, const std::vector<ImageId>& ids,
                          const std::function<void(Changeset&, ImageId)>& change) {
    if (!ids.empty()) {
        editInBulk(description, asBulkEdit(onEach(ids, change)));
    }
}

void Document::markDone(const std::vector<ImageId>& ids) {
    std::vector<ImageRecord> withoutSplit;
    for (const ImageId id : ids) {
        if (!image(id)->split) {
            withoutSplit.push_back(*image(id));
        }
    }
    const BulkEdit mark = asBulkEdit(
        onEach(ids, [](Changeset& changes, ImageId id) { changes.setState(id, ImageState::Done); }));
    editInBulk(tr("Mark done"), [withoutSplit, mark](const EditLock& lock, const Task::Context& context) {
        surveyFiles(Project::open(lock.projectFolder()), withoutSplit, context.stop(), context.onProgress());
        return mark(lock, context);
    });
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
        Changeset changes(project_, *lock_, &catalogue());
        change(changes);
        return changes.commit();
    });
    if (!written.value) {
        notices_.postError(tr("The change was not saved. %1").arg(written.error));
        return std::nullopt;
    }
    record(*written.value);

    const std::vector<ClassRecord> classesBefore = classes();
    std::vector<ImageId> ids = withProject([&](const Project& project) {
        std::vector<ImageId> touched = project.imagesChangedBy(*written.value);
        catalogueToChange().update(project, touched);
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
    files_.stop();
    bulkTask_.start(
        [job, lock = lock_](const Task::Context& context) {
            // Even a job that fails may have learned something about the files.
            JobResult<BulkResult> result = runJob([&] { return job(*lock, context); });
            return std::pair(std::move(result),
                             Contents(readCatalogue(Project::open(lock->projectFolder()))));
        },
        [this, record](JobResult<std::pair<JobResult<BulkResult>, Contents>> finished) {
            if (!finished.value) {
                if (finished.status == JobStatus::Failed) {
                    stopEditing(finished.error);
                } else {
                    files_.start(images());
                }
                return;
            }
            auto& [outcome, contents] = *finished.value;
            const BulkResult result = outcome.value.value_or(BulkResult());
            if (result.revision) {
                record(result.revision);
            }
            take(std::move(contents));
            if (outcome.status == JobStatus::Failed) {
                notices_.postError(outcome.error);
            }
            if (result.singledOut) {
                Q_EMIT singledOut(*result.singledOut);
            }
            if (result.notice) {
                notices_.post(*result.notice);
            }
        });
}

} // namespace boxwright
