#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/project/storage.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace boxwright {

/// The file itself is at fault, and not the disk, a lock or its version.
class Damaged : public Failure {
public:
    using Failure::Failure;
};

/// One SQLite connection, for the thread that made it. Every failure throws a Failure that names the file,
/// which is Damaged or Unwritable where that is the cause.
class Database {
public:
    /// An exclusive connection keeps all others out, and so needs no shared memory.
    enum class Access { ReadOnly, ReadWrite, Exclusive };

    /// A file that cannot be written opens for reading, unless the access is exclusive.
    Database(QString file, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] const QString& file() const { return file_; }
    void execute(const QString& sql) const;

    /// Why every write will throw Unwritable; empty if nothing is known against writing.
    [[nodiscard]] const QString& readOnlyReason() const { return readOnlyReason_; }
    /// For a copy in memory, whose writes would be lost.
    void forbidWrites(const Unwritable& reason);
    /// A writable copy that no one else sees, and that goes with the returned object.
    [[nodiscard]] std::unique_ptr<Database> copyToMemory() const;

private:
    friend class Query;
    friend class Transaction;

    explicit Database(QString file) : file_(std::move(file)) {}

    void open(const QString& uri, bool writes, bool exclusive = false);
    void openWithoutWriting();
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString file_;
    QString readOnlyReason_;
    QSqlDatabase connection_;
};

/// A prepared statement. It binds and reads ids, enums and optionals as well as plain values.
class Query {
public:
    Query(const Database& database, const QString& sql);

    template <class... Values>
    Query& run(const Values&... values) {
        [[maybe_unused]] int position = 0;
        (query_.bindValue(position++, toVariant(values)), ...);
        check(query_.exec());
        return *this;
    }

    /// Moves to the next row, if there is one.
    bool next();

    /// Reads the row's columns in order.
    template <class... Values>
    void read(Values&... values) const {
        int column = 0;
        (fromVariant(query_.value(column++), values), ...);
    }

    /// The first column of the next row, or a default value when there is none.
    template <class Value>
    Value scalar() {
        Value value{};
        if (next()) {
            read(value);
        }
        query_.finish();
        return value;
    }

    /// The first column of the remaining rows.
    template <class Value>
    std::vector<Value> column() {
        std::vector<Value> values;
        while (next()) {
            read(values.emplace_back());
        }
        return values;
    }

    /// Their first two columns.
    template <class Key, class Value>
    std::map<Key, Value> pairs() {
        std::map<Key, Value> values;
        while (next()) {
            std::pair<Key, Value> row;
            read(row.first, row.second);
            values.insert(std::move(row));
        }
        return values;
    }

private:
    void check(bool succeeded) const;

    template <class Value>
    static QVariant toVariant(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            return static_cast<int>(value);
        } else if constexpr (std::is_integral_v<Value>) {
            return static_cast<qlonglong>(value);
        } else {
            return value;
        }
    }
    // Qt would bind a null string or array as NULL.
    static QVariant toVariant(const QString& text) { return text.isNull() ? QString("") : text; }
    static QVariant toVariant(const QByteArray& bytes) { return bytes.isNull() ? QByteArray("") : bytes; }
    template <class Tag>
    static QVariant toVariant(Id<Tag> id) {
        return id ? toVariant(id.value) : QVariant();
    }
    template <class Value>
    static QVariant toVariant(const std::optional<Value>& value) {
        return value ? toVariant(*value) : QVariant();
    }

    template <class Value>
    static void fromVariant(const QVariant& variant, Value& value) {
        if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
            value = static_cast<Value>(variant.toLongLong());
        } else {
            value = variant.value<Value>();
        }
    }
    template <class Tag>
    static void fromVariant(const QVariant& variant, Id<Tag>& id) {
        id.value = variant.toLongLong();
    }
    template <class Value>
    static void fromVariant(const QVariant& variant, std::optional<Value>& value) {
        value.reset();
        if (!variant.isNull()) {
            fromVariant(variant, value.emplace());
        }
    }

    const Database& database_;
    QSqlQuery query_;
};

/// Takes the write lock at once, and rolls back unless committed.
class Transaction {
public:
    explicit Transaction(const Database& database);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    const Database& database_;
    bool committed_ = false;
};

} // namespace boxwright
