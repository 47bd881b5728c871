#include "core/project/database.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QSqlError>
#include <QUrl>

#include <atomic>

namespace boxwright {
namespace {

QString uriOf(const QString& file, const QString& parameters = {}) {
    return QUrl::fromLocalFile(QFileInfo(file).absoluteFilePath()).toString(QUrl::FullyEncoded) + '?' +
           parameters;
}

QString uniqueName() {
    static std::atomic<qint64> count = 0;
    return QString("boxwright-%1").arg(++count);
}

} // namespace

Database::Database(QString file, Access access) : file_(std::move(file)) {
    const QFileInfo info(file_);
    try {
        // SQLite would leave its log beside the file with the same permissions, where it would stop all
        // writes even after the file is made writable again.
        if (info.exists() && !info.isWritable() && QFileInfo(info.path()).isWritable() &&
            !QFileInfo::exists(file_ + "-wal")) {
            throw Unwritable(file_);
        }
        open(uriOf(file_), access != Access::ReadOnly, access == Access::Exclusive);
        if (isReadOnly(file_)) {
            readOnlyReason_ = QString::fromUtf8(Unwritable(file_).what());
        }
    } catch (const Unwritable& reason) {
        // After a crash, the file is whole only once its rollback journal has been played back.
        if (access == Access::Exclusive || !info.exists() || QFileInfo(file_ + "-journal").size() > 0) {
            throw;
        }
        openWithoutWriting();
        readOnlyReason_ = QString::fromUtf8(reason.what());
    }
}

Database::~Database() {
    close();
}

void Database::open(const QString& uri, bool writes, bool exclusive) {
    connection_ = QSqlDatabase::addDatabase("QSQLITE", uniqueName());
    connection_.setDatabaseName(uri);
    // A large import holds the write lock for a while, and a run must outwait it.
    connection_.setConnectOptions(QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1%2")
                                      .arg(exclusive ? 2'000 : 120'000)
                                      .arg(writes ? "" : ";QSQLITE_OPEN_READONLY"));
    try {
        if (!connection_.open()) {
            fail(connection_.lastError());
        }
        if (exclusive) {
            execute("PRAGMA locking_mode = EXCLUSIVE");
        }
        // Sorting must not need space on a disk.
        execute("PRAGMA temp_store = MEMORY");
        // SQLite opens the log, and makes its index, only at the first read.
        execute("PRAGMA schema_version");
    } catch (const Failure&) {
        close();
        throw;
    }
}

/// Even to read a database in WAL mode, SQLite normally writes the log's index to the file "-shm".
void Database::openWithoutWriting() {
    const QFileInfo log(file_ + "-wal");
    if (log.exists() && QFileInfo::exists(file_ + "-shm")) {
        // This keeps the index in memory, and still notices a writer.
        open(uriOf(file_, "readonly_shm=1"), false);
    } else if (log.size() > 0) {
        open(uriOf(file_, "vfs=unix-none"), false, true);
    } else {
        open(uriOf(file_, "immutable=1"), false);
    }
}

void Database::close() {
    const QString name = connection_.connectionName();
    connection_ = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::fail(const QSqlError& error) const {
    enum Code { ReadOnly = 8, IoError = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };
    constexpr int readError = 266;
    const int extended = error.nativeErrorCode().toInt();
    // The low byte of an extended code is its primary one.
    const int code = extended & 0xff;
    const QString reason = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    if (code == ReadOnly && !readOnlyReason_.isEmpty()) {
        throw Unwritable(Failure(readOnlyReason_));
    }
    if (code == Full) {
        throw Unwritable::forLackOfSpace(file_);
    }
    // Once the database itself is open, what cannot be opened is a new file beside it.
    if (code == ReadOnly || (code == IoError && extended != readError) ||
        (code == CannotOpen && (connection_.isOpen() || isReadOnly(file_) || isOnFullDisk(file_)))) {
        throw Unwritable(file_, reason);
    }
    const QString message = QCoreApplication::translate("Database", "Cannot use %1: %2.")
                                .arg(QDir::toNativeSeparators(file_), reason);
    if (code == Corrupt || code == NotADatabase) {
        throw Damaged(message);
    }
    throw Failure(message);
}

void Database::forbidWrites(const Unwritable& reason) {
    readOnlyReason_ = QString::fromUtf8(reason.what());
    execute("PRAGMA query_only = ON");
}

std::unique_ptr<Database> Database::copyToMemory() const {
    const QString uri = QString("file:/%1?vfs=memdb").arg(uniqueName());
    std::unique_ptr<Database> copy(new Database(file_));
    copy->open(uri, true);
    Query(*this, "VACUUM INTO ?").run(uri);
    return copy;
}

void Database::execute(const QString& sql) const {
    Query(*this, sql).run();
}

Query::Query(const Database& database, const QString& sql)
    : database_(database), query_(database.connection_) {
    query_.setForwardOnly(true);
    check(query_.prepare(sql));
}

bool Query::next() {
    if (query_.next()) {
        return true;
    }
    // A damaged page must not pass for the end of the rows.
    check(!query_.lastError().isValid());
    return false;
}

void Query::check(bool succeeded) const {
    if (!succeeded) {
        database_.fail(query_.lastError());
    }
}

Transaction::Transaction(const Database& database) : database_(database) {
    // A deferred BEGIN can fail at its first write without waiting for the lock.
    database_.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (!committed_) {
        // This fails harmlessly when SQLite has already rolled back, as it does on a full disk.
        QSqlQuery(database_.connection_).exec("ROLLBACK");
    }
}

void Transaction::commit() {
    database_.execute("COMMIT");
    committed_ = true;
}

} // namespace boxwright
