#include "core/project/run_store.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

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
        store.addValidation({.step = 1, .epoch = 0.5}, previews);
        store.addLoss(second);
        store.addValidation({2, 1, 0.3, 0.6}, previews);

        const RunStore reader = RunStore::open(files);
        QVERIFY(reader.losses(1) == std::vector{second});
        QVERIFY(reader.previews(2) == previews);
        store.truncate(1);
        QVERIFY(reader.has(first) && !reader.has(second));
        QVERIFY((reader.validations() == std::vector{ValidationPoint{.step = 1, .epoch = 0.5}}));
        QVERIFY(reader.previews(2).empty());

        store.addImported(previews);
        const std::vector<Detection>& boxes = previews.begin()->second;
        store.cache({1}, {.key = {{5}, "cpu"}, .preLabels = PreLabels{.topScore = 0.5, .boxes = boxes}});
        store.cache({1}, {.key = {{5}, "cpu"}, .scoring = ScoringBoxes{100, boxes}});
        QVERIFY(reader.cached({1})->preLabels->boxes == boxes && reader.cached({1})->scoring->boxes == boxes);
        // What other weights made cannot stay under the new key.
        store.cache({1}, {.key = {{6}, "cpu"}, .scoring = ScoringBoxes{100, {}}});
        QVERIFY(!reader.cached({1})->preLabels && reader.cached({1})->scoring->boxes.empty());
        store.clearCache();
        QVERIFY(!reader.cached({1}) && reader.imported() == previews);
    }

    void inspectionsThinOutButTheFirstAndTheLatestStay() {
        const test::Scratch scratch;
        QVERIFY(QDir(scratch.path()).mkpath("runs/1"));
        RunStore store = RunStore::openOrCreate({scratch.path(), {1}});
        const CellGrid grid{1, 2, 1, {{Quantity::Class, -1, 0}}, {0.25F, 0.1F}, {NAN, 1}, {{1, 0}}};
        const Inspection inspection{
            {-4, 0, 8, 6}, {{{1, 2, 3, 4}}}, {grid}, {{{1, 1, 2, 2}, 0, 0.1}}, {{0, 1}}};
        std::set<std::int64_t> kept;
        for (int step = 1; step <= 200; ++step) {
            store.addValidation({.step = step}, {}, {{{7}, inspection}});
        }
        for (int step = 1; step <= 200; ++step) {
            QCOMPARE_GT(store.inspectedStep(step) * 1.3, step - 1);
            kept.insert(store.inspectedStep(step));
        }
        QVERIFY(kept.size() < 30 && kept.contains(1) && kept.contains(200));

        const Inspection read = store.inspections(200).at({7});
        QVERIFY(read.input == inspection.input && read.objects == inspection.objects &&
                read.proposals == inspection.proposals && read.origins == inspection.origins);
        QVERIFY(read.grids.at(0).channels == grid.channels &&
                read.grids[0].responsibilities == grid.responsibilities);
        COMPARE_NEAR(read.grids[0].confidenceAt(1), 0.1, 1e-4);
        QVERIFY(std::isnan(read.grids[0].targetsAt(0)[0]));
    }
};

BOXWRIGHT_TEST_SUITE(RunsTest)
#include "runs_test.moc"
