#include "core/jobs/detect/detect_job.h"
#include "core/jobs/report/report_job.h"
#include "core/jobs/review/audit_job.h"
#include "core/jobs/review/compare_job.h"
#include "core/jobs/review/import_predictions_job.h"
#include "core/jobs/review/threshold_job.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace boxwright;
using test::ignoreProgress;

namespace {

Evaluation evaluationOf(const test::SceneProject& scenes, RunId run, Split split = Split::Val) {
    return evaluate({{scenes.folder(), run, split}}, {}, ignoreProgress);
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importedPredictionsAreARunThatHasNoModel() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Val);
        QCOMPARE(evaluationOf(scenes, run).assessment.coco().map(), 1);
        QVERIFY(!RunList(scenes.open()).current());
        VERIFY_CONTAINS(test::failureOf([&] { return evaluationOf(scenes, run, Split::Test); }),
                        "cover no image");
        VERIFY_CONTAINS(
            test::failureOf([&] { return train({.project = scenes.folder(), .resume = run}, {}); }),
            "imported predictions");

        scenes.edit([](Changeset& changes) { changes.setSplit({1}, Split::Val); });
        const Evaluation later = evaluationOf(scenes, run);
        QCOMPARE(later.uncovered, 1);
        QCOMPARE(later.assessment.coco().map(), 1);
    }

    void scoresOutOfRangeKeepTheirOrder() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Val, [](std::vector<ScoredImage>& images) {
            images[0].detections[0].score = -3;
            images[0].detections[1].score = 5;
        });
        const Evaluation evaluation = evaluationOf(scenes, run);
        QCOMPARE(evaluation.assessment.images()[0].detections[0].score, 0);
        QCOMPARE(evaluation.assessment.images()[0].detections[1].score, 1);
        COMPARE_NEAR(evaluation.assessment.images()[1].detections[0].score, 3.9 / 8, 1e-12);
    }

    void aFileThatCannotBeUsedAddsNoRun() {
        test::SceneProject scenes;
        const QString file = scenes.scratch.write("results.json", R"([{"image_id": 999, "category_id": 1,
                                                                       "bbox": [0, 0, 5, 5], "score": 1}])");
        VERIFY_CONTAINS(test::failureOf([&] { return importPredictions({scenes.folder(), file}); }), "999");
        QVERIFY(RunList(scenes.open()).all().empty());
    }

    void theOriginalLabelsKeepTheirScore() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Val, [](std::vector<ScoredImage>& images) {
            images[0].detections.erase(images[0].detections.begin());
        });
        const Evaluation before = evaluationOf(scenes, run);
        QVERIFY(describeCaveats(before).isEmpty());
        const Label missed = scenes.open().labelsOf(before.set.images[0].id).front();
        scenes.edit([&](Changeset& changes) { changes.removeLabel(missed); });

        const Evaluation after = evaluationOf(scenes, run);
        QCOMPARE(after.assessment.coco().map(), 1);
        QCOMPARE(after.original->scores.map(), before.assessment.coco().map());
        VERIFY_CONTAINS(describeCaveats(after).join(' '), "original labels");
    }

    void theAuditCoversTheTrainSplitAndSkipsWhatWasDismissed() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Train);
        const Label dropped = scenes.open().labelsOf({1}).front();
        scenes.edit([&](Changeset& changes) { changes.removeLabel(dropped); });
        const auto mistakes = [&] { return audit({{scenes.folder(), run}}, {}, ignoreProgress).mistakes; };
        const SuspectedMistake first = mistakes().at(0);
        QCOMPARE(first.mistake, Mistake::Missing);
        QCOMPARE(first.image, scenes.open().image({1})->path);
        COMPARE_NEAR(iou(first.prediction->box, dropped.box), 1, 1e-9);

        const std::size_t count = mistakes().size();
        scenes.edit([&](Changeset& changes) {
            changes.addDismissal(
                {dropped.image, Dismissal::Subject::Prediction, dropped.classId, dropped.box});
        });
        QCOMPARE(mistakes().size(), count - 1);
    }

    void runsAreComparedOnImagesThatNeitherTrainedOn() {
        const test::SceneProject scenes(60);
        const RunId trained = train(scenes.quickOptions(1), {}).run.id;
        scenes.edit([](Changeset& changes) { changes.setSplit({1}, Split::Val); });
        const RunId perfect = scenes.importPredictions(Split::Val);

        const Comparison comparison = compare({{scenes.folder(), trained}, perfect}, {}, ignoreProgress);
        QCOMPARE(comparison.leftOut, 1);
        QVERIFY(!std::ranges::contains(comparison.set.imageIds(), ImageId{1}));
        QVERIFY(comparison.interval.low > 0.5 && comparison.changed.broken.empty());
        QCOMPARE(std::ssize(comparison.changed.fixed),
                 comparison.first.assessment.breakdown().totals.falseNegatives);
        QVERIFY(comparison.first.milliseconds > 0 && !comparison.second.milliseconds);
        VERIFY_CONTAINS(describe(comparison), "Run 2 is better than run 1");
        VERIFY_CONTAINS(test::failureOf([&] {
                            return compare({{scenes.folder(), trained, Split::Train}, trained}, {},
                                           ignoreProgress);
                        }),
                        "trained on every image");
    }

    void twoImagesDecideNothing() {
        const test::SceneProject scenes;
        const RunId worse = scenes.importPredictions(Split::Val, [](std::vector<ScoredImage>& images) {
            std::ranges::for_each(images, [](ScoredImage& image) { image.detections.resize(1); });
        });
        const Comparison comparison =
            compare({{scenes.folder(), worse}, scenes.importPredictions(Split::Val)}, {}, ignoreProgress);
        QVERIFY(comparison.interval.excludesZero());
        VERIFY_CONTAINS(describe(comparison), "cannot tell");
    }

    void detectUsesTheSavedThresholdsAndPredictionsAreKept() {
        const test::SceneProject scenes;
        const TrainReport trained = train(scenes.quickOptions(1), {});
        const Evaluation before = evaluationOf(scenes, trained.run.id);
        Confidences confidences(0.99);
        confidences.byClass[1] = 0.001;
        saveThresholds(scenes.open(), trained.run.id, confidences, before.set.classIds());

        const std::vector<Detection> found =
            detect({.model = trained.weights, .inputs = {before.set.images[0].path}}, {}, ignoreProgress)
                .frameResults[0]
                .prediction.value();
        QVERIFY(!found.empty());
        QCOMPARE(std::ranges::count(found, 1, &Detection::classIndex), std::ssize(found));

        QVERIFY(QDir(scenes.scratch.path("project/images")).removeRecursively());
        const Evaluation after = evaluationOf(scenes, trained.run.id);
        QCOMPARE(after.assessment.thresholds().confidence, confidences);
        QCOMPARE(after.assessment.images()[0].detections, before.assessment.images()[0].detections);
    }

    void aHigherCapGetsMorePredictions() {
        const test::SceneProject scenes;
        const RunId run = train(scenes.quickOptions(1), {}).run.id;
        const auto countAt = [&](int cap) {
            return evaluate({{scenes.folder(), run, Split::Val, cap}}, {}, ignoreProgress)
                .assessment.images()[0]
                .detections.size();
        };
        QCOMPARE(countAt(10), 30U);
        QCOMPARE(countAt(20), 60U);
    }

    void aGoalThatCannotBeMetSaysWhatCanBe() {
        const test::SceneProject scenes;
        const Evaluation evaluation = evaluationOf(
            scenes,
            scenes.importPredictions(Split::Train,
                                     [](std::vector<ScoredImage>& images) {
                                         for (ScoredImage& image : images) {
                                             std::erase_if(image.detections, [](const Detection& found) {
                                                 return found.classIndex == 2;
                                             });
                                         }
                                     }),
            Split::Train);
        const Breakdown& breakdown = evaluation.assessment.breakdown();
        VERIFY_CONTAINS(
            test::failureOf([&] { return chooseThresholds(breakdown, {Goal::Kind::Recall, 1}, false); }),
            scoreText(breakdown.totals.recall()));
        const ThresholdChoice choice = chooseThresholds(breakdown, {Goal::Kind::Recall, 1}, true);
        QCOMPARE(choice.confidences.byClass.size(), 2U);
        VERIFY_CONTAINS(describeUnmet(choice, evaluation.set.classes), "washer");
    }

    void theReportNeedsNoOtherFileAndKeepsNamesAsText() {
        const test::SceneProject scenes;
        const QString name = "</td><script>alert(\"%1\")</script> & ß";
        scenes.edit([&](Changeset& changes) { changes.replaceClass({{1}, name}); });
        ReportOptions options{
            {{scenes.folder(), scenes.importPredictions(Split::Val,
                                                        [](std::vector<ScoredImage>& images) {
                                                            images[0].detections.push_back(
                                                                {{1, 1, 20, 20}, 0, 0.99});
                                                        })}},
            scenes.scratch.path("report.html")};
        writeReport(options, {}, ignoreProgress);

        QXmlStreamReader page(test::readFile(options.file));
        QStringList texts;
        QStringList links;
        while (!page.atEnd()) {
            if (page.readNext() == QXmlStreamReader::Characters) {
                texts << page.text().toString();
            }
            QVERIFY(page.name() != u"script" && page.name() != u"link" &&
                    !page.attributes().hasAttribute("src"));
            if (page.attributes().hasAttribute("href")) {
                links << page.attributes().value("href").toString();
            }
        }
        QVERIFY2(!page.hasError(), qPrintable(page.errorString()));
        QVERIFY(texts.contains(name) && texts.contains(name + " 0.99"));
        QCOMPARE(links.size(), 1);
        QVERIFY(links[0].startsWith("data:image/jpeg;base64,/9j/"));

        options.file = scenes.open().image({1})->path;
        VERIFY_CONTAINS(test::failureOf([&] { return writeReport(options, {}, ignoreProgress); }), ".html");
    }
};

BOXWRIGHT_TEST_SUITE(ReviewTest)
#include "review_test.moc"
