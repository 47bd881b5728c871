#include "core/jobs/detect/detect_job.h"
#include "core/jobs/import/import_job.h"
#include "core/jobs/review/evaluate_job.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

using namespace boxwright;
using test::ignoreProgress;

class EvaluateTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_;
    TrainReport trained_;

    [[nodiscard]] Evaluation score(EvaluateOptions options) const {
        options.project = scenes_.folder();
        return evaluate(options, {}, ignoreProgress);
    }

private Q_SLOTS:
    void initTestCase() {
        VERIFY_CONTAINS(test::failureOf([&] { return score({}); }), "no trained model");
        TrainOptions options = scenes_.quickOptions(60);
        options.size = 160;
        trained_ = train(options, {});
        QCOMPARE_GT(trained_.run.map50.value(), 0.02);
    }

    void trainingReportsTheScoreThatEvaluationGives() {
        QCOMPARE(score({}).assessment.coco().map(), trained_.run.map.value());
    }

    void savedPredictionsScoreTheSame() {
        const QString file = scenes_.scratch.path("results.json");
        const Evaluation ofRun = score({{.split = Split::Train}, {}, file});
        const Evaluation ofFile = score({{.split = Split::Train}, file});
        QCOMPARE_GT(ofRun.assessment.coco().map(), 0);
        for (std::size_t index = 0; index < ofRun.assessment.coco().figures.size(); ++index) {
            COMPARE_NEAR(ofFile.assessment.coco().figures.at(index),
                         ofRun.assessment.coco().figures.at(index), 1e-12);
        }
    }

    void detectionNeedsNoProjectAndFindsTheSameBoxes() {
        const Evaluation evaluation = score({});
        const QString absent = scenes_.scratch.path("absent.jpg");
        const DetectReport report = detect({.model = trained_.weights,
                                            .inputs = {evaluation.set.images[0].path, absent},
                                            .confidence = 0.001},
                                           {}, ignoreProgress);
        QCOMPARE(report.model.classNames, (std::vector<std::string>{"nut", "bolt", "washer"}));
        COMPARE_NEAR(iou(report.frameResults[0].prediction.value().at(0).box,
                         evaluation.assessment.images()[0].detections.at(0).box),
                     1, 0.02);
        QCOMPARE(report.frameResults[1].prediction.error().file, absent);
    }

    void aWorseRunDoesNotBecomeTheCurrentModel() {
        train(scenes_.quickOptions(1), {});
        QCOMPARE(score({}).run.id, trained_.run.id);
    }

    void imagesThatTheRunTrainedOnNeverScoreIt() {
        scenes_.edit([](Changeset& changes) { changes.setSplit({1}, Split::Val); });
        const Evaluation evaluation = score({});
        QCOMPARE(evaluation.seenInTraining, 1);
        QCOMPARE(evaluation.assessment.coco().map(), trained_.run.map.value());
    }

    void savedPredictionsStillFitWhenOtherImagesChange() {
        const QString file = scenes_.scratch.path("kept.json");
        const Evaluation before = score({.saveFile = file});
        scenes_.edit([](Changeset& changes) { changes.setSplit({2}, Split::Val); });
        const Evaluation after = score({.predictionsFile = file});
        QCOMPARE(after.set.images.back().id, before.set.images.back().id);
        QVERIFY(after.assessment.images().front().detections.empty());
        COMPARE_NEAR(after.assessment.images().back().detections.at(0).score,
                     before.assessment.images().back().detections.at(0).score, 1e-12);
    }

    void anImageOfAnotherSizeIsNamedAndNotScored() {
        const QString resized = scenes_.scratch.writeImage("project/images/bench-0006.jpg", 200, 150);
        VERIFY_CONTAINS(test::failureOf([&] { return score({{.split = Split::Test}}); }), resized);
    }

    void labelsWithoutTheirImagesCanBeScored() {
        SKIP_WITHOUT_REAL_DATA();
        const test::Scratch scratch;
        const ImportOptions labels{.paths = {test::realData("formats/coco-eval/instances_val2014_100.json")}};
        importInto(EditLock(Project::create(scratch.path()).folder()),
                   readForImport(labels, {}, ignoreProgress), {}, ignoreProgress);
        const Evaluation evaluation =
            evaluate({{scratch.path()},
                      test::realData("formats/coco-eval/instances_val2014_fakebbox100_results.json")},
                     {}, ignoreProgress);
        // As pycocotools 2.0 gives it.
        COMPARE_NEAR(evaluation.assessment.coco().map(), 0.5045806987249628, 1e-9);
    }
};

BOXWRIGHT_TEST_SUITE(EvaluateTest)
#include "evaluate_test.moc"
