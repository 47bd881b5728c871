#include "core/project/schema.h"

#include "core/base/error.h"
#include "core/project/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <mutex>

namespace boxwright {
namespace {

int versionOf(const Database& database) {
    return Query(database, "PRAGMA user_version").run().scalar<int>();
}

void migrate(const Database& database, const Schema& schema) {
    static const QRegularExpression statementEnd(";\\s*\n");
    Transaction transaction(database);
    // Read under the lock: another process may just have migrated.
    for (const QString& script :
         schema.migrations.mid(std::max(0, versionOf(database) - schema.firstVersion + 1))) {
        for (const QString& statement : script.split(statementEnd, Qt::SkipEmptyParts)) {
            database.execute(statement);
        }
    }
    database.execute(QString("PRAGMA application_id = %1").arg(schema.applicationId));
    database.execute(QString("PRAGMA user_version = %1").arg(schema.version()));
    transaction.commit();
}

/// Only reads, so a refused file keeps every byte.
void checkKind(const QString& file, const Schema& schema) {
    const Database database(file, Database::Access::ReadOnly);
    const QString name = QDir::toNativeSeparators(file);
    if (Query(database, "PRAGMA application_id").run().scalar<int>() != schema.applicationId) {
        throw Damaged(
            QCoreApplication::translate("Schema", "%1 is not part of a Boxwright project.").arg(name));
    }
    if (versionOf(database) < schema.firstVersion) {
        throw Failure(
            QCoreApplication::translate("Schema", "%1 is older than any released version of Boxwright.")
                .arg(name));
    }
    if (versionOf(database) > schema.version()) {
        throw Failure(QCoreApplication::translate(
                          "Schema", "%1 was made by a newer version of Boxwright. Update to open it.")
                          .arg(name));
    }
}

bool usesWal(const Database& database) {
    return Query(database, "PRAGMA journal_mode").run().scalar<QString>() == "wal";
}

/// A file never goes back to WAL, because the host that shares a disk sees it as local.
void leaveWal(const QString& file) {
    // Two exclusive connections would wait for each other.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (const Database probe(file, Database::Access::ReadWrite);
        isReadOnly(file) || (probe.readOnlyReason().isEmpty() && !usesWal(probe))) {
        return;
    }
    try {
        Database(file, Database::Access::Exclusive).execute("PRAGMA journal_mode = DELETE");
    } catch (const Unwritable&) {
        // The file then opens only for reading, which is safe.
        return;
    } catch (const Damaged&) {
        throw;
    } catch (const Failure&) {
        throw Failure(QCoreApplication::translate("Schema",
                                                  "%1 is open in another program, in a mode that is "
                                                  "unsafe over a network. Close it there first.")
                          .arg(QDir::toNativeSeparators(file)));
    }
}

void configure(const Database& database) {
    // With less, a power cut can lose commits.
    database.execute("PRAGMA synchronous = EXTRA");
    database.execute("PRAGMA foreign_keys = ON");
    if (!usesWal(database)) {
        // Readers then wait only while a large transaction commits, and not from its first few megabytes on.
        database.execute("PRAGMA cache_spill = OFF");
    }
}

std::unique_ptr<Database> migratedInMemory(const Database& database, const Schema& schema) {
    std::unique_ptr<Database> copy = database.copyToMemory();
    configure(*copy);
    migrate(*copy, schema);
    return copy;
}

} // namespace

Schema Schema::load(int applicationId, const QString& folder) {
    Schema schema{.applicationId = applicationId, .firstVersion = 3};
    while (true) {
        QFile script(QString("%1/%2.sql").arg(folder, QString::number(schema.version() + 1)));
        if (!script.open(QIODevice::ReadOnly)) {
            return schema;
        }
        schema.migrations.append(QString::fromUtf8(script.readAll()));
    }
}

void createDatabase(const QString& file, const Schema& schema) {
    QFile partial(file + ".partial");
    partial.remove();
    {
        const Database database(partial.fileName(), Database::Access::ReadWrite);
        migrate(database, schema);
        chooseJournalMode(database);
    }
    if (!partial.rename(file)) {
        throw Failure(QCoreApplication::translate("Schema", "Cannot create %1: %2.")
                          .arg(QDir::toNativeSeparators(file), partial.errorString()));
    }
}

std::unique_ptr<Database> openDatabase(const QString& file, const Schema& schema, IfUnwritable ifUnwritable,
                                       std::optional<JournalMode> journalMode) {
    checkKind(file, schema);
    if (journalMode.value_or(journalModeFor(file)) == JournalMode::Rollback) {
        leaveWal(file);
    }
    auto database = std::make_unique<Database>(file, Database::Access::ReadWrite);
    configure(*database);
    const bool keepsInMemory = ifUnwritable == IfUnwritable::KeepInMemory;
    if (keepsInMemory && (!database->readOnlyReason().isEmpty() || isOnFullDisk(file))) {
        return migratedInMemory(*database, schema);
    }
    if (versionOf(*database) == schema.version()) {
        return database;
    }
    try {
        if (!database->readOnlyReason().isEmpty()) {
            throw Unwritable(Failure(database->readOnlyReason()));
        }
        keepBackupOf(*database);
        migrate(*database, schema);
    } catch (const Unwritable& reason) {
        database = migratedInMemory(*database, schema);
        if (!keepsInMemory) {
            database->forbidWrites(reason);
        }
    }
    return database;
}

void migrateCopy(const QString& file, const Schema& schema) {
    checkKind(file, schema);
    const Database database(file, Database::Access::ReadWrite);
    configure(database);
    migrate(database, schema);
}

void chooseJournalMode(const Database& database) {
    if (journalModeFor(database.file()) == JournalMode::Wal) {
        // Readers, such as a run that is starting, then never hold up an edit.
        database.execute("PRAGMA journal_mode = WAL");
    }
}

} // namespace boxwright
