#include "core/jobs/data/survey_job.h"
#include "core/jobs/detect/detect_job.h"
#include "core/jobs/model_origin.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/project/history.h"
#include "core/project/picture_table.h"
#include "core/project/run_store.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

using namespace boxwright;
using test::ignoreProgress;

/// The fixture was written by version 0.1.0, with a row in every table. No later version may change it.
class StoredProjectTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    QString folder_ = scratch_.path("project");

private Q_SLOTS:
    void initTestCase() {
        std::filesystem::copy(BOXWRIGHT_FIXTURES "/0.1.0", toPath(folder_),
                              std::filesystem::copy_options::recursive);
    }

    void imagesClassesAndLabelsAreAllThere() {
        const Project project = Project::open(folder_);
        QVERIFY((project.classes() ==
                 std::vector<ClassRecord>{{{1}, "square", 17}, {{2}, "Würfel 方块", {}, 0x123456}}));
        QCOMPARE(project.classMerges().of({3}), ClassId{1});

        const std::vector<ImageRecord> images = project.images();
        QCOMPARE(images.size(), 6U);
        QVERIFY((images[0] == ImageRecord{{1},
                                          folder_ + "/images/1.png",
                                          {64, 48},
                                          {64, 48},
                                          5'000'000'000,
                                          ImageState::Done,
                                          Split::Train}));
        QVERIFY(images[3].split == Split::Val && images[4].split == Split::Test && !images[5].split);
        QVERIFY(images[5].state == ImageState::InProgress && images[5].video == "clip-0a1b2c3d");
        QVERIFY(readFiles(project).at({1}).wasRead() && !readFiles(project).at({1}).hasChanged());

        const std::vector<Label> labels = project.labels();
        QCOMPARE(labels.size(), 6U);
        QVERIFY((labels[0] ==
                 Label{{1}, {1}, {1}, {4.25, 10, 24.25, 26}, LabelOrigin::Imported, false, false, 9, 300.5}));
        QVERIFY(labels[4].crowd && labels[5].difficult && labels[5].origin == LabelOrigin::Accepted);
        QVERIFY((project.dismissals() ==
                 std::vector<Dismissal>{{{4}, Dismissal::Subject::Prediction, {2}, {1, 2, 3, 4}}}));
    }

    void picturesAreReadAgainAndNoImageMoves() {
        const Project project = Project::open(folder_);
        const std::vector<ImageRecord> images = project.images();
        surveyFiles(project, images, {}, ignoreProgress);
        QCOMPARE(readPerceptualHashes(project).size(), images.size());
        QVERIFY(project.images() == images && !readFiles(project).at({1}).hasChanged());
    }

    void theHistoryIsThere() {
        QStringList versions;
        forEachVersion(Project::open(folder_), {2}, [&](const ImageVersion& version) {
            versions << version.author + ' ' + QString::number(version.labels.size());
        });
        QCOMPARE(versions, QStringList({"first 1", "second 0", "second 1"}));
    }

    void runsKeepTheirCurvesAndPredictions() {
        const Project project = Project::open(folder_);
        const RunList runs(project);
        QVERIFY(runs.pinned() == RunId{1} && runs.get({2}).isChain() && runs.rounds({2}).at(0).kept);
        const RunStore store = RunStore::open(runs.files({1}));
        QCOMPARE(store.losses().at(1).components.size(), 5U);
        const std::int64_t step = store.validations().at(1).step;
        QVERIFY(store.previews(step).contains({4}));
        QCOMPARE(store.inspections(step).at({4}).grids.at(0).cellCount(), 4);
        QVERIFY(store.preLabelSummaries().size() == 6 && store.cached({1})->preLabels->loss);
        QVERIFY(runs.get({1}).kind == RunKind::Trained && runs.get({3}).isImported() &&
                runs.get({2}).roundCount == 1);
        QCOMPARE(runs.get({1}).classes, idsOf(project.classes(runs.get({1}).revision)));
        QCOMPARE(runs.get({1}).classes.size(), 3U);
        COMPARE_NEAR(evaluate({{.project = folder_, .run = {3}}}, {}, ignoreProgress).assessment.coco().map(),
                     1, 1e-9);
    }

    void aCopyOfItsModelIsKnownByItsWeights() {
        const QString copy =
            scratch_.write("copy.safetensors", test::readFile(RunFiles(folder_, {1}).best()));
        std::filesystem::last_write_time(toPath(copy), std::filesystem::file_time_type::clock::now() +
                                                           std::chrono::hours(1));
        QCOMPARE(originOf(Project::open(folder_), copy), RunId{1});
    }

    void theModelDetectsAsItDidAndCanTrainOn() {
        const DetectReport report = detect(
            {.model = folder_, .inputs = {folder_ + "/images/4.png"}, .device = "cpu"}, {}, ignoreProgress);
        const std::vector<Detection>& found = report.frameResults.at(0).prediction.value();
        QVERIFY(std::ranges::any_of(found, [](const Detection& one) {
            return iou(one.box, Box::fromCorner(40.95, 33.02, 13.99, 13.96)) > 0.95 && one.classIndex == 2 &&
                   std::abs(one.score - 0.017) < 0.001;
        }));
        QCOMPARE(train({.project = folder_, .budget = Budget{Budget::Unit::Epochs, 3}, .resume = {1}}, {})
                     .run.epochs,
                 3);
    }
};

BOXWRIGHT_TEST_SUITE(StoredProjectTest)
#include "stored_project_test.moc"
