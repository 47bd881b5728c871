#include "core/jobs/assist/suggestions.h"
#include "core/jobs/detect/add_results_job.h"
#include "tests/support/fake_model.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace boxwright;
using test::ignoreProgress;

namespace {

constexpr auto imported = StoredSuggestion::Origin::Imported;

} // namespace

class SuggestionImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labelsArriveAsSuggestionsAndMarkNothingDone() {
        test::Scratch scratch;
        scratch.writeImage("data/a.png", 100, 50);
        scratch.writeImage("data/b.png", 100, 50);
        scratch.write("data/classes.txt", "cat\ndog\n");
        scratch.write("data/a.txt", "0 0.5 0.5 0.2 0.4 0.9\n1 0.2 0.2 0.1 0.2 0.1\n");
        scratch.write("data/b.txt", "");
        const ImportOptions options{.paths = {scratch.path("data")}, .asSuggestions = imported};
        const ImportReport report = test::importPath(scratch.path("p"), options);
        const Project project = Project::open(scratch.path("p"));
        QVERIFY(report.images == 2 && report.suggestions == 2 && project.labels().empty());
        QCOMPARE(std::ranges::count(project.images(), ImageState::Unlabelled, &ImageRecord::state), 2);
        QVERIFY((storedSuggestions(project, {1}, false) ==
                 std::vector<Suggestion>{{{40, 15, 60, 35}, {1}, 0.9}}));
        QCOMPARE(storedSuggestions(project, {1}, false, 0.2).size(), 2U);
        QVERIFY(!test::importPath(scratch.path("p"), options).revision);

        const Revision merged =
            test::editProject(project.folder(), [](Changeset& changes) { changes.mergeClass({1}, {2}); });
        QCOMPARE(storedSuggestions(project, {1}, false).at(0).classId, ClassId{2});
        test::editProject(project.folder(), [&](Changeset& changes) {
            changes.revert(merged);
            changes.revert(report.revision);
        });
        QVERIFY(project.suggestionsOf({1}).empty());
    }

    void doneImagesKeepTheirLabelsAndResultsGoByIds() {
        test::SceneProject scenes(4);
        scenes.edit([](Changeset& changes) { changes.setState({2}, ImageState::InProgress); });
        const Project project = scenes.open();
        const std::vector<Label> labels = project.labels();
        const QString results = scenes.scratch.write(
            "results.json", R"([{"image_id": 2, "category_id": 3, "bbox": [-5, 2, 15, 4], "score": 0.5}])");
        QCOMPARE(
            test::importPath(scenes.folder(), {.paths = {results}, .asSuggestions = imported}).suggestions,
            1);
        QVERIFY(
            (storedSuggestions(project, {2}, false) == std::vector<Suggestion>{{{0, 2, 10, 6}, {3}, 0.5}}));

        const QString table = scenes.scratch.write(
            "project/images/boxes.csv", "filename,class,xmin,ymin,xmax,ymax\nbench-0001.jpg,nut,1,2,30,40\n");
        QCOMPARE(
            test::importPath(scenes.folder(), {.paths = {table}, .replaces = true, .asSuggestions = imported})
                .alreadyDone,
            1);
        QVERIFY(project.labels() == labels && project.image({1})->state == ImageState::Done);
    }

    void detectedPhotosAndFramesJoinTheProject() {
        test::Scratch scratch;
        const Project project = Project::create(scratch.path("p"));
        const QString video = scratch.path("clip.mp4");
        QCOMPARE(
            QProcess::execute("ffmpeg", {"-v", "error", "-f", "lavfi", "-i",
                                         "testsrc=size=64x64:rate=5:duration=1", "-c:v", "mpeg4", video}),
            0);
        const QString model =
            test::FakeModel{.boxes = {{{16, 24, 32, 40}, 1, 0.9}}}.write(scratch.path("pets.onnx"));
        const DetectReport found =
            detect({.model = model, .inputs = {scratch.writeImage("new/a.png", 128, 128), video}}, {},
                   ignoreProgress);
        const ImportReport report =
            addResults(EditLock(project.folder()), {found.frameResults.at(0), found.frameResults.at(3)},
                       found.model, {}, {}, ignoreProgress);
        QVERIFY(report.images == 2 && report.suggestions == 2 && project.labels().empty());
        QVERIFY(project.classes().size() == 1 && project.classes()[0].name == "dog");
        const std::vector<ImageRecord> images = project.images();
        QVERIFY(images[1].path.endsWith("-000002.jpg") && !images[1].video.isEmpty() &&
                QFile::exists(images[1].path));
        QVERIFY((storedSuggestions(project, images[0].id, true).at(0).box == Box{32, 48, 64, 80}));
        // They may be the current model's own, so they stay off the images that score it.
        QVERIFY(storedSuggestions(project, images[0].id, false).empty());
    }

    void aResultsIdGoesToTheImageThatWasImportedWithIt() {
        test::Scratch scratch;
        const Project project = Project::create(scratch.path("p"));
        test::editProject(project.folder(), [&](Changeset& changes) {
            changes.addClass({.name = "cat"});
            changes.addImage({.path = scratch.writeImage("a.png", 8, 8),
                              .size = {8, 8},
                              .sourceId = 2,
                              .state = ImageState::Done,
                              .split = Split::Val},
                             scratch.path());
            changes.addImage({.path = scratch.writeImage("b.png", 8, 8), .size = {8, 8}}, scratch.path());
        });
        const QString results =
            scratch.write("results.json",
                          "[{\"image_id\": 2, \"category_id\": 1, \"bbox\": [1, 2, 3, 4], \"score\": 0.5}]");
        const ImportReport report =
            test::importPath(project.folder(), {.paths = {results}, .asSuggestions = imported});
        QVERIFY(report.suggestions == 0 && report.alreadyDone == 1);
    }
};

BOXWRIGHT_TEST_SUITE(SuggestionImportTest)
#include "suggestion_import_test.moc"
