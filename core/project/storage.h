#pragma once

#include "core/base/error.h"

#include <QString>

// What the disk under a file allows.

namespace boxwright {

/// A write failed because the file is read-only, or its disk is full or failing.
class Unwritable : public Failure {
public:
    /// The message names the path and the cause, with the free space. `reason` is the system's own, if any.
    explicit Unwritable(const QString& path, const QString& reason = {});
    explicit Unwritable(const Failure& worded) : Failure(worded) {}

    static Unwritable forLackOfSpace(const QString& path);
};

/// Whether permissions or the mount forbid writing to the file, or making files beside it.
bool isReadOnly(const QString& file);
bool isOnFullDisk(const QString& file);

/// SQLite's write-ahead log lets readers and a writer work at once. It needs memory that all of them share,
/// so it corrupts a database that two hosts use. The rollback journal needs only file locks.
enum class JournalMode { Wal, Rollback };

/// WAL for the types of file system that are known to be local, such as "ext4".
JournalMode journalModeOn(const QByteArray& fileSystemType);
JournalMode journalModeFor(const QString& file);

} // namespace boxwright
