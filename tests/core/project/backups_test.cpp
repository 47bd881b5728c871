#include "core/project/backups.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

namespace {

void edit(const EditLock& lock, const std::function<void(Changeset&)>& change) {
    const Project project = Project::open(lock.projectFolder());
    Changeset changes(project, lock);
    change(changes);
    changes.commit();
}

void addClass(const EditLock& lock) {
    edit(lock, [](Changeset& changes) {
        changes.addClass({.name = QString::number(changes.project().classes().size())});
    });
}

void addTrainingImage(Changeset& changes, const QString& path) {
    changes.addImage({.path = path, .size = {4, 4}, .state = ImageState::Done, .split = Split::Train},
                     "/data");
}

std::size_t classCount(const EditLock& lock) {
    return Project::open(lock.projectFolder()).classes().size();
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNewestAndOneADayAreKept() {
        const test::Scratch scratch;
        const Project project = Project::create(scratch.path("it's"));
        const EditLock lock(project.folder());
        const auto timeAt = [](int day, int hour) { return QDateTime(QDate(2020, 1, day), QTime(hour, 0)); };
        for (int day = 1; day <= 9; ++day) {
            for (int hour = 9; hour <= 12; ++hour) {
                addClass(lock);
                backUp(project, timeAt(day, hour));
            }
        }
        backUp(project, timeAt(10, 9));
        QList<QDateTime> times;
        std::ranges::transform(listBackups(project.folder()), std::back_inserter(times), &Backup::time);
        QCOMPARE(times, (QList{timeAt(9, 12), timeAt(9, 11), timeAt(9, 10), timeAt(9, 9), timeAt(8, 12),
                               timeAt(7, 12), timeAt(6, 12), timeAt(5, 12), timeAt(4, 12), timeAt(3, 12)}));
    }

    void aRestoreCanItselfBeUndone() {
        const test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()), QDateTime::currentDateTimeUtc().addSecs(-60));
        addClass(lock);
        restore(lock, listBackups(scratch.path()).front());
        QCOMPARE(classCount(lock), 1U);
        QCOMPARE(
            Query(Project::open(scratch.path()).database(), "PRAGMA journal_mode").run().scalar<QString>(),
            journalModeFor(scratch.path("project.sqlite")) == JournalMode::Wal ? "wal" : "delete");
        restore(lock, listBackups(scratch.path()).front());
        QCOMPARE(classCount(lock), 2U);
        QCOMPARE(QDir(scratch.path("backups")).entryList(QDir::Files).size(), 3);
    }

    void aDamagedBackupOrAnOpenProjectChangesNothing() {
        test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()));
        const Backup backup = listBackups(scratch.path()).front();
        addClass(lock);
        {
            const Project elsewhere = Project::open(scratch.path());
            VERIFY_CONTAINS(test::failureOf([&] { restore(lock, backup); }), "open in another");
        }
        QVERIFY(QFile::resize(backup.file, 9000));
        VERIFY_CONTAINS(test::failureOf([&] { restore(lock, backup); }), backup.file);
        QCOMPARE(classCount(lock), 2U);
    }

    void aNewerDatabaseIsNotTakenForADamagedOne() {
        const test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()));
        Project::open(scratch.path()).database().execute("PRAGMA user_version = 999");
        VERIFY_CONTAINS(test::failureOf([&] { restore(lock, listBackups(scratch.path()).front()); }),
                        "newer");
    }

    void laterRunsStayWithTheClassesThatTheyTrainedOn_data() {
        QTest::addColumn<bool>("damaged");
        QTest::newRow("from the database") << false;
        QTest::newRow("from a newer backup") << true;
    }

    void laterRunsStayWithTheClassesThatTheyTrainedOn() {
        QFETCH(bool, damaged);
        test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        const auto now = QDateTime::currentDateTimeUtc();
        const Label label{{1}, {1}, {1}, {1, 1, 3, 3}};
        edit(lock, [&](Changeset& changes) {
            changes.addClass({.name = "cat"});
            addTrainingImage(changes, "/data/a.png");
            changes.addLabel(label);
        });
        backUp(Project::open(scratch.path()), now.addSecs(-60));
        edit(lock, [&](Changeset& changes) {
            changes.removeClass({1});
            changes.addClass({.name = "dog"});
            addTrainingImage(changes, "/data/b.png");
            changes.project().setGroupsByFolder(true);
        });
        {
            const Project project = Project::open(scratch.path());
            RunList runs(project);
            RunRecord run{.revision = project.revision(), .status = RunStatus::Finished};
            QVERIFY(runs.add(run));
            runs.pin(run.id);
            if (damaged) {
                backUp(project, now.addSecs(-30));
            }
        }
        if (damaged) {
            scratch.write("project.sqlite", "what is left of it");
        }
        restore(lock, listBackups(scratch.path()).back());
        {
            const Project project = Project::open(scratch.path());
            QVERIFY((project.classes() == std::vector<ClassRecord>{{{1}, "cat"}}));
            QVERIFY(project.labels() == std::vector{label} && project.images().size() == 1);
            QVERIFY(!project.groupsByFolder());
            // So a rescan adds b.png again.
            QVERIFY(project.removedImages().empty());
            const RunList runs(project);
            QCOMPARE(runs.pinned(), RunId{1});
            QVERIFY((project.classes(runs.get({1}).revision) == std::vector<ClassRecord>{{{2}, "dog"}}));
            QCOMPARE(runs.trainingImages({1}).size(), 2U);
        }
        edit(lock, [](Changeset& changes) { changes.addClass({.name = "dog"}); });
        edit(lock, [](Changeset& changes) { changes.replaceClass({{3}, "hound"}); });
        QCOMPARE(Project::open(scratch.path()).classMerges().of({2}), ClassId{3});
    }

    void aHistoryThatWasTamperedWithIsNotTrusted() {
        const test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()), QDateTime::currentDateTimeUtc().addSecs(-60));
        Project::open(scratch.path()).database().execute("UPDATE class SET name = 'garbled'");
        restore(lock, listBackups(scratch.path()).front());
        QCOMPARE(Project::open(scratch.path()).classes().at(0).name, "0");
    }

    void whatAKilledBackupLeftIsSweptButNotOneUnderWay() {
        test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()));
        const QString killed = "backups/2020-01-01T00-00-00.000Z.sqlite.partial-" + QString(32, 'a');
        const QString live = "2020-01-02T00-00-00.000Z.sqlite.partial-" + QString(32, 'b');
        for (const char* end : {"", "-journal", ".lock"}) {
            scratch.write(killed + end, "half");
        }
        const QString ofRestore = scratch.write("project.sqlite.partial-" + QString(32, 'c'), "half");
        QLockFile writer(scratch.write("backups/" + live, "half") + ".lock");
        QVERIFY(writer.tryLock());
        backUp(Project::open(scratch.path()));
        QCOMPARE(QDir(scratch.path("backups")).entryList({"*partial*"}), QStringList({live, live + ".lock"}));
        QVERIFY(!QFile::exists(ofRestore));
        QCOMPARE(listBackups(scratch.path()).size(), 1U);
    }

    void aDamagedDatabaseIsSetAsideAndNotDeleted() {
        test::Scratch scratch;
        const EditLock lock(Project::create(scratch.path()).folder());
        addClass(lock);
        backUp(Project::open(scratch.path()));
        scratch.write("project.sqlite", "what is left of it");
        restore(lock, listBackups(scratch.path()).front());
        QCOMPARE(classCount(lock), 1U);
        QCOMPARE(test::readFile(QDir(scratch.path("backups")).entryInfoList({"*.replaced"}).at(0).filePath()),
                 "what is left of it");
    }
};

BOXWRIGHT_TEST_SUITE(BackupsTest)
#include "backups_test.moc"
