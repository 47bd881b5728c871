#include "core/project/changeset.h"

#include "core/project/splitting.h"

#include <QDateTime>
#include <QDir>

namespace boxwright {
namespace {

struct VersionedTable {
    QLatin1StringView name;
    QLatin1StringView key;
    /// All but `added` and `removed`.
    QLatin1StringView columns;
};

using namespace Qt::StringLiterals;

constexpr auto dismissalColumns = "image, subject, class, x1, y1, x2, y2"_L1;

constexpr auto imageColumns =
    "id, root, path, width, height, declared_width, declared_height, source_id, state, split, video"_L1;

constexpr std::array versionedTables{
    VersionedTable{"class"_L1, "id"_L1, "id, name, source_id, colour"_L1},
    VersionedTable{"class_merge"_L1, "id"_L1, "id, heir"_L1},
    VersionedTable{"image"_L1, "id"_L1, imageColumns},
    VersionedTable{
        "label"_L1, "image, id"_L1,
        "image, id, class, x1, y1, x2, y2, origin, crowd, difficult, source_id, source_area, author, placed_by"_L1},
    VersionedTable{"dismissal"_L1, dismissalColumns, dismissalColumns},
    VersionedTable{"suggestion"_L1, "image, class, x1, y1, x2, y2"_L1,
                   "image, class, x1, y1, x2, y2, score, origin"_L1}};

} // namespace

QString loginName() {
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
}

Changeset::Changeset(const Project& project, const EditLock& lock, const Catalogue* before)
    : project_(project),
      before_(before),
      author_(loginName()),
      transaction_(project.database()),
      revision_{project.revision().value + 1} {
    lock.requireHeld();
    statement("INSERT INTO changeset VALUES (?, ?, ?, NULL)")
        .run(revision_, author_, QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
    Query lastIds(project.database(), "SELECT last_class, last_image, last_label FROM project");
    lastIds.run().next();
    lastIds.read(lastClass_, lastImage_, lastLabel_);
}

Query& Changeset::statement(const QString& sql) {
    return statements_.try_emplace(sql, project_.database(), sql).first->second;
}

// Rows are written with OR REPLACE, so that a second change within one changeset overwrites the first.

void Changeset::writeClass(const ClassRecord& record) {
    statement("INSERT OR REPLACE INTO class VALUES (?, ?, ?, ?, NULL, ?)")
        .run(record.id, record.name, record.sourceId, revision_, record.colour);
}

ClassId Changeset::addClass(const ClassRecord& record) {
    ++lastClass_.value;
    writeClass({lastClass_, record.name, record.sourceId, record.colour});
    return lastClass_;
}

void Changeset::replaceClass(const ClassRecord& record) {
    statement("UPDATE class SET removed = ? WHERE id = ? AND removed IS NULL").run(revision_, record.id);
    writeClass(record);
}

void Changeset::removeClass(ClassId id) {
    statement("UPDATE class SET removed = ? WHERE id = ? AND removed IS NULL").run(revision_, id);
    statement("UPDATE label SET removed = ? WHERE class = ? AND removed IS NULL").run(revision_, id);
}

void Changeset::mergeClass(ClassId id, ClassId heir) {
    statement(
        "INSERT OR REPLACE INTO label SELECT image, id, ?, x1, y1, x2, y2, origin, crowd, difficult, "
        "source_id, source_area, ?, NULL, author, placed_by FROM label WHERE class = ? AND removed IS NULL")
        .run(heir, revision_, id);
    removeClass(id);
    statement("INSERT INTO class_merge VALUES (?, ?, ?, NULL)").run(id, heir, revision_);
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
    statement("INSERT INTO image VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)")
        .run(lastImage_, rootId(rootFolder), QDir(rootFolder).relativeFilePath(record.path),
             record.size.width, record.size.height, record.declaredSize.width, record.declaredSize.height,
             record.sourceId, record.state, record.split, revision_, record.video);
    return lastImage_;
}

template <class... Values>
void Changeset::updateImage(ImageId image, const QString& assignments, const Values&... values) {
    static const QString copy =
        u"INSERT INTO image (%1, added) SELECT %1, ? FROM image WHERE id = ? AND removed IS NULL AND added < ?"_s
            .arg(imageColumns);
    statement(copy).run(revision_, image, revision_);
    statement(u"UPDATE image SET removed = ? WHERE id = ? AND removed IS NULL AND added < ?"_s)
        .run(revision_, image, revision_);
    statement("UPDATE image SET " + assignments + " WHERE id = ? AND removed IS NULL").run(values..., image);
}

void Changeset::setPath(ImageId image, const QString& path, const QString& rootFolder) {
    updateImage(image, "root = ?, path = ?", rootId(rootFolder), QDir(rootFolder).relativeFilePath(path));
}

void Changeset::setSize(ImageId image, Size size) {
    updateImage(image, "width = ?, height = ?, declared_width = 0, declared_height = 0", size.width,
                size.height);
}

void Changeset::setState(ImageId image, ImageState state) {
    updateImage(image, "state = ?", state);
}

void Changeset::setSplit(ImageId image, Split split) {
    updateImage(image, "split = ?", split);
}

void Changeset::removeImage(ImageId image) {
    statement("UPDATE image SET removed = ? WHERE id = ? AND removed IS NULL").run(revision_, image);
    statement("UPDATE label SET removed = ? WHERE image = ? AND removed IS NULL").run(revision_, image);
}

void Changeset::putLabel(const Label& label, const QString& author) {
    statement(u"INSERT OR REPLACE INTO label VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)"_s)
        .run(label.image, label.id, label.classId, label.box.left, label.box.top, label.box.right,
             label.box.bottom, label.origin, label.crowd, label.difficult, label.sourceId, label.sourceArea,
             revision_, author, label.placedBy);
}

LabelId Changeset::addLabel(const Label& label, const std::optional<QString>& author) {
    Label added = label;
    added.id.value = ++lastLabel_.value;
    putLabel(added, author.value_or(author_));
    return added.id;
}

void Changeset::replaceLabel(Label label) {
    label.sourceArea =
        statement("SELECT source_area FROM label WHERE image = ? AND id = ? AND removed IS NULL "
                  "AND (x1, y1, x2, y2) = (?, ?, ?, ?)")
            .run(label.image, label.id, label.box.left, label.box.top, label.box.right, label.box.bottom)
            .scalar<std::optional<double>>();
    removeLabel(label);
    putLabel(label, author_);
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

bool Changeset::addSuggestion(ImageId image, const StoredSuggestion& suggestion) {
    const auto [left, top, right, bottom] = suggestion.box;
    if (statement("SELECT count(*) FROM suggestion WHERE removed IS NULL AND (image, class, x1, y1, x2, y2) "
                  "= (?, ?, ?, ?, ?, ?)")
            .run(image, suggestion.classId, left, top, right, bottom)
            .scalar<bool>()) {
        return false;
    }
    statement("INSERT INTO suggestion VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)")
        .run(image, suggestion.classId, left, top, right, bottom, suggestion.score, suggestion.origin,
             revision_);
    return true;
}

void Changeset::revert(Revision revision) {
    for (const auto& [name, key, columns] : versionedTables) {
        // By key, not by `added`: undoing a later change has left a copy of the row in its place.
        statement(QString("UPDATE %1 SET removed = ? WHERE removed IS NULL AND (%2) IN "
                          "(SELECT %2 FROM %1 WHERE added = ? OR removed = ?)")
                      .arg(name, key))
            .run(revision_, revision, revision);
        statement(QString("INSERT OR REPLACE INTO %1 (%2, added) SELECT %2, ? FROM %1 WHERE removed = ? AND "
                          "added < removed")
                      .arg(name, columns))
            .run(revision_, revision);
    }
    statement("UPDATE changeset SET reverts = ? WHERE revision = ?").run(revision, revision_);
}

void Changeset::placeFinishedImages() {
    std::map<ImageId, QList<BriefLabel>> finished;
    for (const ImageId id :
         statement("SELECT id FROM image WHERE added = ? AND removed IS NULL AND state = ? AND split IS NULL")
             .run(revision_, ImageState::Done)
             .column<ImageId>()) {
        finished[id] = {};
    }
    if (finished.empty()) {
        return;
    }
    const Catalogue now = before_ != nullptr ? Catalogue() : Catalogue::read(project_);
    for (auto& [id, labels] : finished) {
        labels = before_ != nullptr ? briefLabelsOf(project_, id) : now.labels[now.positionOf(id).value()];
    }
    for (const auto& [id, split] : Splits(before_ != nullptr ? *before_ : now).place(finished)) {
        setSplit(id, split);
    }
}

Revision Changeset::commit() {
    placeFinishedImages();
    statement("UPDATE project SET last_class = ?, last_image = ?, last_label = ?")
        .run(lastClass_.value, lastImage_.value, lastLabel_.value);
    statements_.clear();
    transaction_.commit();
    return revision_;
}

} // namespace boxwright
