#include "core/inference/fastest_runtime.h"
#include "core/inference/onnx_session.h"
#include "core/jobs/detect/detect_job.h"
#include "core/jobs/export/export_model_job.h"
#include "core/onnx/deployment.h"
#include "core/onnx/writer.h"
#include "tests/support/fake_model.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace boxwright;
using test::ignoreProgress;

class DeploymentTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_;

    QString exportAs(const QString& name, ExportModelOptions options, ExportModelReport* report = nullptr) {
        options.project = scenes_.folder();
        options.file = scenes_.scratch.path(name);
        options.compares = report != nullptr;
        const ExportModelReport made = exportModel(options, {}, ignoreProgress);
        if (report != nullptr) {
            *report = made;
        }
        return made.file;
    }

    std::vector<Detection> detectWith(const QString& model) {
        return detect({.model = model, .inputs = {scenes_.open().images().front().path}}, {}, ignoreProgress)
            .frameResults.at(0)
            .prediction.value();
    }

private Q_SLOTS:
    void initTestCase() {
        TrainOptions options = scenes_.quickOptions(30);
        options.pretrained = "builtin";
        options.size = 160;
        train(options, {});
    }

    void nmsInsideTheGraphChoosesTheSameBoxes_data() {
        QTest::addColumn<bool>("classBlind");
        QTest::newRow("in each class") << false;
        QTest::newRow("across classes") << true;
    }

    void nmsInsideTheGraphChoosesTheSameBoxes() {
        QFETCH(bool, classBlind);
        const test::FakeModel model{.boxes = {{{8, 8, 40, 40}, 1, 0.9},
                                              {{9, 8, 40, 40}, 1, 0.8},
                                              {{8, 9, 40, 40}, 0, 0.7},
                                              {{44, 44, 60, 60}, 0, 0.4},
                                              {{44, 4, 60, 20}, 1, 0.4}}};
        NmsOptions nms{.confidence = 0.3, .classBlind = classBlind, .limit = 10};
        nms.confidence.byClass[1] = 0.5;
        Graph graph = model.graph();
        appendNms(graph, nms);
        const std::vector<float> rows = OnnxSession(encodeOnnx(graph, {}).value(), {}, 1)
                                            .run(Image::blank(model.input).pixels, model.input)
                                            .values;
        std::vector<float> expected;
        for (const auto& [box, classIndex, score] : suppress(model.boxes, nms)) {
            expected.append_range(
                std::array<double, 6>{box.left, box.top, box.right, box.bottom, score, 1.0 * classIndex});
        }
        QCOMPARE(expected.size(), classBlind ? 12U : 18U);
        QVERIFY(rows.size() == 60 && std::ranges::equal(expected, std::span(rows).first(expected.size())));
        QCOMPARE(rows[expected.size() + 4], 0);
    }

    void everyOptionKeepsTheModelsBoxes() {
        const std::vector<Detection> plain = detectWith(exportAs("plain.onnx", {}));
        const std::vector<Detection> chosen =
            detectWith(exportAs("nms.onnx", {.dynamicBatch = true, .nms = true}));
        QVERIFY(!plain.empty());
        QCOMPARE(chosen.size(), plain.size());
        for (std::size_t index = 0; index < plain.size(); ++index) {
            COMPARE_NEAR(iou(chosen[index].box, plain[index].box), 1, 1e-3);
            QCOMPARE(chosen[index].classIndex, plain[index].classIndex);
        }
    }

    void eightBitsAreSmallerAndScoreAboutTheSame() {
        ExportModelReport report;
        const QString small = exportAs("int8.onnx", {.dynamicBatch = true, .int8 = true}, &report);
        QCOMPARE_LT(QFileInfo(small).size(), QFileInfo(exportAs("plain.onnx", {})).size() / 3);
        const auto [original, exported, images, atConfidences] = report.comparison.value();
        QVERIFY(images == 2 && original.map > 0.1 && original.milliseconds && exported.milliseconds &&
                report.speedup);
        COMPARE_NEAR(exported.map.value(), *original.map, 0.3 * *original.map);
    }

    void theManualsExampleFindsWhatDetectFinds() {
        const QString model = exportAs("nms.onnx", {.nms = true});
        QProcess example;
        example.start(BOXWRIGHT_EXAMPLE, {model, scenes_.open().images().front().path});
        QVERIFY(example.waitForFinished(60'000) && example.exitCode() == 0);
        const QList<QByteArray> best = example.readLine().trimmed().split(' ');
        const Box box{best.at(2).toDouble(), best.at(3).toDouble(), best.at(4).toDouble(),
                      best.at(5).toDouble()};
        // It shrinks the picture by another route, so close scores may change places.
        QVERIFY(std::ranges::any_of(detectWith(model), [&](const Detection& own) {
            return own.classIndex == best.at(0).toInt() && iou(own.box, box) > 0.85;
        }));
    }

    void aLongJobRunsInOnnxRuntimeWithTheSameBoxes() {
        const auto file = toPath(RunFiles(scenes_.folder(), {1}).model());
        const auto few = openFastest(file, {}, 1);
        const auto many = openFastest(file, {}, 10'000);
        QVERIFY(few->introspection() != nullptr && many->introspection() == nullptr &&
                many->spec() == few->spec());
        const ImageFile image{scenes_.open().images().front().path};
        const PreparedImages prepared = prepareImages(std::vector(3, image), few->spec());
        const std::vector<Detection> expected = predict(*few, prepared, few->spec().nms).back().value();
        const std::vector<Detection> found = predict(*many, prepared, few->spec().nms).back().value();
        QVERIFY(!expected.empty() && found.size() == expected.size());
        for (std::size_t index = 0; index < found.size(); ++index) {
            COMPARE_NEAR(iou(found[index].box, expected[index].box), 1, 1e-3);
            COMPARE_NEAR(found[index].score, expected[index].score, 1e-4);
        }
    }
};

BOXWRIGHT_TEST_SUITE(DeploymentTest)
#include "deployment_test.moc"
