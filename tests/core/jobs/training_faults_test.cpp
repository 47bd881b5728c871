#include "core/jobs/train/run_recorder.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

namespace {

/// A real trainer, but for what `fault` does to each batch first.
class FaultyTrainer : public Trainer {
public:
    FaultyTrainer(const TrainingPlan& plan, std::function<void(Batch&)> fault)
        : Trainer(plan.model, plan.device, 1), fault_(std::move(fault)) {}

    void step(const Batch& batch, double progress) override {
        Batch changed = batch;
        fault_(changed);
        Trainer::step(changed, progress);
    }

private:
    std::function<void(Batch&)> fault_;
};

struct LoopResult {
    RunRecord run;
    QString notes;
    std::vector<LossPoint> losses;
};

LoopResult runWithFault(const std::function<void(Batch&)>& fault) {
    const test::SceneProject scenes;
    const Project project = scenes.open();
    TrainOptions options = scenes.quickOptions(2);
    // Its squared errors are the easiest to overflow.
    options.model = "yolov1-fast";
    const TrainingPlan plan = planTraining(project, options);
    RunList runs(project);
    LoopResult result{.run = {.revision = plan.revision}};
    const RunLock lock = runs.add(result.run);
    FaultyTrainer trainer(plan, fault);
    RunRecorder recorder(plan, trainer, runs, result.run, {});
    TrainingLoop(
        plan, trainer, recorder.setup(), recorder,
        {.onProgress = [&](const TrainProgress& progress) { result.notes += progress.notes.join(' '); }})
        .run();
    result.losses = RunStore::open(runs.files(result.run.id)).losses();
    return result;
}

/// Trains for five epochs, and calls `fault` after the first.
JobResult<TrainReport> trainWithFault(const test::SceneProject& scenes, const std::function<void()>& fault) {
    bool struck = false;
    const auto strike = [&](const TrainProgress& progress) {
        if (progress.epoch > 1 && !std::exchange(struck, true)) {
            fault();
        }
    };
    return runJob([&] { return train(scenes.quickOptions(5), {.onProgress = strike}); });
}

RunRecord resumeFirstRun(const test::SceneProject& scenes) {
    return train({.project = scenes.folder(), .resume = {1}}, {}).run;
}

} // namespace

class TrainingFaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnreadableImageIsNamedOnceAndTheRestGoesOn() {
        test::SceneProject scenes;
        const QString broken = scenes.scratch.write("project/images/bench-0001.jpg", "no image");
        QVERIFY(QFile::remove(scenes.scratch.path("project/images/bench-0003.jpg")));
        scenes.edit([&](Changeset& changes) {
            changes.addImage(
                {.path = scenes.scratch.path("never/there.png"), .size = {8, 8}, .state = ImageState::Done},
                scenes.scratch.path());
        });
        const TrainReport report = train(scenes.quickOptions(2), {});
        QCOMPARE(report.run.status, RunStatus::Finished);
        QCOMPARE(report.problems.size(), 3U);
        QCOMPARE(std::ranges::count(report.problems, broken, &Problem::file), 1);
    }

    void aVanishedFolderStopsTheRunUntilItIsBack() {
        const test::SceneProject scenes;
        const QString images = scenes.scratch.path("project/images");
        VERIFY_CONTAINS(trainWithFault(scenes, [&] { QDir().rename(images, images + "-away"); }).error,
                        images + ": ");
        const RunRecord failed = RunList(scenes.open()).get({1});
        QCOMPARE(failed.status, RunStatus::Failed);
        QCOMPARE_GT(failed.epochs, 1);

        QVERIFY(QDir().rename(images + "-away", images));
        QCOMPARE(resumeFirstRun(scenes).epochs, 5.0);
    }

    void aFullDiskFailsTheRunAndKeepsItsCheckpoint() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("There is no device that is always full");
        }
        const test::SceneProject scenes;
        const QString checkpoint = RunFiles(scenes.folder(), {1}).last();
        VERIFY_CONTAINS(
            trainWithFault(scenes, [&] { QFile::link("/dev/full", checkpoint + ".partial"); }).error,
            checkpoint + ": Cannot write");
        QCOMPARE(RunList(scenes.open()).get({1}).status, RunStatus::Failed);
        QCOMPARE(resumeFirstRun(scenes).epochs, 5.0);
    }

    void aLossThatIsNoNumberGoesBackToTheCheckpoint() {
        int steps = 0;
        const LoopResult result = runWithFault([&](Batch& batch) {
            if (++steps == 4) {
                batch.objects[0] = {{Box::fromCentre(40, 40, 1e200, 1e200)}};
            }
        });
        VERIFY_CONTAINS(result.notes, "went back");
        QCOMPARE(result.run.epochs, 2.0);
        QCOMPARE(result.losses.size(), 6U);
        QVERIFY(std::ranges::all_of(result.losses,
                                    [](const LossPoint& point) { return std::isfinite(point.total()); }));
    }

    void aLossThatIsNeverANumberFailsTheRun() {
        VERIFY_CONTAINS(test::failureOf([] {
                            runWithFault([](Batch& batch) {
                                batch.objects[0] = {{Box::fromCentre(40, 40, 1e200, 1e200)}};
                            });
                        }),
                        "lower learning rate");
    }

    void runningOutOfMemoryHalvesTheBatch() {
        const LoopResult result = runWithFault([](Batch& batch) {
            if (batch.count() > 1) {
                // More than any machine can address, so that LibTorch's own allocator fails.
                batch.imageSize = {1 << 24, 1 << 24};
            }
        });
        VERIFY_CONTAINS(result.notes, "batch is now 1");
        QCOMPARE(result.losses.back().step, 18);
    }
};

BOXWRIGHT_TEST_SUITE(TrainingFaultsTest)
#include "training_faults_test.moc"
