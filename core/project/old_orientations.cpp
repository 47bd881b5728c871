#include "core/project/old_orientations.h"

namespace boxwright {
namespace {

void turn(const Database& database, ImageId image, Revision until, const Reorientation& change) {
    for (const char* table : {"label", "dismissal"}) {
        const auto update = [&](const QString& assignment) {
            Query(database, QString("UPDATE OR REPLACE %1 AS box SET %2 WHERE image = ? AND added <= ?")
                                .arg(table, assignment))
                .run(image, until);
        };
        // A box was drawn on the size that its image had at the time.
        const auto side = [&](const char* name) {
            return QString("(SELECT %1 FROM image WHERE id = box.image AND added <= box.added ORDER BY added "
                           "DESC)")
                .arg(name);
        };
        if (change.transposes) {
            update("(x1, y1, x2, y2) = (y1, x1, y2, x2)");
        }
        if (change.reversesX) {
            update(
                QString("(x1, x2) = (%1 - x2, %1 - x1)").arg(side(change.transposes ? "height" : "width")));
        }
        if (change.reversesY) {
            update(
                QString("(y1, y2) = (%1 - y2, %1 - y1)").arg(side(change.transposes ? "width" : "height")));
        }
    }
    if (change.transposes) {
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
