#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/detect/detect_job.h"
#include "core/jobs/export/export_model_job.h"
#include "core/jobs/import/add_model_job.h"
#include "core/jobs/review/compare_job.h"
#include "core/jobs/review/threshold_job.h"
#include "core/jobs/train/training_plan.h"
#include "tests/support/errors.h"
#include "tests/support/fake_model.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

using namespace boxwright;
using test::ignoreProgress;

namespace {

AddedModel add(const test::SceneProject& scenes, const QString& file, const ClassRenames& names = {}) {
    std::optional<EditLock> lock;
    return addModel({.project = scenes.folder(), .file = file, .classNames = names},
                    [&]() -> const EditLock& { return lock.emplace(scenes.folder()); });
}

test::FakeModel streetModel() {
    return {.metadata = {{"names", "{0: 'person', 1: 'Bolt', 2: 'car', 3: 'truck'}"}},
            .classCount = 4,
            .boxes = {{{8, 16, 24, 40}, 0, 0.95},
                      {{8, 16, 24, 40}, 1, 0.9},
                      {{36, 20, 56, 40}, 2, 0.8},
                      {{36, 20, 56, 41}, 3, 0.7}}};
}

} // namespace

class AddModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void manyClassesServeAProjectOfFew() {
        const test::SceneProject scenes;
        const Project project = scenes.open();
        const QString file = streetModel().write(scenes.scratch.path("street.onnx"));
        const AddedModel added = add(scenes, file, {{"car", "washer"}, {"truck", "washer"}});
        QVERIFY((added.run.classes == std::vector<ClassId>{{}, {2}, {3}, {3}}) && added.isCurrent &&
                !added.revision);
        QVERIFY(QFile::remove(file));
        QCOMPARE(RunList(project).get(added.run.id).model, "street");

        // The person, who is left out, must not hide the bolt. The car and the truck are one washer.
        const ImageRecord image = project.images().front();
        const PreLabels seen = PreLabeller(project, added.run.id).predict(project, {image}).at(image.id);
        const std::vector<Suggestion> suggestions = Suggester(project, added.run.id).suggest(seen);
        QCOMPARE(suggestions.size(), 2U);
        QVERIFY(suggestions[0].classId == ClassId{2} && suggestions[1].classId == ClassId{3} && !seen.loss);
        QCOMPARE(evaluate({{.project = scenes.folder()}}, {}, ignoreProgress)
                     .assessment.images()[0]
                     .detections.size(),
                 2U);

