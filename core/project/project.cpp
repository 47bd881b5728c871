#include "core/project/project.h"

#include "core/base/error.h"
#include "core/project/schema.h"

#include <QDir>

namespace boxwright {
namespace {

constexpr QLatin1StringView databaseName("project.sqlite");

const Schema& schema() {
    static const Schema project = Schema::load(0x42785770 /* "BxWp" */, ":/migrations/project");
    return project;
}

/// The SQL condition for the rows that hold at a revision.
QString holdingAt(Revision revision) {
    return revision ? QString("added <= %1 AND (removed IS NULL OR removed > %1)").arg(revision.value)
                    : QString("removed IS NULL");
}

std::vector<ImageRecord> imagesWhere(const Project& project, const QString& condition) {
    Query query(project.database(), "SELECT id, root, path, width, height, declared_width, declared_height, "
                                    "source_id, state, split FROM image WHERE " +
                                        condition + " ORDER BY id");
    // While the query runs, the roots are read from the same state of the file.
    query.run();
    const auto roots = project.roots();
    std::vector<ImageRecord> images;
    while (query.next()) {
        ImageRecord& image = images.emplace_back();
        std::int64_t root = 0;
        query.read(image.id, root, image.path, image.size.width, image.size.height, image.declaredSize.width,
                   image.declaredSize.height, image.sourceId, image.state, image.split);
        const QString& folder = roots.at(root);
        image.path.prepend(folder.endsWith('/') ? folder : folder + '/');
    }
    return images;
}

std::vector<Label> labelsWhere(const Database& database, const QString& condition) {
    Query query(database, "SELECT id, image, class, x1, y1, x2, y2, origin, crowd, difficult, source_id, "
                          "source_area FROM label WHERE " +
                              condition + " ORDER BY image, id");
    std::vector<Label> labels;
    for (query.run(); query.next();) {
        Label& label = labels.emplace_back();
        query.read(label.id, label.image, label.classId, label.box.left, label.box.top, label.box.right,
                   label.box.bottom, label.origin, label.crowd, label.difficult, label.sourceId,
                   label.sourceArea);
    }
    return labels;
}

std::vector<ImageId> readIds(Query& query) {
    std::vector<ImageId> ids;
    while (query.next()) {
        query.read(ids.emplace_back());
    }
    return ids;
}

} // namespace

Project::Project(const QString& folder)
    : folder_(QDir(folder).canonicalPath()),
      database_(openDatabase(QDir(folder_).filePath(databaseName), schema())) {}

bool Project::exists(const QString& path) {
    return QFileInfo(path).isFile() || QDir(path).exists(databaseName);
}

Project Project::create(const QString& folder) {
    if (exists(folder)) {
        throw Failure(tr("%1 already exists. Choose another name for the new project.")
                          .arg(QDir::toNativeSeparators(folder)));
    }
    if (!QDir().mkpath(folder)) {
        throw Failure(tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(folder)));
    }
    createDatabase(QDir(folder).absoluteFilePath(databaseName), schema());
    return Project(folder);
}

Project Project::open(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Failure(tr("There is no project at %1.").arg(QDir::toNativeSeparators(path)));
    }
    if (info.isFile() ? info.fileName() != databaseName : !exists(path)) {
        throw Failure(tr("%1 is not a Boxwright project. A project is a folder that holds %2.")
                          .arg(QDir::toNativeSeparators(path), databaseName));
    }
    return Project(info.isFile() ? info.absolutePath() : path);
}

Revision Project::revision() const {
    return Query(*database_, "SELECT max(revision) FROM changeset").run().scalar<Revision>();
}

std::vector<ClassRecord> Project::classes(Revision at) const {
    Query query(*database_, "SELECT id, name, source_id FROM class WHERE " + holdingAt(at) + " ORDER BY id");
    std::vector<ClassRecord> classes;
    for (query.run(); query.next();) {
        ClassRecord& record = classes.emplace_back();
        query.read(record.id, record.name, record.sourceId);
    }
    return classes;
}

std::vector<ImageRecord> Project::images(Revision at) const {
    return imagesWhere(*this, holdingAt(at));
}

std::optional<ImageRecord> Project::image(ImageId id) const {
    const auto found = imagesWhere(*this, QString("removed IS NULL AND id = %1").arg(id.value));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Label> Project::labels(Revision at) const {
    // The plus keeps SQLite from using the index on `added`, after which it would have to sort.
    return labelsWhere(*database_, '+' + holdingAt(at));
}

std::vector<Label> Project::labelsOf(ImageId image) const {
    return labelsWhere(*database_, QString("removed IS NULL AND image = %1").arg(image.value));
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

std::map<ClassId, int> Project::labelCounts() const {
    Query query(*database_, "SELECT class, count(*) FROM label WHERE removed IS NULL GROUP BY class");
    std::map<ClassId, int> counts;
    for (query.run(); query.next();) {
        ClassId id;
        int count = 0;
        query.read(id, count);
        counts[id] = count;
    }
    return counts;
}

std::vector<ImageId> Project::imagesChangedBy(Revision revision) const {
    Query query(*database_, "SELECT id FROM image WHERE added = ? OR removed = ? "
                            "UNION SELECT image FROM label WHERE added = ? OR removed = ? "
                            "UNION SELECT image FROM dismissal WHERE added = ? OR removed = ?");
    return readIds(query.run(revision, revision, revision, revision, revision, revision));
}

std::vector<ImageId> Project::imagesWithClass(ClassId id) const {
    return readIds(
        Query(*database_,
              "SELECT DISTINCT image FROM label WHERE removed IS NULL AND class = ? ORDER BY image")
            .run(id));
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
