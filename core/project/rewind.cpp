#include "core/project/rewind.h"

#include "core/project/changeset.h"

#include <QDateTime>

namespace boxwright {
namespace {

/// The tables whose rows hold from one revision to another, each with the list of its other columns.
std::map<QString, QString> versionedTables(const Database& database) {
    return Query(database,
                 R"(SELECT format('"%w"', t.name), group_concat(format('"%w"', c.name))
                        FILTER (WHERE c.name NOT IN ('added', 'removed'))
                    FROM main.sqlite_schema AS t, pragma_table_info(t.name, 'main') AS c WHERE t.type = 'table'
                    GROUP BY t.name HAVING sum(c.name IN ('added', 'removed')) = 2)")
        .run()
        .pairs<QString, QString>();
}

bool differ(const Database& database, const QString& rows, const QString& otherRows) {
    return Query(database,
                 QString("SELECT EXISTS (%1 EXCEPT %2) OR EXISTS (%2 EXCEPT %1)").arg(rows, otherRows))
        .run()
        .scalar<bool>();
}

bool beginsWithEarlier(const Database& database, Revision last) {
    const QString revision = QString::number(last.value);
    if (differ(database, "SELECT * FROM earlier.changeset",
               "SELECT * FROM main.changeset WHERE revision <= " + revision) ||
        differ(database, "SELECT * FROM earlier.root",
               "SELECT * FROM main.root WHERE id IN (SELECT id FROM earlier.root)")) {
        return false;
    }
    return std::ranges::none_of(versionedTables(database), [&](const auto& table) {
        const QString rows =
            "SELECT %1, added, iif(removed > %2, NULL, removed) FROM %3.%4 WHERE added <= %2";
        return differ(database, rows.arg(table.second, revision, "earlier", table.first),
                      rows.arg(table.second, revision, "main", table.first));
    });
}

void revertAllAfter(const Database& database, Revision last, Revision revision) {
    Query(database, "INSERT INTO main.changeset VALUES (?, ?, ?, ?)")
        .run(revision, loginName(), QDateTime::currentDateTimeUtc().toString(Qt::ISODate), last.value + 1);
    for (const auto& [table, columns] : versionedTables(database)) {
        Query(database,
              QString("UPDATE main.%1 SET removed = ? WHERE removed IS NULL AND added > ?").arg(table))
            .run(revision, last.value);
        Query(database, QString("INSERT INTO main.%1 (%2, added) SELECT %2, ? FROM main.%1 "
                                "WHERE added <= ? AND removed > ?")
                            .arg(table, columns))
            .run(revision, last.value, last.value);
    }
}

/// What has no history: the settings, how imports map classes, and which content of each file the labels
/// belong to.
void copyUnversioned(const Database& database) {
    const auto settings =
        Query(database, R"(SELECT group_concat(format('"%w"', name)) FROM pragma_table_info('project', 'main')
                           WHERE name NOT GLOB 'last_*' AND name NOT GLOB '*_run')")
            .run()
            .scalar<QString>();
    database.execute(
        QString("UPDATE main.project SET (%1) = (SELECT %1 FROM earlier.project)").arg(settings));
    database.execute("DELETE FROM main.class_mapping");
    database.execute("INSERT INTO main.class_mapping SELECT * FROM earlier.class_mapping");
    database.execute("UPDATE main.file AS now SET labelled_hash = was.labelled_hash FROM earlier.file AS was "
                     "WHERE was.image = now.image AND was.labelled_hash <> zeroblob(32)");
}

} // namespace

bool rewind(const Database& database, const QString& earlierCopy) {
    if (Query(database, "PRAGMA integrity_check(1)").run().scalar<QString>() != "ok") {
        return false;
    }
    Query(database, "ATTACH ? AS earlier").run(earlierCopy);
    const auto lastOf = [&](const QString& schema) {
        return Query(database, "SELECT max(revision) FROM " + schema + ".changeset").run().scalar<Revision>();
    };
    const Revision last = lastOf("earlier");
    const bool follows = beginsWithEarlier(database, last);
    if (follows) {
        Transaction transaction(database);
        if (const Revision latest = lastOf("main"); latest != last) {
            revertAllAfter(database, last, {latest.value + 1});
        }
        copyUnversioned(database);
        transaction.commit();
    }
    database.execute("DETACH earlier");
    return follows;
}

} // namespace boxwright