        Confidences confidences(0.3);
        confidences.byClass[2] = 0.75;
        saveThresholds(project, added.run.id, confidences, idsOf(project.classes()));
        QVERIFY((specOf(RunFiles(scenes.folder(), added.run.id)).nms.confidence.byClass ==
                 std::map<int, double>{{2, 0.75}, {3, 0.75}}));
    }

    void aModelThatWouldFindNothingIsRefusedAndNewNamesBecomeClasses() {
        const test::SceneProject scenes(3);
        const QString file = test::FakeModel().write(scenes.scratch.path("pets.onnx"));
        VERIFY_CONTAINS(test::failureOf([&] { add(scenes, file); }), "cat, dog");
        VERIFY_CONTAINS(test::failureOf([&] { add(scenes, file, {{"cow", "nut"}}); }),
                        "no class named “cow”");
        VERIFY_CONTAINS(runJob([&] { return add(scenes, "it's.pt"); }).error,
                        "yolo export format=onnx model='it'\\''s.pt'");
        QVERIFY(RunList(scenes.open()).all().empty());
        QVERIFY(add(scenes, file, {{"dog", "Hund"}}).revision);
        QCOMPARE(scenes.open().classes().back().name, "Hund");
    }

    void ourOwnExportScoresAsItsRunDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("ONNX") << "model.onnx";
        QTest::newRow("safetensors") << "model.safetensors";
    }

    void ourOwnExportScoresAsItsRunDoes() {
        QFETCH(QString, name);
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(8);
        options.pretrained = "builtin";
        const RunId trained = train(options, {}).run.id;
        exportModel({.project = scenes.folder(), .file = scenes.scratch.path(name), .compares = false}, {},
                    ignoreProgress);
        const AddedModel added = add(scenes, scenes.scratch.path(name));
        QVERIFY(!added.isCurrent && added.run.parent == trained);
        const Comparison both =
            compare({{.project = scenes.folder(), .run = trained}, added.run.id}, {}, ignoreProgress);
        QCOMPARE_GT(both.first.assessment.coco().map(), 0.01);
        // LibTorch may compute in bfloat16.
        COMPARE_NEAR(both.difference(), 0, selectDevice("cpu").precision == Precision::Float32 ? 1e-3 : 0.05);

        // What the original trained on cannot score the copy.
        scenes.edit([](Changeset& changes) { changes.setSplit({1}, Split::Val); });
        QCOMPARE(
            evaluate({{.project = scenes.folder(), .run = added.run.id}}, {}, ignoreProgress).seenInTraining,
            1);
    }

    void trainingGoesOnBesideAnOnnxModel() {
        const test::SceneProject scenes;
        const RunId added = add(scenes, streetModel().write(scenes.scratch.path("street.onnx"))).run.id;
        TrainOptions options = scenes.quickOptions(1);
        QVERIFY(!RunList(scenes.open()).get(learnRound(options, {}, ignoreProgress).run).parent);
        options.pretrained = QString::number(added.value);
        VERIFY_CONTAINS(test::failureOf([&] { train(options, {}); }), "can only detect");
        VERIFY_CONTAINS(test::failureOf([&] { train({.project = scenes.folder(), .resume = added}, {}); }),
                        "trained elsewhere");
    }

    void aRestoreKeepsAnAddedModel() {
        test::SceneProject scenes(6);
        const RunId run = add(scenes, streetModel().write(scenes.scratch.path("street.onnx"))).run.id;
        QVERIFY(QFile::remove(listBackups(scenes.folder()).front().file));
        scenes.scratch.write("project/project.sqlite", "what is left of it");
        restoreKeepingModels(EditLock(scenes.folder()), listBackups(scenes.folder()).back());
        const RunRecord found = RunList(scenes.open()).get(run);
        QVERIFY(found.kind == RunKind::Added && (found.classes == std::vector<ClassId>{{}, {2}, {}, {}}));
    }

    void anExportIsKnownAfterItsRunHasTrainedOn() {
        const test::SceneProject scenes;
        TrainOptions options = scenes.quickOptions(1);
        const RunId run = train(options, {}).run.id;
        const QString file =
            exportModel({.project = scenes.folder(), .file = scenes.scratch.path("a.safetensors")}, {},
                        ignoreProgress)
                .file;
        QVERIFY(QFile::remove(RunFiles(scenes.folder(), run).best()));
        options.pretrained = file;
        QCOMPARE(planTraining(scenes.open(), options).start.parent, run);
        QCOMPARE(add(scenes, file).run.parent, run);
    }

    void detectingWithAnAddedRunGivesTheProjectsClasses() {
        const test::SceneProject scenes(3);
        add(scenes, streetModel().write(scenes.scratch.path("street.onnx")),
            {{"car", "washer"}, {"truck", "washer"}});
        const DetectReport report = detect(
            {.model = scenes.folder(), .inputs = {scenes.open().images()[0].path}}, {}, ignoreProgress);
        QVERIFY((report.model.classNames == std::vector<std::string>{"bolt", "washer"}));
        const std::vector<Detection>& found = report.frameResults.at(0).prediction.value();
        QVERIFY(found.size() == 2 && found[0].classIndex == 0 && found[1].classIndex == 1);
    }
};

BOXWRIGHT_TEST_SUITE(AddModelTest)
#include "add_model_test.moc"
