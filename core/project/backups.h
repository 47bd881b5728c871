#pragma once

#include "core/project/edit_lock.h"
#include "core/project/project.h"

#include <QDateTime>

// Copies of a project's database, in its `backups` folder. Images and models are not part of them.

namespace boxwright {

struct Backup {
    QString file;
    QDateTime time;
    /// Made before a migration or a restore. Rotation never removes these.
    bool isKept = false;
};

/// Newest first. It opens no database, so it works on a damaged project.
std::vector<Backup> listBackups(const QString& projectFolder);

struct BackupContents {
    int images = 0;
    int boxes = 0;
    int runs = 0;
};

/// Throws a Failure when the backup cannot be read.
BackupContents contentsOf(const Backup& backup);

/// Makes a backup unless the newest one has the same labels and runs. It then removes all but the newest five
/// and the last of each of the seven latest days that have one. The partial files of a backup that was killed
/// go too. Throws a Failure.
void backUp(const Project& project, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Gives the project the images, classes and labels of a backup. The history and the runs since then stay, as
/// far as the database or a newer backup still has them. What was there becomes a backup itself or, if it is
/// damaged, is moved among them. Throws a Failure, having changed nothing, if the backup is damaged or the
/// project is open.
void restore(const EditLock& lock, const Backup& backup);

/// For a database of any kind that is about to change in a way that cannot be undone.
void keepBackupOf(const Database& database);

} // namespace boxwright
