#include "core/project/changeset.h"

#include <QDateTime>
#include <QDir>

namespace boxwright {
namespace {

struct VersionedTable {
    QLatin1StringView name;
    QLatin1StringView key;
    /// All but `added` and `removed`, in the table's order.
    QLatin1StringView columns;
};

using namespace Qt::StringLiterals;

constexpr auto dismissalColumns = "image, subject, class, x1, y1, x2, y2"_L1;

constexpr std::array versionedTables{
    VersionedTable{"class"_L1, "id"_L1, "id, name, source_id"_L1},
    VersionedTable{
        "image"_L1, "id"_L1,
        "id, root, path, width, height, declared_width, declared_height, source_id, state, split"_L1},
    VersionedTable{"label"_L1, "image, id"_L1,
                   "image, id, class, x1, y1, x2, y2, origin, crowd, difficult, source_id, source_area"_L1},
    VersionedTable{"dismissal"_L1, dismissalColumns, dismissalColumns}};

} // namespace

Changeset::Changeset(const Project& project, const EditLock& /*lock*/)
    : project_(project), transaction_(project.database()), revision_{project.revision().value + 1} {
    statement("INSERT INTO changeset VALUES (?, ?, ?, NULL)")
        .run(revision_, qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")),
             QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
    Query lastIds(project.database(), "SELECT last_class, last_image, last_label FROM project");
    lastIds.run().next();
    lastIds.read(lastClass_, lastImage_, lastLabel_);
}

Query& Changeset::statement(const QString& sql) {
    return statements_.try_emplace(sql, project_.database(), sql).first->second;
}

// Rows are written with OR REPLACE, so that a second change within one changeset overwrites the first.

void Changeset::writeClass(const ClassRecord& record) {
    statement("INSERT OR REPLACE INTO class VALUES (?, ?, ?, ?, NULL)")
        .run(record.id, record.name, record.sourceId, revision_);
}

ClassId Changeset::addClass(const ClassRecord& record) {
    ++lastClass_.value;
    writeClass({lastClass_, record.name, record.sourceId});
    return lastClass_;
}

void Changeset::replaceClass(const ClassRecord& record) {
    statement("UPDATE class SET removed = ? WHERE id = ? AND removed IS NULL").run(revision_, record.id);
    writeClass(record);
}

std::int64_t Changeset::rootId(const QString& folder) {
    if (rootIds_.empty()) {
        for (const auto& [id, path] : project_.roots()) {
            rootIds_.emplace(path, id);
        }
    }
    if (!rootIds_.contains(folder)) {
        rootIds_[folder] = statement("INSERT INTO root VALUES (NULL, ?, ?) RETURNING id")
                               .run(folder, QDir(project_.folder()).relativeFilePath(folder))
                               .scalar<std::int64_t>();
    }
    return rootIds_.at(folder);
}

ImageId Changeset::addImage(const ImageRecord& record, const QString& rootFolder) {
    ++lastImage_.value;
    statement("INSERT INTO image VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)")
        .run(lastImage_, rootId(rootFolder), QDir(rootFolder).relativeFilePath(record.path),
             record.size.width, record.size.height, record.declaredSize.width, record.declaredSize.height,
             record.sourceId, record.state, record.split, revision_);
    return lastImage_;
}

void Changeset::rewriteImage(ImageId image, std::optional<ImageState> state, std::optional<Split> split) {
    statement(
        "INSERT OR REPLACE INTO image SELECT id, root, path, width, height, declared_width, declared_height, "
        "source_id, coalesce(?, state), coalesce(?, split), ?, NULL FROM image WHERE id = ? AND removed IS "
        "NULL")
        .run(state, split, revision_, image);
    statement("UPDATE image SET removed = ? WHERE id = ? AND removed IS NULL AND added < ?")
        .run(revision_, image, revision_);
}

void Changeset::setState(ImageId image, ImageState state) {
    rewriteImage(image, state, std::nullopt);
}

void Changeset::setSplit(ImageId image, Split split) {
    rewriteImage(image, std::nullopt, split);
}

void Changeset::removeImage(ImageId image) {
    statement("UPDATE image SET removed = ? WHERE id = ? AND removed IS NULL").run(revision_, image);
    statement("UPDATE label SET removed = ? WHERE image = ? AND removed IS NULL").run(revision_, image);
}

void Changeset::writeLabel(const Label& label) {
    statement(u"INSERT OR REPLACE INTO label VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)"_s)
        .run(label.image, label.id, label.classId, label.box.left, label.box.top, label.box.right,
             label.box.bottom, label.origin, label.crowd, label.difficult, label.sourceId, label.sourceArea,
             revision_);
}

LabelId Changeset::addLabel(const Label& label) {
    Label added = label;
    added.id.value = ++lastLabel_.value;
    writeLabel(added);
    return added.id;
}

void Changeset::replaceLabel(Label label) {
    label.sourceArea =
        statement("SELECT source_area FROM label WHERE image = ? AND id = ? AND removed IS NULL "
                  "AND (x1, y1, x2, y2) = (?, ?, ?, ?)")
            .run(label.image, label.id, label.box.left, label.box.top, label.box.right, label.box.bottom)
            .scalar<std::optional<double>>();
    removeLabel(label);
    writeLabel(label);
}

void Changeset::removeLabel(const Label& label) {
    statement("UPDATE label SET removed = ? WHERE image = ? AND id = ? AND removed IS NULL")
        .run(revision_, label.image, label.id);
}

void Changeset::addDismissal(const Dismissal& dismissal) {
    const auto& [image, subject, classId, box] = dismissal;
    removeDismissal(dismissal);
    statement("INSERT OR REPLACE INTO dismissal VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)")
        .run(image, subject, classId, box.left, box.top, box.right, box.bottom, revision_);
}

void Changeset::removeDismissal(const Dismissal& dismissal) {
    const auto& [image, subject, classId, box] = dismissal;
    statement(
        QString("UPDATE dismissal SET removed = ? WHERE removed IS NULL AND (%1) = (?, ?, ?, ?, ?, ?, ?)")
            .arg(dismissalColumns))
        .run(revision_, image, subject, classId, box.left, box.top, box.right, box.bottom);
}

void Changeset::revert(Revision revision) {
    for (const auto& [name, key, columns] : versionedTables) {
        // By key, not by `added`: undoing a later change has left a copy of the row in its place.
        statement(QString("UPDATE %1 SET removed = ? WHERE removed IS NULL AND (%2) IN "
                          "(SELECT %2 FROM %1 WHERE added = ? OR removed = ?)")
                      .arg(name, key))
            .run(revision_, revision, revision);
        statement(
            QString(
                "INSERT OR REPLACE INTO %1 SELECT %2, ?, NULL FROM %1 WHERE removed = ? AND added < removed")
                .arg(name, columns))
            .run(revision_, revision);
    }
    statement("UPDATE changeset SET reverts = ? WHERE revision = ?").run(revision, revision_);
}

Revision Changeset::commit() {
    statement("UPDATE project SET last_class = ?, last_image = ?, last_label = ?")
        .run(lastClass_.value, lastImage_.value, lastLabel_.value);
    statements_.clear();
    transaction_.commit();
    return revision_;
}

} // namespace boxwright
