#pragma once

#include "core/project/changeset.h"
#include "studio/background/image_cache.h"

#include <QColor>

namespace boxwright {

/// Something to tell the user without interrupting them.
struct Notice {
    enum class Kind { Info, Warning, Error };

    Kind kind = Kind::Info;
    QString text;
    std::vector<Problem> problems;

    /// Of a job that finished: a warning if it met problems.
    static Notice reporting(const QString& text, const std::vector<Problem>& problems);
};

/// An open project, for the GUI thread: its images and classes in memory, and every edit with its undo.
/// Nothing here throws but the constructor; failures come as notices.
class Document : public QObject {
    Q_OBJECT

public:
    struct BulkResult {
        /// None when nothing changed.
        Revision revision;
        std::optional<Notice> notice;
    };
    /// Runs on another thread, so it captures values only.
    using BulkEdit = std::function<BulkResult(const EditLock&, const Task::Context&)>;

    /// When another process is editing the project, it opens read-only.
    explicit Document(const QString& path, QObject* parent = nullptr);

    [[nodiscard]] const QString& folder() const { return project_.folder(); }
    /// Empty when this document holds the right to edit.
    [[nodiscard]] const QString& readOnlyReason() const { return readOnlyReason_; }
    /// False also while a bulk edit runs.
    [[nodiscard]] bool canEdit() const { return lock_ && !bulkTask_.isRunning(); }
    [[nodiscard]] Revision revision() const { return contents_.revision; }

    /// In order of id.
    [[nodiscard]] const std::vector<ImageRecord>& images() const { return contents_.images; }
    [[nodiscard]] const std::vector<ClassRecord>& classes() const { return contents_.classes; }
    /// Null when it is not in the project.
    [[nodiscard]] const ImageRecord* image(ImageId id) const;
    [[nodiscard]] QString className(ClassId id) const;
    [[nodiscard]] static QColor classColour(ClassId id);
    [[nodiscard]] std::vector<Label> labelsOf(ImageId id);

    /// Makes a small call on the project, and gives a default value if that fails.
    template <class Call>
    auto withProject(const Call& call) {
        auto result = runJob([&] { return call(project_); });
        if (!result.value) {
            reportError(result.error);
        }
        return std::move(result.value).value_or(decltype(call(project_)){});
    }

    ImageCache& pictures() { return pictures_; }
    ImageCache& thumbnails() { return thumbnails_; }

    /// A small edit, which is on the disk when this returns true. It must neither add nor remove images.
    bool edit(const QString& description, const std::function<void(Changeset&)>& change);
    /// An edit of any size, in the background.
    void editInBulk(const QString& description, const BulkEdit& job);
    /// Applies a change to each of the images, in the background.
    void editImages(const QString& description, const std::vector<ImageId>& ids,
                    const std::function<void(Changeset&, ImageId)>& change);
    Task& bulkTask() { return bulkTask_; }

    void undo() { revertLast(undoable_, redoable_); }
    void redo() { revertLast(redoable_, undoable_); }
    /// Empty when there is nothing to undo or redo.
    [[nodiscard]] QString undoText() const {
        return undoable_.empty() ? QString() : undoable_.back().description;
    }
    [[nodiscard]] QString redoText() const {
        return redoable_.empty() ? QString() : redoable_.back().description;
    }

    void notify(const Notice& notice) { Q_EMIT noticed(notice); }

Q_SIGNALS:
    /// Anything may have changed.
    void reloaded();
    /// Its state, its split or its labels.
    void imageChanged(boxwright::ImageId id);
    void classesChanged();
    /// After any edit, and when `canEdit` may have changed.
    void changed();
    /// Undo or redo changed this image, so it should come into view.
    void revisited(boxwright::ImageId id);
    void noticed(const boxwright::Notice& notice);

private:
    struct Contents {
        Revision revision;
        std::vector<ImageRecord> images;
        std::vector<ClassRecord> classes;

        static Contents read(const Project& project);
    };

    /// A changeset that can be reverted.
    struct Step {
        Revision revision;
        QString description;
        bool bulk = false;
    };

    void reportError(const QString& text);
    bool mayEditOrSayWhyNot();
    /// These call `record` with the new revision, if there is one, before any signal. The first returns the
    /// images that changed.
    std::optional<std::vector<ImageId>> commit(const std::function<void(Changeset&)>& change,
                                               const std::function<void(Revision)>& record);
    void commitInBulk(const BulkEdit& job, const std::function<void(Revision)>& record);
    void revertLast(std::vector<Step>& from, std::vector<Step>& to);
    std::function<void(Revision)> recordingNewStep(const QString& description, bool bulk);

    Project project_;
    /// Shared with a bulk edit, which may outlive the document by a moment.
    std::shared_ptr<const EditLock> lock_;
    QString readOnlyReason_;
    Contents contents_;
    std::vector<Step> undoable_;
    std::vector<Step> redoable_;
    Task bulkTask_{Lane::Files};
    ImageCache pictures_{8192, 384};
    ImageCache thumbnails_{320, 128};
};

} // namespace boxwright
