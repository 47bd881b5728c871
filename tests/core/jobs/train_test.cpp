#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/run_models.h"
#include "core/jobs/train/samples.h"
#include "core/loading/data_loader.h"
#include "core/project/run_store.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QtEndian>

#include <future>

using namespace boxwright;
using test::failureOf;

namespace {

/// A checkpoint's tensors, without its header, which holds the time taken.
QByteArray tensorsOf(const test::SceneProject& scenes, RunId run) {
    const QByteArray file = test::readFile(RunFiles(scenes.folder(), run).last());
    return file.mid(8 + qFromLittleEndian<qint64>(file.constData()));
}

} // namespace

class TrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunStoresItsCurvesAndBecomesTheCurrentModel() {
        const test::SceneProject scenes;
        const TrainReport report = train(scenes.quickOptions(2), {});
        QCOMPARE(report.run.status, RunStatus::Finished);
        QCOMPARE(report.run.epochs, 2.0);
        QVERIFY(report.run.map50);

        const Project project = scenes.open();
        const RunList runs(project);
        QVERIFY(runs.get(runs.current()) == report.run);
        const RunStore store = RunStore::open(runs.files(report.run.id));
        QCOMPARE(store.losses().size(), 6U);
        QCOMPARE(store.losses().back().components.front(), report.losses.front().second);
        QCOMPARE(store.validations().back().step, 6);
        QCOMPARE(store.previews(6).size(), 2U);
    }

    void aResumedRunEqualsOneThatNeverStoppedThoughLabelsChanged_data() {
        QTest::addColumn<QString>("start");
        QTest::newRow("from scratch") << "none";
        QTest::newRow("from the built-in weights") << "builtin";
    }

    void aResumedRunEqualsOneThatNeverStoppedThoughLabelsChanged() {
        QFETCH(QString, start);
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(3);
        options.pretrained = start;
        const RunId whole = train(options, {}).run.id;

        std::stop_source stop;
        const auto stopMidEpoch = [&](const TrainProgress& progress) {
            if (progress.epoch > 1) {
                stop.request_stop();
            }
        };
        const RunRecord stopped = train(options, {stop.get_token(), stopMidEpoch}).run;
        QCOMPARE(stopped.status, RunStatus::Stopped);
        QCOMPARE_LT(stopped.epochs, 2);

        scenes.edit([](Changeset& changes) { changes.removeImage({1}); });
        QCOMPARE(train({.project = scenes.folder(), .device = "cpu", .resume = stopped.id}, {}).run.status,
                 RunStatus::Finished);
        QVERIFY(tensorsOf(scenes, stopped.id) == tensorsOf(scenes, whole));
    }

    void aFinishedRunGoesOnOnlyWithALargerBudget() {
        const test::SceneProject scenes;
        TrainOptions options{.project = scenes.folder(), .resume = train(scenes.quickOptions(1), {}).run.id};
        VERIFY_CONTAINS(failureOf([&] { train(options, {}); }), "To extend it");
        options.budget = {Budget::Unit::Epochs, 3};
        QCOMPARE(train(options, {}).run.epochs, 3.0);
        QVERIFY(QFile::remove(RunFiles(scenes.folder(), options.resume).last()));
        VERIFY_CONTAINS(failureOf([&] { train(options, {}); }), "last.safetensors does not exist");
    }

    void aRunStartsFromAnEarlierOneAndInheritsWhatThatHasSeen() {
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(1);
        options.model = "yolov2";
        const RunRecord first = train(options, {}).run;
        scenes.edit([](Changeset& changes) {
            changes.addClass({.name = "screw"});
            changes.setSplit({1}, Split::Val);
        });
        options = {.project = scenes.folder(), .pretrained = "1", .budget = options.budget};
        const TrainReport second = train(options, {});
        QCOMPARE(second.run.parent, first.id);
        QCOMPARE(second.run.model, "yolov2");
        QCOMPARE(specOf(second.weights).classCount(), 4);
        QCOMPARE(evaluate({{.project = scenes.folder(), .run = second.run.id}}, {}, test::ignoreProgress)
                     .seenInTraining,
                 1);

        options.size = 192;
        const TrainingPlan larger = planTraining(scenes.open(), options);
        QCOMPARE(larger.val.imageCount(), 2);
        QCOMPARE(larger.model.spec.anchors.at(0).width, 2 * specOf(second.weights).anchors.at(0).width);
        options.settings["width"] = 64;
        VERIFY_CONTAINS(failureOf([&] { train(options, {}); }), "must stay 256");
        options.model = "nano";
        VERIFY_CONTAINS(failureOf([&] { train(options, {}); }), "cannot start from a yolov2");
    }

    void aPausedRunWaitsAndCanBeStopped() {
        const test::SceneProject scenes;
        PauseSwitch pause;
        pause.setPaused(true);
        std::stop_source stop;
        std::atomic<int> pauses = 0;
        std::atomic<double> epoch = 0;
        const auto follow = [&](const TrainProgress& progress) {
            epoch = progress.epoch;
            if (progress.stage == TrainProgress::Stage::Paused) {
                ++pauses;
            } else if (progress.epoch > 1) {
                pause.setPaused(true);
            }
        };
        auto running = std::async(std::launch::async, [&] {
            return train(scenes.quickOptions(50), {stop.get_token(), follow, &pause}).run;
        });
        const auto stopAnyway = qScopeGuard([&] { stop.request_stop(); });
        QTRY_VERIFY_WITH_TIMEOUT(pauses > 0, 60'000);
        // Long enough for many steps, if it did not wait.
        QTest::qWait(1000);
        QVERIFY(pauses == 1 && epoch == 1.0 / 3);

        pause.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(pauses > 1, 60'000);
        stop.request_stop();
        const RunRecord run = running.get();
        QVERIFY(run.status == RunStatus::Stopped && run.epochs == 4.0 / 3);
    }

    void saysPlainlyWhyItCannotStart() {
        const test::SceneProject scenes(2);
        TrainOptions onGpu = scenes.quickOptions(1);
        onGpu.device = "cuda:99";
        VERIFY_CONTAINS(runJob([&] { return train(onGpu, {}); }).error, "GPU");
        scenes.edit([](Changeset& changes) {
            changes.setState({1}, ImageState::InProgress);
            changes.setState({2}, ImageState::InProgress);
        });
        VERIFY_CONTAINS(failureOf([&] { train(scenes.quickOptions(1), {}); }), "nothing to train on");
        QVERIFY(RunList(scenes.open()).all().empty());
    }

    void anExtensionReplacesTheModelThoughValLabelsCameMeanwhile() {
        const test::SceneProject scenes(3);
        scenes.edit([](Changeset& changes) { changes.setState({3}, ImageState::InProgress); });
        std::once_flag once;
        const auto finishValImage = [&](const TrainProgress&) {
            std::call_once(once, [&] {
                scenes.edit([](Changeset& changes) { changes.setState({3}, ImageState::Done); });
            });
        };
        const TrainReport first = train(scenes.quickOptions(1), {.onProgress = finishValImage});
        QVERIFY(first.run.map);
        const QByteArray before = test::readFile(first.weights);
        train({.project = scenes.folder(), .budget = Budget{Budget::Unit::Epochs, 2}, .resume = first.run.id},
              {});
        QVERIFY(test::readFile(first.weights) != before);
    }

    void trainsWithoutValidationImages() {
        const test::SceneProject scenes(2);
        const TrainReport report = train(scenes.quickOptions(1), {});
        QVERIFY(!report.run.map);
        QVERIFY(QFile::exists(report.weights));
    }

    void emptyImagesFillHalfAnEpochAtMost() {
        const test::SceneProject scenes;
        scenes.edit([&](Changeset& changes) {
            for (const Label& label : scenes.open().labels()) {
                if (label.image.value > 2) {
                    changes.removeLabel(label);
                }
            }
        });
        const TrainingPlan plan = planTraining(scenes.open(), scenes.quickOptions(1));
        QCOMPARE(plan.train.imageCount(), 9);
        QCOMPARE(DataLoader(samplesOf(plan), {}).epochSize(), 4);
    }

    void recordedOptionsComeBackWhole() {
        const TrainOptions options{.model = "m",
                                   .pretrained = "7",
                                   .size = 320,
                                   .settings = {{"grid", 9}},
                                   .budget = Budget{Budget::Unit::Minutes, 2.5},
                                   .batch = 4,
                                   .learningRate = 0.5,
                                   .seed = 4'000'000'000,
                                   .precision = Precision::Float32,
                                   .geometry = false,
                                   .flipLeftRight = false,
                                   .flipUpDown = true,
                                   .colour = false,
                                   .confidence = 0.6,
                                   .iou = 0.4,
                                   .classBlind = true};
        QVERIFY(trainOptionsFrom(toJson(options)) == options);
        QVERIFY(trainOptionsFrom(toJson({})) == TrainOptions());
    }
};

BOXWRIGHT_TEST_SUITE(TrainTest)
#include "train_test.moc"
