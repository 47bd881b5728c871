#include "core/project/project.h"

#include "core/base/error.h"

#include <QDir>
#include <QStringBuilder>

#include <set>

namespace boxwright {
namespace {

constexpr QLatin1StringView databaseName("project.sqlite");

QString folderAt(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Failure(Project::tr("There is no project at %1.").arg(QDir::toNativeSeparators(path)));
    }
    if (!Project::isAt(path)) {
        throw Failure(Project::tr("%1 is not a Boxwright project. A project is a folder that holds %2.")
                          .arg(QDir::toNativeSeparators(path), databaseName));
    }
    return info.isFile() ? info.absolutePath() : path;
}

std::vector<ImageRecord> imagesWhere(const Project& project, const QString& condition,
                                     int most = Project::allImages,
                                     const std::function<bool(Revision, Revision)>& held = {}) {
    Query query(project.database(), "SELECT id, root, path, width, height, declared_width, declared_height, "
                                    "source_id, state, split, video, added, removed FROM image WHERE +" +
                                        condition + " ORDER BY id LIMIT ?");
    // While the query runs, the roots are read from the same state of the file.
    query.run(most);
    const auto roots = project.roots();
    std::vector<ImageRecord> images;
    while (query.next()) {
        ImageRecord image;
        std::int64_t root = 0;
        Revision added;
        Revision removed;
        query.read(image.id, root, image.path, image.size.width, image.size.height, image.declaredSize.width,
                   image.declaredSize.height, image.sourceId, image.state, image.split, image.video, added,
                   removed);
        if (!held || held(added, removed)) {
            const QString& folder = roots.at(root);
            image.path = (folder.endsWith('/') ? folder : folder + '/') % image.path;
            images.push_back(std::move(image));
        }
    }
    return images;
}

std::vector<Label> labelsWhere(const Database& database, const QString& condition) {
    // The plus keeps SQLite from using the index on `added`, after which it would have to sort.
    Query query(database,
                "SELECT " + labelColumns + " FROM label WHERE +" + condition + " ORDER BY image, id");
    std::vector<Label> labels;
    for (query.run(); query.next();) {
        labels.push_back(readLabel(query));
    }
    return labels;
}

} // namespace

QString holdingAt(Revision revision) {
    return revision ? QString("added <= %1 AND (removed IS NULL OR removed > %1)").arg(revision.value)
                    : QString("removed IS NULL");
}

Project::Project(const QString& folder, IfUnwritable ifUnwritable)
    : folder_(QDir(folder).canonicalPath()),
      database_(openDatabase(databaseIn(folder_), schema(), ifUnwritable)) {}

const Schema& Project::schema() {
    static const Schema project = Schema::load(0x42785770 /* "BxWp" */, ":/migrations/project");
    return project;
}

QString Project::databaseIn(const QString& folder) {
    return QDir(folder).absoluteFilePath(databaseName);
}

bool Project::isAt(const QString& path) {
    const QFileInfo info(path);
    return info.isFile() ? info.fileName() == databaseName : QDir(path).exists(databaseName);
}

bool Project::exists(const QString& path) {
    return QFileInfo(path).isFile() || isAt(path);
}

Project Project::create(const QString& folder) {
    if (exists(folder)) {
        throw Failure(tr("%1 already exists. Choose another name for the new project.")
                          .arg(QDir::toNativeSeparators(folder)));
    }
    if (!QDir().mkpath(folder)) {
        if (isOnFullDisk(folder)) {
            throw Unwritable(folder);
        }
        throw Failure(tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder)));
    }
    createDatabase(databaseIn(folder), schema());
    return open(folder);
}

Project Project::open(const QString& path) {
    return {folderAt(path), IfUnwritable::Refuse};
}

Project Project::openToRead(const QString& path) {
    return {folderAt(path), IfUnwritable::KeepInMemory};
}

Revision Project::revision() const {
    return Query(*database_, "SELECT max(revision) FROM changeset").run().scalar<Revision>();
}

std::vector<ClassRecord> Project::classes(Revision at) const {
    Query query(*database_,
                "SELECT id, name, source_id, colour FROM class WHERE " + holdingAt(at) + " ORDER BY id");
    std::vector<ClassRecord> classes;
    for (query.run(); query.next();) {
        ClassRecord& record = classes.emplace_back();
        query.read(record.id, record.name, record.sourceId, record.colour);
    }
    return classes;
}

ClassMerges Project::classMerges() const {
    ClassMerges classMerges{Query(*database_, "SELECT id, heir FROM class_merge WHERE removed IS NULL")
                                .run()
                                .pairs<ClassId, ClassId>()};
    // Beside max(), SQLite takes the other columns from the row that has the maximum.
    classMerges.direct.merge(
        Query(*database_,
              "SELECT gone.id, class.id FROM (SELECT id, name, removed, max(added) FROM class GROUP BY id "
              "HAVING count(removed) = count(*)) AS gone JOIN class USING (name) "
              "WHERE (class.removed IS NULL OR class.removed > gone.removed) "
              "AND class.id IN (SELECT id FROM class WHERE removed IS NULL) ORDER BY class.added DESC")
            .run()
            .pairs<ClassId, ClassId>());
    return classMerges;
}

std::map<ClassId, QString> Project::classOrigins() const {
    return Query(*database_, "SELECT id, concat_ws(' ', id, min(added), time, author, name) FROM class "
                             "JOIN changeset ON revision = added GROUP BY id")
        .run()
        .pairs<ClassId, QString>();
}

