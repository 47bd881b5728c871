#pragma once

#include "core/project/database.h"
#include "core/project/records.h"

#include <QCoreApplication>

#include <map>
#include <memory>
#include <vector>

namespace boxwright {

/// A connection to a project, for one thread. It reads; Changeset writes. Failures are thrown as Failure.
/// Where a method takes a revision, the default one means the latest. Lists come in order of id.
class Project {
    Q_DECLARE_TR_FUNCTIONS(Project)

public:
    /// Whether the path is a project's folder or its database file, valid or not.
    static bool exists(const QString& path);
    /// Makes the folder if need be. Refuses one that already holds a project.
    static Project create(const QString& folder);
    /// Takes the project's folder or its database file.
    static Project open(const QString& path);

    /// Absolute.
    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] const Database& database() const { return *database_; }

    [[nodiscard]] Revision revision() const;
    [[nodiscard]] std::vector<ClassRecord> classes(Revision at = {}) const;
    [[nodiscard]] std::vector<ImageRecord> images(Revision at = {}) const;
    [[nodiscard]] std::optional<ImageRecord> image(ImageId id) const;
    /// In order of image, then of id.
    [[nodiscard]] std::vector<Label> labels(Revision at = {}) const;
    [[nodiscard]] std::vector<Label> labelsOf(ImageId image) const;
    /// Of one image or, with none named, of all.
    [[nodiscard]] std::vector<Dismissal> dismissals(ImageId image = {}) const;
    [[nodiscard]] std::map<ClassId, int> labelCounts() const;
    [[nodiscard]] std::vector<ImageId> imagesWithClass(ClassId id) const;
    /// The images whose own row, labels or dismissals a changeset wrote.
    [[nodiscard]] std::vector<ImageId> imagesChangedBy(Revision revision) const;
    /// Where each folder of images is now, by its id.
    [[nodiscard]] std::map<std::int64_t, QString> roots() const;

private:
    explicit Project(const QString& folder);

    QString folder_;
    std::unique_ptr<Database> database_;
};

} // namespace boxwright
