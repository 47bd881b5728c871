#include "core/engine/check/rectangles.h"
#include "core/engine/family.h"
#include "core/engine/trainer.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

/// One image with `count` × `count` evenly spaced objects.
std::vector<LabelledImage> lattice(int count) {
    LabelledImage image{.size = {1000, 1000}};
    const double pitch = 1000.0 / count;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            image.objects.push_back({Box::fromCorner(column * pitch, row * pitch, pitch, pitch)});
        }
    }
    return {image};
}

} // namespace

class Yolov1ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePublishedNetworkHasItsParameterCount() {
        const ModelPlan plan =
            planModel({.family = "yolov1", .classNames = std::vector<std::string>(20)}, {});
        QCOMPARE(plan.spec.input, (Size{448, 448}));
        std::int64_t parameters = 0;
        int convolutions = 0;
        for (const Tensor& tensor : buildModel(plan.spec)->parameters()) {
            parameters += tensor.numel();
            convolutions += tensor.dim() == 4 ? 1 : 0;
        }
        QCOMPARE(convolutions, 24);
        QCOMPARE(parameters, 271'703'550);
    }

    void theFastNetworkHasTheGridThatWasAskedFor_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("size");
        QTest::newRow("by pooling") << 7 << 224;
        QTest::newRow("by resizing") << 7 << 160;
        QTest::newRow("one cell") << 1 << 64;
    }

    void theFastNetworkHasTheGridThatWasAskedFor() {
        QFETCH(int, side);
        QFETCH(int, size);
        const ModelPlan plan = planModel({.family = "yolov1-fast",
                                          .classNames = {"a", "b"},
                                          .size = size,
                                          .settings = {{"grid", side}, {"boxes", 3}, {"width", 8}}},
                                         {});
        const auto model = buildModel(plan.spec);
        QCOMPARE(std::ranges::count(model->parameters(), 4, &Tensor::dim), 9);
        QVERIFY(
            model->forward(at::zeros({2, 3, size, size}), std::nullopt).sizes().equals({2, side, side, 17}));
    }

    void theGridFollowsFromTheLabels() {
        const auto sideFor = [](int count) {
            return planModel({.family = "yolov1-fast", .classNames = {"a"}}, lattice(count))
                .spec.wholeSetting("grid");
        };
        QCOMPARE(sideFor(3), 7);
        QCOMPARE(sideFor(10), 14);
        QCOMPARE(sideFor(18), 20);
    }

    void wrongSettingsAreRefused() {
        const auto codeFor = [](const ModelRequest& request) {
            return test::codeThrownBy([&] { planModel(request, {}); });
        };
        QCOMPARE(codeFor({.family = "yolov99"}), ErrorCode::UnknownModel);
        QCOMPARE(codeFor({.family = "yolov1", .settings = {{"depth", 3}}}), ErrorCode::UnknownSetting);
        QCOMPARE(codeFor({.family = "yolov1", .settings = {{"grid", 0}}}), ErrorCode::SettingRange);
        QCOMPARE(codeFor({.family = "yolov1", .settings = {{"grid", 7.5}}}), ErrorCode::SettingRange);
        QCOMPARE(codeFor({.family = "yolov1", .size = 100'000}), ErrorCode::SettingRange);
    }

    void aNarrowPublishedNetworkOverfitsAFewImages() {
        const ModelPlan plan = planModel({.family = "yolov1",
                                          .classNames = rectangleClassNames(),
                                          .size = 128,
                                          .settings = {{"width", 48}, {"grid", 3}}},
                                         {});
        const Batch batch = drawRectangles(4, plan.spec.input, 1);
        Trainer trainer(plan, {}, 1);
        QVERIFY(scoreOnRectangles(trainer.detector(), batch) < 0.3);
        constexpr int steps = 400;
        for (int step = 0; step < steps; ++step) {
            trainer.step(batch, static_cast<double>(step) / steps);
        }
        QCOMPARE_GE(scoreOnRectangles(trainer.detector(), batch), 0.9);
    }
};

BOXWRIGHT_TEST_SUITE(Yolov1ModelTest)
#include "yolov1_model_test.moc"
