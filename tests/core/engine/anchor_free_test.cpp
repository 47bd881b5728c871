#include "core/base/random.h"
#include "core/engine/anchor_free/assigner.h"
#include "core/engine/anchor_free/locations.h"
#include "core/engine/anchor_free/loss.h"
#include "core/engine/check/rectangles.h"
#include "core/engine/nn/box_math.h"
#include "core/engine/trainer.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace boxwright;
using namespace boxwright::anchor_free;

namespace {

enum Component { BoxOverlap, ObjectScore, Background, Class };

/// It has 16 + 4 + 1 locations.
constexpr Size tinyInput{32, 32};

/// Every location predicts a box of two strides around itself, and both classes at a half.
Tensor zeroOutput() {
    return at::zeros({1, 21, 6}, at::kDouble);
}

/// Its only candidate is the location at (4, 4), whose box overlaps it by 64 of 256.
Batch oneCornerObject() {
    Batch batch(1, tinyInput);
    batch.objects[0] = {{{-1, -1, 7, 7}, 1}};
    return batch;
}

ModelPlan planFor(Size image, double objectSide, double multiplyAdds) {
    const std::vector<LabelledImage> images{{image, {{Box::fromCorner(0, 0, objectSide, objectSide)}}}};
    return planModel({.family = "nano", .classNames = {"a"}, .multiplyAdds = multiplyAdds}, images);
}

} // namespace

class AnchorFreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void completeIouEqualsThatWorkedOutOnPaper() {
        const double aspect = 4 * std::pow((std::atan(2) - std::atan(1)) / std::numbers::pi, 2);
        COMPARE_NEAR(
            completeIou(at::tensor({0.0, 0.0, 4.0, 2.0}), at::tensor({0.0, 0.0, 2.0, 2.0})).item<double>(),
            0.5 - 1.0 / 20 - aspect * aspect / (0.5 + aspect), 1e-6);
    }

    void componentsEqualThoseWorkedOutOnPaper() {
        Tensor output = zeroOutput();
        output[0][0][5] = 1;
        const Tensor losses = loss(output, oneCornerObject());
        // The target score is the IoU of 1/4. The centres are √2 apart, and the hull's diagonal is √512.
        COMPARE_NEAR(losses[BoxOverlap].item<double>(), 5 * 0.25 * (1 - 0.25 + 2.0 / 512), 1e-6);
        COMPARE_NEAR(losses[ObjectScore].item<double>(), std::log1p(std::numbers::e) - 0.25, 1e-9);
        COMPARE_NEAR(losses[Background].item<double>(), 40 * std::numbers::ln2, 1e-9);
        COMPARE_NEAR(losses[Class].item<double>(), std::numbers::ln2, 1e-9);
    }

    void ignoreRegionsAndEmptyImagesTeachNoObject() {
        Batch batch(1, tinyInput);
        QVERIFY(loss(zeroOutput(), batch).allclose(at::tensor({0.0, 0.0, 42 * std::numbers::ln2, 0.0})));
        batch.objects[0] = {{.box = Box::covering(tinyInput), .crowd = true}};
        QCOMPARE(loss(zeroOutput(), batch).abs().sum().item<double>(), 0.0);
    }

    void everyBoxInsideTheInputHasCandidates() {
        Random random{1};
        for (int round = 0; round < 2000; ++round) {
            const double side = std::exp(random.uniform(-1, 6));
            const Box box = intersection(Box::fromCentre(random.uniform(0, 320), random.uniform(0, 256), side,
                                                         side * random.uniform(0.1, 3)),
                                         Box::covering({320, 256}));
            const std::vector<int> candidates = candidatesFor(box, {320, 256});
            QVERIFY(!candidates.empty() && std::ssize(candidates) <= maxCandidateCount);
        }
    }

    void aContestedLocationGoesToTheObjectThatItFitsBest() {
        Batch batch = oneCornerObject();
        batch.objects[0].push_back({{1, 1, 5, 5}, 0});
        const Assignment assigned = assign(zeroOutput(), locationsOf(tinyInput, at::kDouble), batch);
        QVERIFY(assigned.scores.sum(1).allclose(at::tensor({0.25, 0.0})));
    }

    void aThousandBoxesTakeAFixedShareOfMemoryEach() {
        Batch batch(1, {320, 320});
        Random random{1};
        for (int count = 0; count < 1000; ++count) {
            batch.objects[0].push_back(
                {Box::fromCorner(random.uniform(0, 200), random.uniform(0, 200), 100, 100)});
        }
        const Tensor output = at::zeros({1, 2100, 5});
        QVERIFY(assign(output, locationsOf(batch.imageSize, at::kFloat), batch)
                    .locations.sizes()
                    .equals({1000, locationsPerObject}));
        QVERIFY(loss(output, batch).isfinite().all().item<bool>());
    }

    void twoLabelsOnOneBoxAreBothDetected() {
        const ModelPlan plan = smallPlanForRectangles("nano");
        Batch batch = drawRectangles(4, plan.spec.input, 1);
        for (std::vector<Object>& objects : batch.objects) {
            for (const Object& object : std::vector(objects)) {
                objects.push_back({object.box, (object.classIndex + 1) % 3});
            }
        }
        Trainer trainer(plan, {}, 1);
        for (int step = 0; step < 100; ++step) {
            trainer.step(batch, step / 100.0);
        }
        QCOMPARE_GE(scoreOnRectangles(trainer.detector(), batch), 0.95);
    }

    void theInputFollowsTheImagesTheBoxesAndTheBudget() {
        constexpr double plenty = 1e18;
        QCOMPARE(planFor({2000, 1000}, 100, plenty).spec.input, (Size{640, 320}));
        QCOMPARE(planFor({1000, 2000}, 500, plenty).spec.input, (Size{128, 256}));
        QCOMPARE(planFor({320, 240}, 5, plenty).spec.input, (Size{320, 256}));
        QCOMPARE_LT(planFor({2000, 1000}, 100, 1e12).spec.input.width, 400);
    }
};

BOXWRIGHT_TEST_SUITE(AnchorFreeTest)
#include "anchor_free_test.moc"