std::vector<ImageRecord> Project::images(Revision at, int most) const {
    return imagesWhere(*this, holdingAt(at), most);
}

std::optional<ImageRecord> Project::image(ImageId id, Revision at) const {
    const auto found = imagesWhere(*this, holdingAt(at) + QString(" AND id = %1").arg(id.value));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<ImageRecord> Project::pastImages(const std::function<bool(Revision, Revision)>& held) const {
    return imagesWhere(*this, "true", allImages, held);
}

std::vector<ImageRecord> Project::removedImages() const {
    // An undo or a restore goes back to the state before the revision that it `reverts`.
    const std::set undone(std::from_range,
                          Query(*database_,
                                "SELECT id FROM (SELECT id, min(added) AS first, max(removed) AS last "
                                "FROM image GROUP BY id HAVING count(removed) = count(*)) "
                                "JOIN changeset ON revision = last WHERE reverts <= first")
                              .run()
                              .column<ImageId>());
    std::vector<ImageRecord> images = imagesWhere(*this, "removed IS NOT NULL");
    std::erase_if(images, [&](const ImageRecord& image) { return undone.contains(image.id); });
    return images;
}

std::vector<Label> Project::labels(Revision at) const {
    return labelsWhere(*database_, holdingAt(at));
}

std::vector<Label> Project::labelsOf(ImageId image, Revision at) const {
    return labelsWhere(*database_, holdingAt(at) + QString(" AND image = %1").arg(image.value));
}

std::map<LabelId, QString> Project::authorsOf(ImageId image, Revision at) const {
    return Query(*database_, "SELECT id, author FROM label WHERE image = ? AND +" + holdingAt(at))
        .run(image)
        .pairs<LabelId, QString>();
}

std::vector<Dismissal> Project::dismissals(ImageId image) const {
    Query query(*database_,
                "SELECT image, subject, class, x1, y1, x2, y2 FROM dismissal WHERE removed IS NULL" +
                    (image ? QString(" AND image = %1").arg(image.value) : QString()));
    std::vector<Dismissal> dismissals;
    for (query.run(); query.next();) {
        auto& [ofImage, subject, classId, box] = dismissals.emplace_back();
        query.read(ofImage, subject, classId, box.left, box.top, box.right, box.bottom);
    }
    return dismissals;
}

std::vector<StoredSuggestion> Project::suggestionsOf(ImageId image) const {
    Query query(*database_, "SELECT class, x1, y1, x2, y2, score, origin FROM suggestion WHERE image = ? AND "
                            "removed IS NULL ORDER BY score DESC");
    std::vector<StoredSuggestion> suggestions;
    for (query.run(image); query.next();) {
        StoredSuggestion& each = suggestions.emplace_back();
        query.read(each.classId, each.box.left, each.box.top, each.box.right, each.box.bottom, each.score,
                   each.origin);
    }
    return suggestions;
}

std::map<ClassId, int> Project::labelCounts() const {
    return Query(*database_, "SELECT class, count(*) FROM label WHERE removed IS NULL GROUP BY class")
        .run()
        .pairs<ClassId, int>();
}

std::vector<ImageId> Project::imagesChangedBy(Revision revision) const {
    Query query(*database_, "SELECT id FROM image WHERE added = ? OR removed = ? "
                            "UNION SELECT image FROM label WHERE added = ? OR removed = ? "
                            "UNION SELECT image FROM dismissal WHERE added = ? OR removed = ?");
    return query.run(revision, revision, revision, revision, revision, revision).column<ImageId>();
}

std::map<ImageId, Revision> Project::lastLabelChanges() const {
    return Query(*database_, "SELECT image, max(coalesce(removed, added)) FROM label GROUP BY image")
        .run()
        .pairs<ImageId, Revision>();
}

bool Project::groupsByFolder() const {
    return Query(*database_, "SELECT group_by_folder FROM project").run().scalar<bool>();
}

void Project::setGroupsByFolder(bool groups) const {
    Query(*database_, "UPDATE project SET group_by_folder = ?").run(groups);
}

std::vector<PhotoRoot> Project::photoRoots() const {
    const std::map<std::int64_t, QString> all = roots();
    // Beside min(), SQLite takes the other columns from the row that has the minimum.
    Query query(
        *database_,
        "SELECT root, max(first_state = ? OR EXISTS (SELECT 1 FROM label WHERE label.added = first_added)) "
        "AS labelled FROM image JOIN "
        "(SELECT id, state AS first_state, min(added) AS first_added FROM image GROUP BY id) USING (id) "
        "WHERE removed IS NULL AND video = '' GROUP BY root ORDER BY labelled, root");
    std::vector<PhotoRoot> folders;
    for (query.run(ImageState::Done); query.next();) {
        std::int64_t id = 0;
        bool cameWithLabels = false;
        query.read(id, cameWithLabels);
        folders.push_back({all.at(id), cameWithLabels});
    }
    return folders;
}

std::map<std::int64_t, QString> Project::roots() const {
    Query query(*database_, "SELECT id, absolute_path, relative_path FROM root");
    std::map<std::int64_t, QString> roots;
    for (query.run(); query.next();) {
        std::int64_t id = 0;
        QString absolute;
        QString relative;
        query.read(id, absolute, relative);
        const QString beside = QDir::cleanPath(QDir(folder_).filePath(relative));
        const bool insideProject = relative != ".." && !relative.startsWith("../");
        const bool movedAlong = !QFileInfo::exists(absolute) && QFileInfo::exists(beside);
        roots[id] = insideProject || movedAlong ? beside : absolute;
    }
    return roots;
}

} // namespace boxwright
