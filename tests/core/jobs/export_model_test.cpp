#include "core/engine/check/rectangles.h"
#include "core/engine/trainer.h"
#include "core/inference/onnx_session.h"
#include "core/jobs/export/export_model_job.h"
#include "core/onnx/deployment.h"
#include "core/onnx/writer.h"
#include "tests/support/errors.h"
#include "tests/support/opencv_runner.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

using namespace boxwright;
using test::ignoreProgress;

class ExportModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFamilyGivesItsOwnBoxesInOpenCv_data() {
        QTest::addColumn<QString>("family");
        QTest::addColumn<bool>("onResNet");
        for (const FamilyInfo& family : families()) {
            QTest::addRow("%s", family.name.c_str()) << QString::fromStdString(family.name) << false;
            if (family.takesBackbone) {
                QTest::addRow("%s on ResNet", family.name.c_str())
                    << QString::fromStdString(family.name) << true;
            }
        }
    }

    void everyFamilyGivesItsOwnBoxesInOpenCv() {
        QFETCH(QString, family);
        QFETCH(bool, onResNet);
        ModelRequest request{.family = family.toStdString(),
                             .classNames = rectangleClassNames(),
                             .size = 128,
                             .backbone = onResNet ? BackboneKind::ResNet18 : BackboneKind::Own};
        for (const SettingInfo& setting : familyNamed(request.family).settings) {
            // A grid that pooling does not reach makes the network resize its map.
            if (setting.name == "width" || setting.name == "grid") {
                request.settings[setting.name] = setting.name == "width" ? 32 : 3;
            }
        }
        const ModelPlan plan =
            planModel(request, std::vector<LabelledImage>{{{400, 300}, {{{0, 0, 90, 60}}}}});
        Trainer trainer(plan, {}, 1);
        for (int step = 0; step < 5; ++step) {
            trainer.step(drawRectangles(2, plan.spec.input, step), 0);
        }
        const Detector detector = trainer.detector();
        const Batch picture = drawRectangles(1, plan.spec.input, 99);
        const std::vector<float> output =
            test::runInOpenCv(encodeOnnx(detector.graph(plan.spec.input), {}).value(), picture);

        const int classes = plan.spec.classCount();
        const std::vector<Detection> proposals = detector.propose(picture, -1, 1'000'000).front();
        const std::size_t count = proposals.size() / classes;
        QCOMPARE(output.size(), (4 + classes) * count);
        for (std::size_t index = 0; index < proposals.size(); ++index) {
            const auto& [box, classIndex, score] = proposals[index];
            const auto row = [&](int number) { return output[number * count + index / classes]; };
            COMPARE_NEAR(row(0), box.centreX(), 0.02);
            COMPARE_NEAR(row(1), box.centreY(), 0.02);
            COMPARE_NEAR(row(2), box.width(), 0.02);
            COMPARE_NEAR(row(3), box.height(), 0.02);
            COMPARE_NEAR(row(4 + classIndex), score, 1e-4);
        }

        Graph anyBatch = detector.graph(plan.spec.input);
        allowAnyBatch(anyBatch);
        const Batch three = drawRectangles(3, plan.spec.input, 98);
        const std::vector<float> own = detector.graphOutput(three);
        const std::vector<float> batched =
            OnnxSession(encodeOnnx(anyBatch, {}).value(), {}, 1).run(three.pixels, three.imageSize).values;
        QCOMPARE(batched.size(), own.size());
        QVERIFY(
            agreementOf(std::span(own).last(output.size()), std::span(batched).last(output.size()), classes));
    }

    void theCheckRefusesAnyWrongNumber() {
        const std::vector<float> own{50, 60, 20, 30, 0.5F};
        QVERIFY(agreementOf(own, own, 1));
        for (std::size_t index = 0; index < own.size(); ++index) {
            for (const float wrong : {own[index] * 1.02F, std::nanf("")}) {
                std::vector<float> exported = own;
                exported[index] = wrong;
                QVERIFY(!agreementOf(own, exported, 1));
            }
        }
        QVERIFY(!agreementOf(own, {}, 1));
    }

    void theFileDescribesItselfAndReplacesOnlyAnEarlierExport() {
        test::SceneProject scenes;
        scenes.edit([](Changeset& changes) { changes.replaceClass({{1}, "6\" \\ Schraube"}); });
        const QString weights = train(scenes.quickOptions(1), {}).weights;
        const auto exportTo = [&](const QString& file, std::optional<int> size = {}) {
            return exportModel({.project = scenes.folder(), .file = file, .size = size, .compares = false},
                               {}, ignoreProgress);
        };
        const QString onnx = scenes.scratch.path("new/model.onnx");
        QCOMPARE(exportTo(onnx).input, (Size{96, 96}));
        QCOMPARE(exportTo(onnx, 150).input, (Size{160, 160}));
        const QByteArray bytes = test::readFile(onnx);
        QVERIFY(bytes.contains("{0: \"6\\\" \\\\ Schraube\", 1: \"bolt\", 2: \"washer\"}") &&
                bytes.contains("[160,160]"));

        const QString copy = scenes.scratch.path("model.safetensors");
        exportTo(copy);
        QVERIFY(!exportTo(copy).agreement);
        QCOMPARE(test::readFile(copy), test::readFile(weights));

        const QString theirs = scenes.scratch.write("theirs.onnx", "another model");
        for (const QString& taken : {theirs, weights}) {
            VERIFY_CONTAINS(test::failureOf([&] { exportTo(taken); }), "Choose another name");
        }
        QCOMPARE(test::readFile(theirs), "another model");
        VERIFY_CONTAINS(test::failureOf([&] { exportTo(scenes.scratch.path("model.pt")); }), "must end in");
    }
};

BOXWRIGHT_TEST_SUITE(ExportModelTest)
#include "export_model_test.moc"
