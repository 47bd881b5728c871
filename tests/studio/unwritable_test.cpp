#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTreeWidget>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

using namespace boxwright;

namespace {

/// What holds for the program, but not for the test.
enum class Limit { None, Permissions, NoSpace, FullOutput, ClosedOutput };

void impose(Limit limit) {
    if (limit == Limit::Permissions) {
        // Without this capability, permissions bind root too.
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
    } else if (limit == Limit::NoSpace) {
        // As on a full disk, files can be made, but cannot grow.
        const rlimit nothing{0, 0};
        setrlimit(RLIMIT_FSIZE, &nothing);
        std::signal(SIGXFSZ, SIG_IGN);
    } else if (limit == Limit::ClosedOutput) {
        close(STDOUT_FILENO);
    }
}

void setWritable(const QString& folder, bool writable) {
    namespace fs = std::filesystem;
    const auto change = writable ? fs::perm_options::add : fs::perm_options::remove;
    fs::permissions(toPath(folder), fs::perms::owner_write, change);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(toPath(folder))) {
        fs::permissions(entry, fs::perms::owner_write, change);
    }
}

} // namespace

/// Runs the real program on a copy of the project that version 0.1.0 stored, where something cannot be
/// written.
class UnwritableTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QJsonValue json;
        QString errors;
    };

    std::optional<test::Scratch> scratch_;

    [[nodiscard]] Outcome run(const QString& arguments, Limit limit = Limit::None) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", "en");
        environment.insert("XDG_CONFIG_HOME", scratch_->path("settings"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(scratch_->path());
        process.setChildProcessModifier([limit] { impose(limit); });
        if (limit == Limit::FullOutput) {
            process.setStandardOutputFile("/dev/full");
        }
        process.start(QCoreApplication::applicationDirPath() + "/boxwright",
                      QProcess::splitCommand(arguments));
        process.waitForFinished(test::patience);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QJsonValue::fromJson(process.readAllStandardOutput()), process.readAllStandardError()};
    }

    void copyFixture(const QString& name) const {
        std::filesystem::copy(toPath(QFINDTESTDATA("../fixtures/0.1.0")), scratch_->filesystemPath(name),
                              std::filesystem::copy_options::recursive);
    }

private Q_SLOTS:
    void init() {
        scratch_.emplace();
        copyFixture("p");
    }
    void cleanup() { setWritable(scratch_->path(), true); }

    void readingWorksAndAWriteNamesTheCause_data() {
        QTest::addColumn<Limit>("limit");
        QTest::addColumn<bool>("migrated");
        QTest::addColumn<QString>("cause");
        QTest::newRow("read-only, as released") << Limit::Permissions << false << "read-only";
        QTest::newRow("read-only") << Limit::Permissions << true << "read-only";
        QTest::newRow("no space, as released") << Limit::NoSpace << false << "space";
        QTest::newRow("no space") << Limit::NoSpace << true << "space";
    }

    void readingWorksAndAWriteNamesTheCause() {
        QFETCH(Limit, limit);
        QFETCH(bool, migrated);
        QFETCH(QString, cause);
        if (migrated) {
            Project::open(scratch_->path("p"));
        }
        const QByteArray stored = test::readFile(scratch_->path("p/project.sqlite"));
        setWritable(scratch_->path("p"), limit != Limit::Permissions);

        const Outcome info = run("info p --json", limit);
        QVERIFY2(info.json["boxes"] == 6, qPrintable(info.errors));
        const Outcome imported = run("eval p --run 3 --json", limit);
        QVERIFY2(imported.json["map"] == 1, qPrintable(imported.errors));
        const Outcome scored = run("eval p --json", limit);
        QVERIFY2(scored.status == 0, qPrintable(scored.errors));
        const Outcome found = run("detect p p/images/4.png --json", limit);
        QVERIFY2(!found.json[0]["detections"].toArray().isEmpty(), qPrintable(found.errors));
        if (limit == Limit::Permissions) {
            QCOMPARE(run("export p out --format coco --json", limit).json["images"], 5);
        }
        const Outcome rescan = run("rescan p", limit);
        QCOMPARE(rescan.status, 1);
        VERIFY_CONTAINS(rescan.errors, cause);
        QVERIFY(test::readFile(scratch_->path("p/project.sqlite")) == stored);

        setWritable(scratch_->path("p"), true);
        QCOMPARE(run("eval p --json").json["coco"], scored.json["coco"]);
    }

    void editsThatACrashLeftInTheLogAreRead_data() {
        QTest::addColumn<Limit>("limit");
        QTest::newRow("read-only") << Limit::Permissions;
        QTest::newRow("no space") << Limit::NoSpace;
    }

    void editsThatACrashLeftInTheLogAreRead() {
        QFETCH(Limit, limit);
        const Project keepsTheLog = Project::open(scratch_->path("p"));
        test::editProject(keepsTheLog.folder(),
                          [](Changeset& changes) { changes.addClass({.name = "late"}); });
        for (const QString name : {"/project.sqlite", "/project.sqlite-wal"}) {
            if (QFile::exists(keepsTheLog.folder() + name)) {
                scratch_->write("crashed" + name, test::readFile(keepsTheLog.folder() + name));
            }
        }
        setWritable(scratch_->path("crashed"), limit != Limit::Permissions);
        const Outcome info = run("info crashed --json", limit);
        QVERIFY2(info.json["classes"].toObject().contains("late"), qPrintable(info.errors));
    }

    void aResultThatCannotBePrintedIsAFailure() {
        for (const Limit limit : {Limit::FullOutput, Limit::ClosedOutput}) {
            for (const char* arguments : {"info p", "detect p p/images/4.png --json", "--version"}) {
                const Outcome outcome = run(arguments, limit);
                QCOMPARE(outcome.status, 1);
                VERIFY_CONTAINS(outcome.errors, "standard output");
            }
        }
    }

    void aDamagedRunIsMarkedAndItsModelWorks() {
        const QJsonValue scores = run("eval p --run 1 --json").json["coco"];
        QCOMPARE(scores.toArray().size(), 12);
        scratch_->write("p/runs/1/run.sqlite", QByteArray(8192, 'x'));
        scratch_->writeImage("p/images/2.png", 64, 48);
        scratch_->writeImage("more/7.png", 64, 48);
        QCOMPARE(run("rescan p --json").json["changed"], 1);
        QCOMPARE(run("import p more --json").json["images"], 1);
        const QJsonValue runs = run("info p --json").json["runs"];
        QVERIFY(runs[0]["damaged"] == true && runs[1]["damaged"] == false);
        QCOMPARE(run("eval p --run 1 --json").json["coco"], scores);

        test::Driver user(scratch_->path("p"));
        QTRY_VERIFY(user.find<QTreeWidget>("runs").topLevelItem(1)->text(1).contains("damaged"));
    }

    void anotherHostsLockHoldsUntilTakenOver() {
        QFile lock(scratch_->write("p/edit.lock", "7\nboxwright\nlab-pc\n"));
        QVERIFY(lock.open(QIODevice::ReadOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        VERIFY_CONTAINS(run("rescan p").errors, "on lab-pc");
        QCOMPARE(run("rescan p --take-over").status, 0);
    }
};

BOXWRIGHT_TEST_SUITE(UnwritableTest)
#include "unwritable_test.moc"
