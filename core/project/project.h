#pragma once

#include "core/project/records.h"
#include "core/project/schema.h"

#include <QCoreApplication>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace boxwright {

/// A folder from which images other than a video's frames were added.
struct PhotoRoot {
    QString folder;
    bool cameWithLabels = false;
};

/// A connection to a project, for one thread. Changeset makes every edit. Failures are thrown as Failure.
/// Where a method takes a revision, the default one means the latest. Lists come in order of id.
class Project {
    Q_DECLARE_TR_FUNCTIONS(Project)

public:
    static constexpr int allImages = -1;

    static QString databaseIn(const QString& folder);
    /// Whether the path is a project's folder or its database file, valid or not.
    static bool isAt(const QString& path);
    /// The same, or any other file, which would be in a new project's way.
    static bool exists(const QString& path);
    /// Makes the folder if need be. Refuses one that already holds a project.
    static Project create(const QString& folder);
    /// Takes the project's folder or its database file. A project that cannot be written opens too, and its
    /// writes throw Unwritable.
    static Project open(const QString& path);
    /// For a job that edits nothing, but caches what it learns about the image files. If the project cannot
    /// be written, this is a copy in memory, which takes those writes and then forgets them.
    static Project openToRead(const QString& path);
    static const Schema& schema();

    /// Absolute.
    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] const Database& database() const { return *database_; }

    [[nodiscard]] Revision revision() const;
    [[nodiscard]] std::vector<ClassRecord> classes(Revision at = {}) const;
    /// A class that is gone, and was not merged, has as its heir the class that has taken its name since.
    [[nodiscard]] ClassMerges classMerges() const;
    /// For every class that there has been, when, by whom and as what it was made. Copies of a project share
    /// it.
    [[nodiscard]] std::map<ClassId, QString> classOrigins() const;
    [[nodiscard]] std::vector<ImageRecord> images(Revision at = {}, int most = allImages) const;
    [[nodiscard]] std::optional<ImageRecord> image(ImageId id, Revision at = {}) const;
    /// Every form that any image has had, in those revisions for which `held(added, removed)` is true.
    [[nodiscard]] std::vector<ImageRecord>
    pastImages(const std::function<bool(Revision, Revision)>& held) const;
    /// Every earlier form of an image, but for those whose addition was undone.
    [[nodiscard]] std::vector<ImageRecord> removedImages() const;
    /// In order of image, then of id.
    [[nodiscard]] std::vector<Label> labels(Revision at = {}) const;
    [[nodiscard]] std::vector<Label> labelsOf(ImageId image, Revision at = {}) const;
    /// Who drew or last changed each label of an image.
    [[nodiscard]] std::map<LabelId, QString> authorsOf(ImageId image, Revision at = {}) const;
    /// Of one image or, with none named, of all.
    [[nodiscard]] std::vector<Dismissal> dismissals(ImageId image = {}) const;
    /// In the classes as they were when each was stored. Those that were accepted or rejected stay among
    /// them.
    [[nodiscard]] std::vector<StoredSuggestion> suggestionsOf(ImageId image) const;
    [[nodiscard]] std::map<ClassId, int> labelCounts() const;
    /// The images whose own row, labels or dismissals a changeset wrote.
    [[nodiscard]] std::vector<ImageId> imagesChangedBy(Revision revision) const;
    /// The last changeset that wrote each image's labels.
    [[nodiscard]] std::map<ImageId, Revision> lastLabelChanges() const;
    /// Where each folder of images is now, by its id.
    [[nodiscard]] std::map<std::int64_t, QString> roots() const;
    /// Those that came without labels first.
    [[nodiscard]] std::vector<PhotoRoot> photoRoots() const;
    /// Whether the images of a folder stay in one split.
    [[nodiscard]] bool groupsByFolder() const;
    void setGroupsByFolder(bool groups) const;

private:
    Project(const QString& folder, IfUnwritable ifUnwritable);

    QString folder_;
    std::unique_ptr<Database> database_;
};

// For the other readers in this library.

/// The SQL condition for the rows that hold at a revision.
QString holdingAt(Revision revision);

inline constexpr QLatin1StringView labelColumns(
    "id, image, class, x1, y1, x2, y2, origin, crowd, difficult, source_id, source_area, placed_by");

/// Reads a row that starts with `labelColumns`.
template <class... More>
Label readLabel(const Query& query, More&... more) {
    Label label;
    query.read(label.id, label.image, label.classId, label.box.left, label.box.top, label.box.right,
               label.box.bottom, label.origin, label.crowd, label.difficult, label.sourceId, label.sourceArea,
               label.placedBy, more...);
    return label;
}

} // namespace boxwright
