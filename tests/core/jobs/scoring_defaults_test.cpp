#include "core/jobs/review/audit_job.h"
#include "core/jobs/review/best_run.h"
#include "core/jobs/review/compare_job.h"
#include "core/jobs/review/prediction_cache.h"
#include "core/jobs/review/threshold_job.h"
#include "core/jobs/train/validator.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

using namespace boxwright;
using test::ignoreProgress;

namespace {

/// Gives each val image these many labels, in a grid, of the first `classes` classes in turn.
void fillVal(const test::SceneProject& scenes, int labels, int classes) {
    const Project project = scenes.open();
    scenes.edit([&](Changeset& changes) {
        for (const ImageId image : imagesOfSplit(project, Split::Val).imageIds()) {
            for (const Label& label : project.labelsOf(image)) {
                changes.removeLabel(label);
            }
            for (int index = 0; index < labels; ++index) {
                const auto [row, column] = std::div(index, 30);
                changes.addLabel({.image = image,
                                  .classId = {1 + index % classes},
                                  .box = Box::fromCorner(8 * column, 8 * row, 6, 6)});
            }
        }
    });
}

/// Stores for the run that it finds each val label, at its class's score, and a false positive at half that.
void plantPredictions(const test::SceneProject& scenes, RunId run, const std::array<double, 3>& scores) {
    const LabelledSet val = imagesOfSplit(scenes.open(), Split::Val);
    PredictionCache cache({scenes.folder(), run});
    const PredictionSource source{weightsOf({scenes.folder(), run}), selectDevice("cpu")};
    for (int position = 0; position < val.imageCount(); ++position) {
        const DoneImage& image = val.images[position];
        std::vector<Detection> found;
        for (const Object& object : image.objects) {
            const double score = scores.at(object.classIndex);
            found.push_back({object.box, object.classIndex, score});
            found.push_back({{300, 200, 310, 210}, object.classIndex, score / 2});
        }
        cache.add(val.images[position].id, {.key = source.keyFor(contentOf(image.path)),
                                            .scoring = ScoringBoxes{defaultCap(val), found}});
    }
}

QStringList finish(const test::SceneProject& scenes, RunId run) {
    const Project project = scenes.open();
    RunRecord record = RunList(project).get(run);
    return scoreAndPromote(project, record, "cpu", {});
}

Evaluation score(const test::SceneProject& scenes, RunId run, std::optional<int> cap = {}) {
    return evaluate({{.project = scenes.folder(), .run = run, .cap = cap, .device = "cpu"}}, {},
                    ignoreProgress);
}

Confidences confidencesOf(const test::SceneProject& scenes, RunId run) {
    return specOf({scenes.folder(), run}).nms.confidence;
}

void removeFiles(const LabelledSet& set) {
    for (const DoneImage& image : set.images) {
        QVERIFY(QFile::remove(image.path));
    }
}

} // namespace

class ScoringDefaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCapFollowsTheLabels_data() {
        QTest::addColumn<int>("labels");
        QTest::addColumn<int>("classes");
        QTest::addColumn<int>("cap");
        QTest::newRow("as many as COCO scores") << 100 << 1 << 100;
        QTest::newRow("few enough of each class") << 150 << 3 << 300;
        QTest::newRow("dense") << 600 << 1 << 900;
    }

    void theCapFollowsTheLabels() {
        QFETCH(int, labels);
        QFETCH(int, classes);
        QFETCH(int, cap);
        const test::SceneProject scenes;
        fillVal(scenes, labels, classes);
        const RunId run = scenes.importPredictions(Split::Val);
        QCOMPARE(RunList(scenes.open()).get(run).map50, 1);
        const Evaluation evaluation = score(scenes, run);
        QCOMPARE(evaluation.assessment.cap(), cap);
        QCOMPARE(evaluation.assessment.coco().map(), 1);
        QCOMPARE(evaluation.assessment.errorTypes().back().count, 0);
        QCOMPARE(compare({{scenes.folder(), run}, run}, {}, ignoreProgress).first.assessment.coco().map(), 1);
        QCOMPARE_LT(score(scenes, run, 40).assessment.coco().map(), 0.9);
    }

    void aModelIsValidatedAndAuditedAtThatCap() {
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(1);
        options.size = 160;
        options.tiles = false;
        const RunId run = train(options, {}).run.id;
        const RunFiles files(scenes.folder(), run);
        fillVal(scenes, 600, 1);

        const TrainingPlan plan = planTraining(scenes.open(), options);
        ImageDiskCache diskCache(scenes.scratch.filesystemPath(), 0);
        Validator validator(plan, diskCache);
        const auto findings = validator.validate(*openRun(files, plan.device), {});
        const std::vector<Detection>& validated = findings.predictions.at(plan.val.images[0].id);
        QCOMPARE_GT(validated.size(), 300U);
        validator.storePredictions(findings, files, plan.device);
        QVERIFY(PredictionCache(files).findForScoring(plan.val.images[0].id, plan.val.images[0].path,
                                                      {weightsOf(files), plan.device}, 900) == validated);

        plantPredictions(scenes, run, {0.9});
        const auto val = AuditOptions{{.project = scenes.folder(), .device = "cpu"}, /*allSplits=*/false};
        QCOMPARE(std::ranges::count(audit(val, {}, ignoreProgress).mistakes, Mistake::Spurious,
                                    &SuspectedMistake::mistake),
                 0);
        QCOMPARE(scoreRun(scenes.open(), RunList(scenes.open()).get(run), plan.val, "cpu", {})->map(), 1);
    }

    void aFinishedRunFindsAClassWhoseScoresAreLow() {
        const test::SceneProject scenes;
        const RunId run = train(scenes.quickOptions(1), {}).run.id;
        fillVal(scenes, 45, 3);
        plantPredictions(scenes, run, {0.9, 0.15, 0.6});
        QCOMPARE(score(scenes, run).assessment.breakdown().byClass[1].truePositives, 0);

        QVERIFY(finish(scenes, run).isEmpty());
        // These counts come from the planted predictions, so saving has kept them.
        QVERIFY((score(scenes, run).assessment.breakdown().totals == MatchCounts{.truePositives = 90}));

        plantPredictions(scenes, run, {0.9, 0.9, 0.9});
        finish(scenes, run);
        QCOMPARE_GT(confidencesOf(scenes, run).of(1), 0.45);
    }

    void fewLabelsOrAUselessModelKeepTheDefault() {
        const auto imageWith = [](int common, int rare, double shift) {
            ScoredImage image;
            for (int index = 0; index < common + rare; ++index) {
                const int classIndex = index < common ? 0 : 1;
                image.objects.push_back({Box::fromCorner(20 * index, 0, 10, 10), classIndex});
                const Box found = Box::fromCorner(20 * index, index == 0 ? 0 : shift, 10, 10);
                image.detections.push_back({found, classIndex, classIndex == 0 ? 0.9 : 0.3});
                image.detections.push_back({{0, 50, 9, 59}, 0, 0.5});
            }
            return std::vector{image};
        };
        QCOMPARE(bestConfidences(imageWith(10, 5, 0), 2), Confidences(0.25));
        QCOMPARE(bestConfidences(imageWith(40, 5, 20), 2), Confidences(0.25));
        const Confidences tuned = bestConfidences(imageWith(40, 5, 0), 2);
        QCOMPARE_GE(tuned.of(0), 0.5);
        QCOMPARE(tuned.of(1), 0.25);
    }

    void theUsersConfidencesStay_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<double>("confidence");
        QTest::newRow("given for training") << "option" << 0.25;
        QTest::newRow("saved") << "saved" << 0.7;
        QTest::newRow("saved, though the default") << "saved" << 0.25;
        QTest::newRow("saved without a record") << "file" << 0.7;
    }

    void theUsersConfidencesStay() {
        QFETCH(QString, way);
        QFETCH(double, confidence);
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(1);
        options.confidence = way == "option" ? std::optional(confidence) : std::nullopt;
        const RunId run = train(options, {}).run.id;
        const RunFiles files(scenes.folder(), run);
        const Database store(files.database(), Database::Access::ReadWrite);
        if (way == "saved") {
            saveThresholds(scenes.open(), run, confidence, {});
        } else if (way == "file") {
            saveConfidences(files, confidence);
            store.execute("DELETE FROM confidence_origin");
        }
        // Any new weights now beat the old.
        store.execute("UPDATE checkup SET map = 0");
        const QByteArray before = test::readFile(files.best());
        train({.project = scenes.folder(), .budget = Budget{Budget::Unit::Epochs, 2}, .resume = run}, {});
        QVERIFY(test::readFile(files.best()) != before);

        fillVal(scenes, 45, 3);
        plantPredictions(scenes, run, {0.9, 0.15, 0.6});
        finish(scenes, run);
        QCOMPARE(confidencesOf(scenes, run), Confidences(confidence));
    }

    void withoutItsImagesValJudgesNothing() {
        const test::SceneProject scenes;
        const RunId first = train(scenes.quickOptions(1), {}).run.id;
        RunStore::open({scenes.folder(), first}).clearCache();
        removeFiles(imagesOfSplit(scenes.open(), Split::Val));
        const TrainReport second = train(scenes.quickOptions(1), {});
        QVERIFY(!second.run.map);
        QCOMPARE(second.current, first);
        const QString nothing = "Nothing in the val split could be judged";
        VERIFY_CONTAINS(finish(scenes, second.run.id).join(' '), nothing);
        QCOMPARE(RunList(scenes.open()).current(), first);

        const ReviewOptions options{scenes.folder(), first};
        VERIFY_CONTAINS(test::failureOf([&] { return evaluate({options}, {}, ignoreProgress); }), nothing);
        VERIFY_CONTAINS(
            test::failureOf([&] { return compare({options, second.run.id}, {}, ignoreProgress); }), nothing);
        VERIFY_CONTAINS(test::failureOf([&] { return audit({options, false}, {}, ignoreProgress); }),
                        nothing);
        VERIFY_CONTAINS(audit({options}, {}, ignoreProgress).omissions.join(' '), nothing);
    }

    void anImageThatCannotBeReadCostsNoScore() {
        const test::SceneProject scenes;
        const RunId run = train(scenes.quickOptions(1), {}).run.id;
        plantPredictions(scenes, run, {0.9, 0.9, 0.9});
        QFile spoiled(imagesOfSplit(scenes.open(), Split::Val).images[0].path);
        QVERIFY(spoiled.resize(0));
        const Evaluation evaluation = score(scenes, run);
        QCOMPARE(evaluation.assessment.coco().map(), 1);
        QCOMPARE(evaluation.problems.at(0).file, spoiled.fileName());
        VERIFY_CONTAINS(describeCaveats(evaluation).join(' '), "Left out 1 image");
        const Comparison comparison =
            compare({{scenes.folder(), scenes.importPredictions(Split::Val)}, run}, {}, ignoreProgress);
        QVERIFY(comparison.leftOut == 1 && comparison.difference() == 0);
    }
};

BOXWRIGHT_TEST_SUITE(ScoringDefaultsTest)
#include "scoring_defaults_test.moc"
