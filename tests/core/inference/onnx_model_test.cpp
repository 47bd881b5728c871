#include "core/inference/open_model.h"
#include "core/inference/pipeline.h"
#include "tests/support/errors.h"
#include "tests/support/fake_model.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

constexpr const char* awkwardNames = "{1: 'a \"b\", 7: \\'c\\' \\\\', 0: \"it's 方块\\xa0\"}";

std::vector<Detection> detectIn(const QString& file, Size size) {
    const auto model = openModel(file.toStdString(), {});
    const PreparedImage image = prepareImage(Image::blank(size), size, model->spec());
    return findObjects(*model, std::array{&image}, model->spec().nms).front();
}

QByteArray varint(qint64 value) {
    return value < 128 ? QByteArray(1, static_cast<char>(value))
                       : static_cast<char>(value % 128 + 128) + varint(value / 128);
}

QByteArray field(int number, const QByteArray& bytes) {
    return varint(number * 8 + 2) + varint(bytes.size()) + bytes;
}

/// Protocol buffers merge what is appended, so this adds an initializer to a model's graph. The numbers are
/// those of onnx.proto.
QByteArray externalInitializer(const Graph::Constant& constant, const QByteArray& location) {
    QByteArray tensor = varint(2 * 8) + varint(1) + field(8, constant.name.c_str()) +
                        field(13, field(1, "location") + field(2, location)) + varint(14 * 8) + varint(1);
    for (const std::int64_t length : constant.shape) {
        tensor += varint(1 * 8) + varint(length);
    }
    return field(7, field(5, tensor));
}

} // namespace

class OnnxModelTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    QString file_ = scratch_.path("model.onnx");

    std::optional<Error> errorOnOpening() {
        return test::errorOf([this] { openModel(file_.toStdString(), {}); });
    }

