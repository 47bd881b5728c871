#pragma once

#include "core/project/changeset.h"
#include "core/project/image_query.h"
#include "core/project/splitting.h"
#include "studio/document/file_watch.h"
#include "studio/document/notices.h"

#include <QColor>

namespace boxwright {

QColor colourOf(const ClassRecord& record);

/// An open project, for the GUI thread: its catalogue in memory, and every edit with its undo.
/// Nothing here throws but the constructor; failures come as notices.
class Document : public QObject {
    Q_OBJECT

public:
    struct BulkResult {
        /// None when nothing changed.
        Revision revision;
        std::optional<Notice> notice;
        /// Images that the user should now look at.
        std::optional<ImageFilter::Shortlist> singledOut;
    };
    /// Runs on another thread, so it captures values only.
    using BulkEdit = std::function<BulkResult(const EditLock&, const Task::Context&)>;

    /// When another process is editing the project, or it cannot be written, it opens read-only. Of a large
    /// project, it has only the first images until `reloaded`.
    Document(const QString& path, Notices& notices);

    [[nodiscard]] const QString& folder() const { return project_.folder(); }
    /// Empty when this document holds the right to edit.
    [[nodiscard]] const QString& readOnlyReason() const { return readOnlyReason_; }
    /// While it loads, and while a bulk edit runs.
    [[nodiscard]] bool isBusy() const { return loading_.isRunning() || bulkTask_.isRunning(); }
    [[nodiscard]] bool canEdit() const { return lock_ && !isBusy(); }
    bool mayEditOrSayWhyNot();

    [[nodiscard]] Revision revision() const { return catalogue().revision; }

    [[nodiscard]] const Catalogue& catalogue() const { return *contents_.catalogue; }
    /// For another thread. Later edits leave it as it is.
    [[nodiscard]] std::shared_ptr<const Catalogue> snapshot() const { return contents_.catalogue; }
    [[nodiscard]] const NameIndex& names() const { return contents_.names; }
    /// In order of id.
    [[nodiscard]] const std::vector<ImageRecord>& images() const { return catalogue().images; }
    [[nodiscard]] const std::vector<ClassRecord>& classes() const { return catalogue().classes; }
    /// Null when it is not in the project.
    [[nodiscard]] const ImageRecord* image(ImageId id) const;
    [[nodiscard]] QString className(ClassId id) const;
    [[nodiscard]] QColor classColour(ClassId id) const;
    /// Of the catalogue as it stands.
    [[nodiscard]] const Splits& splits();
    [[nodiscard]] std::vector<Label> labelsOf(ImageId id);

    /// Makes a small call on the project, and gives a default value if that fails.
    template <class Call>
    auto withProject(const Call& call) {
        auto result = runJob([&] { return call(project_); });
        if (!result.value) {
            notices_.postError(result.error);
        }
        return std::move(result.value).value_or(decltype(call(project_)){});
    }

    /// A small edit, which is on the disk when this returns true. It must neither add nor remove images.
    bool edit(const QString& description, const std::function<void(Changeset&)>& change);
    /// An edit of any size, in the background.
    void editInBulk(const QString& description, const BulkEdit& job);
    /// Likewise. `change` runs on another thread, and the user is told `outcome` after it.
    void editMany(const QString& description, const std::function<void(Changeset&)>& change,
                  const QString& outcome);
    /// Applies a change to each of the images, in the background.
    void editImages(const QString& description, const std::vector<ImageId>& ids,
                    const std::function<void(Changeset&, ImageId)>& change);
    /// In the background. It first reads the files of those that will get a split, to know their groups.
    void markDone(const std::vector<ImageId>& ids);
    Task& bulkTask() { return bulkTask_; }
    Task& surveyTask() { return files_.task(); }
    void setGroupsByFolder(bool groups);

    void undo() { revertLast(undoable_, redoable_); }
    void redo() { revertLast(redoable_, undoable_); }
    /// Empty when there is nothing to undo or redo.
    [[nodiscard]] QString undoText() const {
        return undoable_.empty() ? QString() : undoable_.back().description;
    }
    [[nodiscard]] QString redoText() const {
        return redoable_.empty() ? QString() : redoable_.back().description;
    }

    [[nodiscard]] Notices& notices() const { return notices_; }

Q_SIGNALS:
    /// Anything may have changed.
    void reloaded();
    /// Its state, its split or its labels.
    void imageChanged(boxwright::ImageId id);
    void classesChanged();
    /// Files were found missing, changed or related.
    void groupsChanged();
    /// After any edit, and when `canEdit` may have changed.
    void changed();
    /// Undo or redo changed this image, so it should come into view.
    void revisited(boxwright::ImageId id);
    void singledOut(const boxwright::ImageFilter::Shortlist& images);

private:
    struct Contents {
        std::shared_ptr<Catalogue> catalogue;
        NameIndex names;

        explicit Contents(Catalogue read)
            : catalogue(std::make_shared<Catalogue>(std::move(read))), names(catalogue->images) {}
    };

    /// A changeset that can be reverted.
    struct Step {
        Revision revision;
        QString description;
        bool bulk = false;
    };

    void load();
    void take(Contents contents);
    /// For when the catalogue cannot be read, without which edits would go wrong.
    void stopEditing(const QString& reason);

    void takeGroups(const std::vector<ImageGroups>& relations);
    /// A copy, if a snapshot is out.
    Catalogue& catalogueToChange();

    /// These call `record` with the new revision, if there is one, before any signal. The first returns the
    /// images that changed.
    std::optional<std::vector<ImageId>> commit(const std::function<void(Changeset&)>& change,
                                               const std::function<void(Revision)>& record);
    void commitInBulk(const BulkEdit& job, const std::function<void(Revision)>& record);
    void revertLast(std::vector<Step>& from, std::vector<Step>& to);
    std::function<void(Revision)> recordingNewStep(const QString& description, bool bulk);

    Notices& notices_;
    Project project_;
    /// Shared with a bulk edit, which may outlive the document by a moment.
    std::shared_ptr<const EditLock> lock_;
    QString readOnlyReason_;
    Contents contents_;
    /// Made when needed.
    std::optional<Splits> splits_;
    std::vector<Step> undoable_;
    std::vector<Step> redoable_;
    FileWatch files_{project_.folder()};
    Task loading_{Lane::Reading};
    Task bulkTask_{Lane::Files};
};

} // namespace boxwright
