#include "core/project/run_store.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace boxwright;

class RunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunningRunWithoutItsLockIsInterrupted() {
        const test::Scratch scratch;
        const Project project = Project::create(scratch.path());
        RunList runs(project);
        RunRecord record{.revision = {1}, .model = "m", .options = {{"seed", 3}}};
        RunLock lock = runs.add(record);
        QCOMPARE(record.id, RunId{1});
        QVERIFY(runs.get(record.id) == record);
        lock.reset();
        QCOMPARE(runs.get(record.id).status, RunStatus::Interrupted);
        VERIFY_CONTAINS(test::failureOf([&] { return runs.get({2}); }), "no run 2");
    }

    void theCurrentModelIsPinnedOrBestOrLatest() {
        test::Scratch scratch;
        const Project project = Project::create(scratch.path());
        RunList runs(project);
        for (int count = 0; count < 4; ++count) {
            RunRecord record{.revision = {1}};
            QVERIFY(runs.add(record));
        }
        QVERIFY(!runs.current());
        for (const char* run : {"1", "2", "3"}) {
            scratch.write(QString("runs/%1/best.safetensors").arg(run), {});
        }
        QCOMPARE(runs.current(), RunId{3});
        runs.setBest({2});
        QCOMPARE(runs.current(), RunId{2});
        runs.pin({1});
        QCOMPARE(runs.current(), RunId{1});
        runs.pin({});
        QCOMPARE(runs.current(), RunId{2});
    }

    void theStoreKeepsCurvesAndForgetsThosePastACheckpoint() {
        test::Scratch scratch;
        scratch.write("runs/1/notes", {});
        const RunFiles files(scratch.path(), {1});
        RunStore store = RunStore::openOrCreate(files);
        const LossPoint first{1, 0.5, 0.001, {0.1, 1.0 / 3}};
        const LossPoint second{2, 1, 0.002, {0.2, 0.3}};
        const Predictions previews{{{7}, {{{1, 2, 3.25, 4}, 2, 0.1}}}, {{8}, {}}};
        store.addLoss(first);
        store.addCheckup({.step = 1, .epoch = 0.5}, previews);
        store.addLoss(second);
        store.addCheckup({2, 1, 0.3, 0.6}, previews);

        const RunStore reader = RunStore::open(files);
        QVERIFY(reader.losses(1) == std::vector{second});
        QVERIFY(reader.previews(2) == previews);
        store.truncate(1);
        QVERIFY(reader.has(first) && !reader.has(second));
        QVERIFY((reader.checkups() == std::vector{Checkup{.step = 1, .epoch = 0.5}}));
        QVERIFY(reader.previews(2).empty());

        const QDateTime time = QDateTime::fromSecsSinceEpoch(1000);
        store.addPredictions(time, previews);
        QVERIFY(reader.predictions(time) == previews);
        QVERIFY(reader.predictions(time.addMSecs(1)).empty());
    }
};

BOXWRIGHT_TEST_SUITE(RunsTest)
#include "runs_test.moc"
