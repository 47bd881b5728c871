#include "core/jobs/assist/round_job.h"
#include "core/jobs/train/plan_summary.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

namespace {

/// Plans as if no download were in the cache.
QString summaryOf(const test::SceneProject& scenes, const TrainOptions& options) {
    const TrainingPlan plan = planTraining(scenes.open(), options, [](const QString&) { return QString(); });
    return describe(summarize(plan, options)) + '\n';
}

} // namespace

class PlanSummaryTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_;

private Q_SLOTS:
    void showsWhatWasAskedForWithoutAMark() {
        TrainOptions options = scenes_.quickOptions(1);
        options.size = 128;
        options.learningRate = 0.0025;
        options.precision = Precision::Float32;
        const QString summary = summaryOf(scenes_, options);
        for (const char* line : {"Start from: Scratch\n", "Model: nano at 128×96\n", "Batch: 3\n",
                                 "Learning rate: 0.0025\n", "Training set: 9 image", "Validation: 2 image",
                                 "Device: CPU in float32 – as requested\n", "Memory: About 0."}) {
            VERIFY_CONTAINS(summary, line);
        }
        QVERIFY(!summary.contains("auto") && !summary.contains("Tiles"));
    }

    void showsWhatEachAutoCameTo() {
        const TrainingPlan plan = planTraining(scenes_.open(), {}, [](const QString&) { return QString(); });
        const QString summary = describe(summarize(plan, {}));
        for (const QString& line : {QString("Start from (auto): Built-in weights\n"),
                                    QString("Model (auto): nano at %1×").arg(plan.model.spec.input.width),
                                    QString("Batch (auto): %1\n").arg(plan.model.recipe.batch),
                                    QString("Learning rate (auto): %1\n").arg(plan.model.recipe.learningRate),
                                    QString("Device (auto): ")}) {
            VERIFY_CONTAINS(summary, line);
        }
    }

    void namesEachKindOfStart() {
        VERIFY_CONTAINS(summaryOf(scenes_, {.pretrained = "resnet18"}),
                        "Start from: ResNet-18, ImageNet, to be downloaded\n");
        VERIFY_CONTAINS(summaryOf(scenes_, {.pretrained = "maker/net"}),
                        "Start from: maker/net, to be downloaded\n");

        QString opening;
        const TrainReport report =
            train(scenes_.quickOptions(1),
                  {.onProgress = [&](const TrainProgress& progress) { opening += progress.plan; }});
        QCOMPARE(opening + '\n', "Run 1:\n" + summaryOf(scenes_, scenes_.quickOptions(1)));
        VERIFY_CONTAINS(summaryOf(scenes_, {.pretrained = "1"}), "Start from: Run 1\n");
        QVERIFY(!summaryOf(scenes_, {.resume = report.run.id}).contains("Start from"));

        const QString file = scenes_.scratch.path("mine.safetensors");
        QVERIFY(QFile::copy(report.weights, file));
        VERIFY_CONTAINS(summaryOf(scenes_, {.pretrained = file}),
                        "Start from: mine.safetensors – " + QDir::toNativeSeparators(file));
    }

    void countsTheBoxesThatNoTileHolds() {
        TrainOptions options{.pretrained = "none", .size = 256, .tiles = true};
        VERIFY_CONTAINS(summaryOf(scenes_, options), "Tiles: At full resolution\n");

        options.size = 96;
        const TrainingPlan plan = planTraining(scenes_.open(), options);
        int tooLarge = 0;
        for (const DoneImage& image : plan.train.images) {
            for (const Object& object : image.objects) {
                tooLarge += std::max(object.box.width(), object.box.height()) > 96 ? 1 : 0;
            }
        }
        QCOMPARE_GT(tooLarge, 1);
        VERIFY_CONTAINS(summaryOf(scenes_, options), QString("Hard to learn: %1 box").arg(tooLarge));
    }

    void namesTheClassesThatShrinkTooFar() {
        const test::SceneProject scenes(3);
        const TrainOptions options{.pretrained = "none", .size = 640};
        QVERIFY(!summaryOf(scenes, options).contains("Hard to learn"));
        const ImageId image = planTraining(scenes.open(), options).train.images.front().id;
        const ClassRecord first = scenes.open().classes().front();
        scenes.edit([&](Changeset& changes) {
            changes.addLabel({.image = image, .classId = first.id, .box = {10, 10, 200, 11}});
        });
        VERIFY_CONTAINS(summaryOf(scenes, options), "under 8 pixels – " + first.name + ": 1\n");
    }

    void refusesInASentenceWhenNoBoxCanBeLearned() {
        const test::SceneProject scenes(3);
        const auto relabel = [&](const std::function<void(Label&)>& change) {
            scenes.edit([&](Changeset& changes) {
                for (Label label : scenes.open().labels()) {
                    change(label);
                    changes.replaceLabel(label);
                }
            });
        };
        const TrainOptions options{
            .project = scenes.folder(), .pretrained = "none", .size = 64, .tiles = true};
        const auto failureOfARound = [&] {
            return test::failureOf([&] { learnRound(options, {}, test::ignoreProgress); });
        };
        relabel([](Label& label) { label.box = {0, 0, 300, 200}; });
        VERIFY_CONTAINS(failureOfARound(), "too large for a tile");
        relabel([](Label& label) { label.crowd = true; });
        VERIFY_CONTAINS(failureOfARound(), "marked as a crowd or as difficult");
    }

    void theModelMayGiveAsManyBoxesAsAnImageHasLabels() {
        const test::SceneProject scenes(3);
        scenes.edit([&](Changeset& changes) {
            const Label label = scenes.open().labels().front();
            for (int count = 0; count < 1200; ++count) {
                changes.addLabel(label);
            }
        });
        QCOMPARE_GT(planTraining(scenes.open(), {.pretrained = "none"}).model.spec.nms.limit, 1200);
    }

    void warnsWhenThereWillBeNoScores() {
        VERIFY_CONTAINS(summaryOf(test::SceneProject(2), {.pretrained = "none"}),
                        "Validation: No val image has boxes, so there will be no scores\n");
    }
};

BOXWRIGHT_TEST_SUITE(PlanSummaryTest)
#include "plan_summary_test.moc"
