#include "core/project/backups.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"
#include "core/project/schema.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;
using test::failureOf;

namespace {

void addImage(const QString& projectFolder, const QString& file) {
    const Project project = Project::create(projectFolder);
    const EditLock lock(project.folder());
    Changeset changes(project, lock);
    changes.addImage({.path = file, .size = {4, 3}}, QFileInfo(file).path());
    changes.commit();
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensByFolderOrFileWhateverItsName() {
        const test::Scratch scratch;
        const QString folder = scratch.path("Zellen & 细胞 ?#%20 'x';");
        Project::create(folder);
        QCOMPARE(Project::open(folder).folder(), folder);
        QCOMPARE(Project::open(folder + "/project.sqlite").folder(), folder);
        VERIFY_CONTAINS(failureOf([&] { Project::create(folder); }), "already exists");
    }

    void refusesWhatIsNoProjectAndLeavesItUntouched_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "PRAGMA user_version = 999" << "newer version";
        QTest::newRow("another program's")
            << "PRAGMA application_id = 7" << "not part of a Boxwright project";
        QTest::newRow("not SQLite") << "" << "not a database";
    }

    void refusesWhatIsNoProjectAndLeavesItUntouched() {
        QFETCH(QString, sql);
        QFETCH(QString, cause);
        test::Scratch scratch;
        if (sql.isEmpty()) {
            scratch.write("p/project.sqlite", QByteArray("Dear diary, ").repeated(100));
        } else {
            Project::create(scratch.path("p")).database().execute(sql);
        }
        const QString file = scratch.path("p/project.sqlite");
        const QByteArray before = test::readFile(file);
        const QString message = failureOf([&] { Project::open(scratch.path("p")); });
        VERIFY_CONTAINS(message, file);
        VERIFY_CONTAINS(message, cause);
        QVERIFY(test::readFile(file) == before);
    }