private Q_SLOTS:
    void eachLayoutGivesItsBoxesInTheImagesFrame_data() {
        QTest::addColumn<int>("layout");
        QTest::addColumn<int>("classes");
        // With one class, YOLOv5's rows have six numbers, as end-to-end rows do.
        for (const int classes : {1, 2}) {
            for (const int layout : {0, 1, 2}) {
                QTest::addRow("layout %d, %d classes", layout, classes) << layout << classes;
            }
        }
    }

    void eachLayoutGivesItsBoxesInTheImagesFrame() {
        QFETCH(int, layout);
        QFETCH(int, classes);
        test::FakeModel{.metadata = {{"names", classes == 1 ? "['cat']" : "['cat', 'dog']"}},
                        .classCount = classes,
                        .boxes = {{{8, 20, 24, 40}, classes - 1, 0.81}, {{40, 20, 50, 30}, 0, 0.09}},
                        .layout = static_cast<OutputLayout>(layout)}
            .write(file_);
        const std::vector<Detection> found = detectIn(file_, {128, 64});
        QCOMPARE(found.size(), 1U);
        QVERIFY((found[0].box == Box{16, 8, 48, 48}) && found[0].classIndex == classes - 1);
        COMPARE_NEAR(found[0].score, 0.81, 1e-6);
    }

    void boxesThatTheModelChoseAreNotSuppressedAgain() {
        test::FakeModel model{.boxes = {{{8, 8, 40, 40}, 0, 0.9}, {{9, 8, 40, 40}, 0, 0.8}}};
        QCOMPARE(detectIn(model.write(file_), {64, 64}).size(), 1U);
        model.layout = OutputLayout::EndToEnd;
        model.metadata["args"] = "{'batch': 1, 'nms': True}";
        QCOMPARE(detectIn(model.write(file_), {64, 64}).size(), 2U);
    }

    void namesAreParsedAsPythonWritesThem() {
        test::FakeModel model{.metadata = {{"names", awkwardNames}}};
        QVERIFY((readModelHeader(model.write(file_).toStdString()).spec.classNames ==
                 std::vector<std::string>{"it's 方块\u00a0", "a \"b\", 7: 'c' \\"}));
        model.metadata.clear();
        QVERIFY((readModelHeader(model.write(file_).toStdString()).spec.classNames ==
                 std::vector<std::string>{"0", "1"}));
        model.metadata["names"] = "__import__('os').getcwd()";
        model.write(file_);
        QCOMPARE(errorOnOpening().value().code(), ErrorCode::ModelValue);
    }

    void aDynamicInputFollowsTheImagesShape() {
        Graph graph = test::FakeModel().graph();
        graph.input.shape = {Graph::anyBatch, 3, 0, 0};
        test::writeOnnx(file_, graph, {{"names", "['a', 'b']"}, {"imgsz", "[320, 320]"}, {"stride", "32"}});
        const ModelSpec spec = readModelHeader(file_.toStdString()).spec;
        QCOMPARE(prepareImage(Image::blank({640, 300}), {640, 300}, spec).pixels.size, (Size{320, 160}));
        QCOMPARE(prepareImage(Image::blank({100, 400}), {100, 400}, spec).pixels.size, (Size{96, 320}));
    }

    void whatIsNoDetectorIsRefusedWithItsShapes() {
        Graph classifier{.input = {"pixels", {1, 3, 8, 8}}};
        classifier.output = {classifier.addNode("Flatten", {"pixels"}), {1, 192}};
        test::writeOnnx(file_, classifier, {});
        QVERIFY((errorOnOpening().value().arguments() ==
                 std::vector<std::string>{file_.toStdString(), "pixels [1, 3, 8, 8]", "step_0 [1, 192]"}));

        // A pose model has more rows than classes, and another kind of rows of six has no whole classes.
        test::FakeModel{.classCount = 53}.write(file_);
        QCOMPARE(errorOnOpening().value().code(), ErrorCode::OnnxLayout);
        test::FakeModel{.boxes = {{{1, 1, 9, 9}, 0, 7.5}}}.write(file_);
        QCOMPARE(errorOnOpening().value().code(), ErrorCode::OnnxLayout);
        test::FakeModel{.boxes = {{{1, 1, 9, 9}, 5, 0.5}}, .layout = OutputLayout::EndToEnd}.write(file_);
        QCOMPARE(errorOnOpening().value().code(), ErrorCode::OnnxLayout);

        const QByteArray whole = test::readFile(test::FakeModel().write(file_));
        for (const QByteArray& bytes : {QByteArray(), QByteArray("<html>"), whole.first(whole.size() / 2)}) {
            scratch_.write("model.onnx", bytes);
            QCOMPARE(errorOnOpening().value().code(), ErrorCode::OnnxBroken);
        }
        QCOMPARE(test::codeThrownBy([this] { openModel(scratch_.write("best.PT", "PK").toStdString(), {}); }),
                 ErrorCode::PyTorchFile);
    }

    void weightsBesideTheModelAreReadAndNoOthers() {
        test::FakeModel model{.boxes = {{{8, 8, 40, 40}, 1, 0.9}}};
        Graph graph = model.graph();
        const Graph::Constant weights = graph.constants.back();
        graph.constants.pop_back();
        const auto& values = std::get<std::vector<float>>(weights.values);
        const QByteArray bytes(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
        const QString outside = scratch_.write("outside.bin", bytes);
        scratch_.write("folder/weights.bin", bytes);
        QVERIFY(QFile::link(outside, scratch_.path("folder/link.bin")));
        const QString file = scratch_.path("folder/model.onnx");
        const auto pointAt = [&](const QString& location) {
            test::writeOnnx(file, graph, model.metadata);
            scratch_.write("folder/model.onnx",
                           test::readFile(file) + externalInitializer(weights, location.toUtf8()));
        };

        pointAt("weights.bin");
        copyModel(file.toStdString(), file_.toStdString());
        QVERIFY(QFile::remove(scratch_.path("folder/weights.bin")));
        QCOMPARE(detectIn(file_, {64, 64}).size(), 1U);
        QCOMPARE(test::codeThrownBy([&] { detectIn(file, {64, 64}); }), ErrorCode::FileMissing);
        for (const QString& location : {QString("../outside.bin"), outside, QString("link.bin")}) {
            pointAt(location);
            QCOMPARE(test::codeThrownBy([&] { detectIn(file, {64, 64}); }), ErrorCode::OnnxOutsideFile);
        }
    }

    void compiledCodeIsRefused() {
        Graph graph = test::FakeModel().graph();
        graph.addNode("EPContext", {"images"});
        test::writeOnnx(file_, graph, test::FakeModel().metadata);
        QCOMPARE(errorOnOpening().value().code(), ErrorCode::OnnxCustomCode);
    }

    void savingConfidencesKeepsTheWeightsId() {
        const std::string file = test::FakeModel().write(file_).toStdString();
        copyModel(file, file);
        const WeightsId id = readModelHeader(file).weights;
        Confidences confidences(0.4);
        confidences.byClass[0] = 0.6;
        copyModel(file, file, confidences);
        QVERIFY(id && readModelHeader(file).weights == id &&
                readModelHeader(file).spec.nms.confidence == confidences);
    }
};

BOXWRIGHT_TEST_SUITE(OnnxModelTest)
#include "onnx_model_test.moc"
