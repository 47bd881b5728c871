#pragma once

#include "core/project/database.h"

#include <QStringList>

#include <memory>

namespace boxwright {

/// One kind of SQLite file.
struct Schema {
    int applicationId = 0;
    /// The first script makes `firstVersion` from nothing, and each later one the next version. Each
    /// statement
    /// ends a line with a semicolon.
    QStringList migrations;
    int firstVersion = 1;

    [[nodiscard]] int version() const { return firstVersion + static_cast<int>(migrations.size()) - 1; }

    /// Reads 3.sql, the first released schema, 4.sql and so on from a folder.
    static Schema load(int applicationId, const QString& folder);
};

/// Makes the file, whole or not at all.
void createDatabase(const QString& file, const Schema& schema);

/// What becomes of writes to a file that is read-only, or on a full disk.
enum class IfUnwritable { Refuse, KeepInMemory };

/// Opens the file and migrates it in one transaction, after a backup. If the file cannot be written, a copy
/// in memory is migrated. A file of another kind, or from a newer version, is refused with a Failure and left
/// as it was. The journal mode is by default the one that is safe on the file's disk.
std::unique_ptr<Database> openDatabase(const QString& file, const Schema& schema,
                                       IfUnwritable ifUnwritable = IfUnwritable::Refuse,
                                       std::optional<JournalMode> journalMode = {});

/// For a copy that no one else uses, and that needs no backup.
void migrateCopy(const QString& file, const Schema& schema);

/// For a new file that no one else uses: gives it the journal mode that is best on its disk.
void chooseJournalMode(const Database& database);

} // namespace boxwright
