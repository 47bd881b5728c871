#include "core/project/storage.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QStorageInfo>

namespace boxwright {
namespace {

struct Storage {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

/// The nearest one above the file that exists.
QString folderOf(const QString& file) {
    QString folder = QFileInfo(file).absolutePath();
    while (!QFileInfo::exists(folder) && !QDir(folder).isRoot()) {
        folder = QFileInfo(folder).path();
    }
    return folder;
}

Failure noSpaceFor(const QString& path) {
    return Failure(Storage::tr("Cannot write to %1: there is not enough space on its disk.")
                       .arg(QDir::toNativeSeparators(path)));
}

Failure causeFor(const QString& path, const QString& reason) {
    const QString name = QDir::toNativeSeparators(path);
    if (isReadOnly(path)) {
        return Failure(Storage::tr("Cannot write to %1: it is read-only.").arg(name));
    }
    if (isOnFullDisk(path)) {
        return noSpaceFor(path);
    }
    // SQLite and QLockFile do not tell a user's full quota from other faults.
    return Failure(
        Storage::tr("Cannot write to %1: %2. Its disk has %3 of free space, but your quota may be used up.")
            .arg(name, reason.isEmpty() ? Storage::tr("the write failed") : reason,
                 QLocale().formattedDataSize(QStorageInfo(folderOf(path)).bytesAvailable())));
}

} // namespace

Unwritable::Unwritable(const QString& path, const QString& reason) : Failure(causeFor(path, reason)) {}

Unwritable Unwritable::forLackOfSpace(const QString& path) {
    return Unwritable(noSpaceFor(path));
}

bool isReadOnly(const QString& file) {
    const QFileInfo info(file);
    return (info.exists() && !info.isWritable()) || !QFileInfo(folderOf(file)).isWritable();
}

bool isOnFullDisk(const QString& file) {
    // Some file systems refuse writes while they still report a few free blocks.
    constexpr qint64 minFreeBytes = 1 << 20;
    const QStorageInfo disk(folderOf(file));
    return disk.bytesTotal() > 0 && disk.bytesAvailable() < minFreeBytes;
}

JournalMode journalModeOn(const QByteArray& fileSystemType) {
    // There are too many kinds of share to list, and the rollback journal is safe on a local disk too.
    static const QByteArrayList local{"apfs", "bcachefs", "btrfs", "ecryptfs", "exfat",   "ext2", "ext3",
                                      "ext4", "f2fs",     "hfs",   "fuseblk",  "jfs",     "ntfs", "ntfs3",
                                      "refs", "tmpfs",    "vfat",  "xfs",      "overlay", "zfs"};
    return local.contains(fileSystemType.toLower()) ? JournalMode::Wal : JournalMode::Rollback;
}

JournalMode journalModeFor(const QString& file) {
    return journalModeOn(QStorageInfo(folderOf(file)).fileSystemType());
}

} // namespace boxwright