    void openingCreatesNothing() {
        const test::Scratch scratch;
        VERIFY_CONTAINS(failureOf([&] { Project::open(scratch.path()); }), "is not a Boxwright project");
        VERIFY_CONTAINS(failureOf([&] { Project::open(scratch.path("absent")); }), "no project at");
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void migratesWhollyOrNotAtAll() {
        const test::Scratch scratch;
        const QString file = scratch.path("file.sqlite");
        const QString first = "CREATE TABLE t (a INTEGER);\nINSERT INTO t VALUES (5);\n";
        const QString second = "ALTER TABLE t ADD COLUMN b INTEGER;\nUPDATE t SET b = a + 1;\n";
        createDatabase(file, {1, {first}});
        VERIFY_CONTAINS(failureOf([&] { openDatabase(file, {1, {first, second, "NONSENSE;\n"}}); }),
                        "syntax error");
        QCOMPARE(Query(*openDatabase(file, {1, {first}}), "PRAGMA user_version").run().scalar<int>(), 1);
        QCOMPARE(Query(*openDatabase(file, {1, {first, second}}), "SELECT b FROM t").run().scalar<int>(), 6);
        const Backup before = listBackups(scratch.path()).at(0);
        QVERIFY(before.isKept);
        QCOMPARE(Query(Database(before.file, Database::Access::ReadOnly), "PRAGMA user_version")
                     .run()
                     .scalar<int>(),
                 1);
        VERIFY_CONTAINS(failureOf([&] { openDatabase(file, {1, {first}}); }), "newer version");
    }

    void findsImagesAfterAMove_data() {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("moved");
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("expected");
        QTest::newRow("inside it") << "a/p/in/1.png" << "a/p" << "b" << "b/in/1.png";
        QTest::newRow("both moved") << "a/data/1.png" << "a" << "b/p" << "b/data/1.png";
        QTest::newRow("only the project moved") << "a/data/1.png" << "a/p" << "b" << "a/data/1.png";
    }

    void findsImagesAfterAMove() {
        QFETCH(QString, image);
        QFETCH(QString, moved);
        QFETCH(QString, project);
        QFETCH(QString, expected);
        test::Scratch scratch;
        addImage(scratch.path("a/p"), scratch.write(image, {}));
        QVERIFY(QDir().rename(scratch.path(moved), scratch.path("b")));
        QCOMPARE(Project::open(scratch.path(project)).images().at(0).path, scratch.path(expected));
    }

    void oneEditorAtATimeHoweverLongItStays() {
        const test::Scratch scratch;
        {
            const EditLock first(scratch.path());
            QFile file(scratch.path("edit.lock"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
            VERIFY_CONTAINS(failureOf([&] { EditLock{scratch.path()}; }), "another Boxwright");
        }
        QCOMPARE(failureOf([&] { EditLock{scratch.path()}; }), "");
    }

    void anotherHostsLockHoldsUntilTheUserTakesOver() {
        test::Scratch scratch;
        const Project project = Project::create(scratch.path());
        const QByteArray theirs = "4000000\nboxwright\nlab-pc\n" + QSysInfo::machineUniqueId() + "\nboot\n";
        QFile file(scratch.write("edit.lock", theirs));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        VERIFY_CONTAINS(failureOf([&] { EditLock{scratch.path()}; }), "on lab-pc");
        QCOMPARE(EditLock::otherHostEditing(scratch.path()), "lab-pc");

        EditLock::takeOver(scratch.path());
        {
            const EditLock ours(scratch.path());
            EditLock::takeOver(scratch.path());
            Changeset(project, ours).commit();

            // The other host takes over in turn.
            QVERIFY(QFile::remove(scratch.path("edit.lock")));
            scratch.write("edit.lock", theirs);
            VERIFY_CONTAINS(failureOf([&] { Changeset(project, ours).commit(); }), "taken over");
        }
        QCOMPARE(project.revision(), Revision{1});
        QCOMPARE(test::readFile(scratch.path("edit.lock")), theirs);
    }

    void aShareGetsARollbackJournal() {
        for (const char* share :
             {"nfs", "nfs4", "cifs", "smb3", "9p", "fuse.sshfs", "lustre", "vboxsf", ""}) {
            QCOMPARE(journalModeOn(share), JournalMode::Rollback);
        }
        QCOMPARE(journalModeOn("ext4"), JournalMode::Wal);

        const test::Scratch scratch;
        const QString file = scratch.path("file.sqlite");
        const Schema schema{1, {"CREATE TABLE t (a BLOB);\n"}};
        createDatabase(file, schema);
        const auto openOnShare = [&] {
            return openDatabase(file, schema, IfUnwritable::Refuse, JournalMode::Rollback);
        };
        {
            const Database elsewhere(file, Database::Access::ReadWrite);
            elsewhere.execute("PRAGMA journal_mode = WAL");
            elsewhere.execute("INSERT INTO t VALUES (x'05')");
            VERIFY_CONTAINS(failureOf(openOnShare), "unsafe over a network");
        }
        const auto writer = openOnShare();
        const Transaction largeImport(*writer);
        writer->execute("INSERT INTO t VALUES (zeroblob(5000000))");
        // The host that has the disk must not bring the log back, and a reader need not wait.
        const auto reader = openDatabase(file, schema, IfUnwritable::Refuse, JournalMode::Wal);
        QCOMPARE(Query(*reader, "PRAGMA journal_mode").run().scalar<QString>(), "delete");
        QCOMPARE(Query(*reader, "SELECT count(*) FROM t").run().scalar<int>(), 1);
        QVERIFY(!QFile::exists(file + "-shm"));
    }

    void aWriteThatDoesNotFitNamesTheSpace() {
        const test::Scratch scratch;
        const Project project = Project::create(scratch.path());
        project.database().execute("PRAGMA max_page_count = 1");
        VERIFY_CONTAINS(failureOf([&] { project.database().execute("CREATE TABLE t (a)"); }),
                        "not enough space");
    }
};

BOXWRIGHT_TEST_SUITE(ProjectFileTest)
#include "project_file_test.moc"
