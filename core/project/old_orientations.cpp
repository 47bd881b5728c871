#include "core/project/old_orientations.h"

namespace boxwright {
namespace {

/// A box was made on the size that its image had at the time.
QString ofImage(const QString& expression) {
    return QString("(SELECT %1 FROM image WHERE id = box.image AND added <= box.added ORDER BY added DESC)")
        .arg(expression);
}

void turn(const Database& database, ImageId image, Revision until, const Reorientation& change) {
    const auto update = [&](const QString& table, const QString& assignment, const QString& condition) {
        Query(database, QString("UPDATE OR REPLACE %1 AS box SET %2 WHERE image = ? AND added <= ? AND %3")
                            .arg(table, assignment, condition))
            .run(image, until);
    };
    // A label that nobody has moved since its import was made by a tool that showed the picture upright,
    // unless its file declared the sides as version 0.1.0 had them.
    QStringList uprightRows;
    const QString declaresOldSides =
        change.transposes ? ofImage("declared_width = width AND width <> height") : "false";
    for (const QString& row : Query(database, "SELECT concat('(', id, ',', added, ')') FROM label AS box "
                                              "WHERE image = ? AND origin = ? AND NOT " +
                                                  declaresOldSides +
                                                  " AND (x1, y1, x2, y2) = (SELECT x1, y1, x2, y2 FROM label "
                                                  "WHERE (image, id) = (box.image, box.id) ORDER BY added)")
                                  .run(image, LabelOrigin::Imported)
                                  .column<QString>()) {
        uprightRows << row;
    }
    const QString isUpright =
        uprightRows.isEmpty() ? "false" : "(id, added) IN (VALUES " + uprightRows.join(',') + ')';
    for (const auto& [table, condition] :
         std::map<QString, QString>{{"label", "NOT " + isUpright}, {"dismissal", "true"}}) {
        if (change.transposes) {
            update(table, "(x1, y1, x2, y2) = (y1, x1, y2, x2)", condition);
        }
        if (change.reversesX) {
            update(
                table,
                QString("(x1, x2) = (%1 - x2, %1 - x1)").arg(ofImage(change.transposes ? "height" : "width")),
                condition);
        }
        if (change.reversesY) {
            update(
                table,
                QString("(y1, y2) = (%1 - y2, %1 - y1)").arg(ofImage(change.transposes ? "width" : "height")),
                condition);
        }
    }
    if (change.transposes) {
        // Files that declare no size give shares, which were multiplied by the wrong sides.
        update("label",
               QString("(x1, x2, y1, y2) = (x1 / %1, x2 / %1, y1 * %1, y2 * %1)")
                   .arg(ofImage("1.0 * width / height")),
               isUpright + " AND " + ofImage("declared_width = 0"));
        Query(database, "UPDATE image SET (width, height) = (height, width) WHERE id = ?").run(image);
    }
}

} // namespace

void turnOldBoxes(const Project& project,
                  const std::function<std::optional<Reorientation>(const QString& path)>& check) {
    const Database& database = project.database();
    const auto waiting =
        Query(database, "SELECT image, revision FROM unchecked_orientation").run().pairs<ImageId, Revision>();
    if (waiting.empty()) {
        return;
    }
    // A removed image counts too, since runs and undo still reach its labels. Its last path wins.
    std::map<ImageId, QString> paths;
    for (const ImageRecord& image : project.pastImages([](Revision, Revision) { return true; })) {
        paths[image.id] = image.path;
    }
    for (const ImageRecord& image : project.images()) {
        paths[image.id] = image.path;
    }
    std::map<ImageId, Reorientation> changes;
    for (const auto& [image, revision] : waiting) {
        if (const std::optional<Reorientation> change = check(paths[image])) {
            changes[image] = *change;
        }
    }
    if (changes.empty()) {
        return;
    }
    Transaction transaction(database);
    Query isWaiting(database, "SELECT count(*) FROM unchecked_orientation WHERE image = ?");
    Query settle(database, "DELETE FROM unchecked_orientation WHERE image = ?");
    for (const auto& [image, change] : changes) {
        // Another process may have been quicker.
        if (isWaiting.run(image).scalar<bool>()) {
            turn(database, image, waiting.at(image), change);
            settle.run(image);
        }
    }
    transaction.commit();
}

} // namespace boxwright
