#include "core/engine/yolov1/decoding.h"
#include "core/engine/yolov1/loss.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;
using namespace boxwright::yolov1;

namespace {

enum Component { Centre, BoxSize, ObjectConfidence, NoObjectConfidence, Class, ComponentCount };

constexpr Grid grid{.side = 2, .boxes = 2, .classes = 2};

/// One object of class 1 in row 1, column 0, with x = 0.6, y = 0.4, √w = 0.5 and √h = 0.4.
Batch oneObject() {
    Batch batch(1, {100, 100});
    batch.objects[0] = {{Box::fromCentre(30, 70, 25, 16), 1}};
    return batch;
}

/// The owning cell predicts `cell`, and the rest is zero but for one confidence of 0.2 in the first cell.
Tensor outputWith(const std::vector<double>& cell) {
    Tensor output = at::zeros({1, 2, 2, grid.depth()}, at::kDouble);
    output[0][1][0] = at::tensor(cell);
    output[0][0][0][4] = 0.2;
    return output;
}

/// The first box has an IoU of 1/4. The second shares 0.2 × 0.16 of 0.04 + 0.09 − 0.032, which is 16/49.
Tensor workedOutput() {
    return outputWith({0.6, 0.4, 0.5, 0.2, 0.3, 0.7, 0.4, 0.5, 0.6, 0.9, 0.2, 0.7});
}

double part(const Tensor& losses, int component) {
    return losses[component].item<double>();
}

} // namespace

class Yolov1LossTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCellThatHoldsTheCentreOwnsTheObject() {
        const std::vector<Object> objects{{Box::fromCentre(16, 44, 14, 35), 3}};
        const std::vector<CellTarget> targets = assignCells(objects, {70, 70}, 7);
        QCOMPARE(targets.size(), 1U);
        QCOMPARE(targets[0].column, 1);
        QCOMPARE(targets[0].row, 4);
        QCOMPARE(targets[0].x, 0.6);
        QCOMPARE(targets[0].y, 0.4);
        QCOMPARE(targets[0].width, 0.2);
        QCOMPARE(targets[0].height, 0.5);
        QCOMPARE(targets[0].classIndex, 3);
    }

    void aSharedCellKeepsItsLargestObject() {
        const std::vector<Object> objects{{Box::fromCentre(15, 45, 4, 4), 0},
                                          {Box::fromCentre(16, 44, 9, 9), 1},
                                          {Box::fromCentre(17, 43, 5, 5), 2}};
        const std::vector<CellTarget> targets = assignCells(objects, {70, 70}, 7);
        QCOMPARE(targets.size(), 1U);
        QCOMPARE(targets[0].classIndex, 1);
    }

    void componentsEqualThoseWorkedOutOnPaper() {
        const Tensor losses = loss(workedOutput(), oneObject(), grid, {});
        COMPARE_NEAR(part(losses, Centre), 5 * 0.1 * 0.1, 1e-12);
        COMPARE_NEAR(part(losses, BoxSize), 5 * 0.2 * 0.2, 1e-12);
        COMPARE_NEAR(part(losses, ObjectConfidence), std::pow(0.9 - 16.0 / 49, 2), 1e-12);
        COMPARE_NEAR(part(losses, NoObjectConfidence), 0.5 * (0.3 * 0.3 + 0.2 * 0.2), 1e-12);
        COMPARE_NEAR(part(losses, Class), 0.2 * 0.2 + 0.3 * 0.3, 1e-12);
    }

    void bothWeightsAreSettings() {
        const Tensor ratio = loss(workedOutput(), oneObject(), grid, {.coordinates = 10, .noObject = 2}) /
                             loss(workedOutput(), oneObject(), grid, {});
        QVERIFY(ratio.allclose(at::tensor({2.0, 2.0, 1.0, 4.0, 1.0})));
    }

    void theNearestBoxIsResponsibleWhenNoneOverlaps() {
        const Tensor losses =
            loss(outputWith({5, 5, 0.5, 0.4, 0.3, 1.6, 0.4, 0.1, 0.4, 0.9, 0, 1}), oneObject(), grid, {});
        COMPARE_NEAR(part(losses, Centre), 5, 1e-12);
        COMPARE_NEAR(part(losses, ObjectConfidence), 0.81, 1e-12);
    }

    void anEmptyImageHasOnlyTheNoObjectLoss() {
        const Tensor losses = loss(workedOutput(), Batch(1, {100, 100}), grid, {});
        COMPARE_NEAR(part(losses, NoObjectConfidence), 0.5 * (0.09 + 0.81 + 0.04), 1e-12);
        COMPARE_NEAR(losses.sum().item<double>(), part(losses, NoObjectConfidence), 1e-12);
    }

    void ignoreRegionsCostNothing() {
        Batch batch = oneObject();
        batch.objects[0][0].crowd = true;
        COMPARE_NEAR(loss(workedOutput(), batch, grid, {}).sum().item<double>(), 0.5 * 0.04, 1e-12);
    }

    void gradientsEqualFiniteDifferences() {
        Batch batch(2, {100, 100});
        batch.objects = {{{{10, 10, 45, 40}, 0}, {{50, 55, 95, 90}, 1}}, {{{55, 5, 90, 50}, 1}}};
        const Tensor start =
            at::rand({2, 2, 2, grid.depth()}, at::detail::createCPUGenerator(1), at::kDouble);
        for (int component = 0; component < ComponentCount; ++component) {
            const Tensor output = start.clone().requires_grad_();
            loss(output, batch, grid, {})[component].backward();
            QVERIFY(output.grad().abs().sum().item<double>() > 0.01);
            for (int index = 0; index < start.numel(); ++index) {
                const auto lossAt = [&](double change) {
                    const Tensor moved = start.clone();
                    moved.view(-1)[index] += change;
                    return part(loss(moved, batch, grid, {}), component);
                };
                // The IoU that confidence aims at is taken as a constant, so it pulls on no coordinate.
                const int place = index % grid.depth();
                const bool throughIou = component == ObjectConfidence && place < 10 && place % 5 != 4;
                COMPARE_NEAR(output.grad().view(-1)[index].item<double>(),
                             throughIou ? 0 : (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6, 1e-6);
            }
        }
    }

    void decodingInvertsTheTargets() {
        const Proposals proposals =
            decode(outputWith({0, 0, 0, 0, -0.5, 0.6, 0.4, 0.5, 0.4, 0.9, -0.5, 0.5}), grid, {100, 100});
        // Cell 2 of 4 holds boxes 4 and 5.
        QVERIFY(proposals.boxes[0][5].allclose(at::tensor({17.5, 62.0, 42.5, 78.0})));
        QVERIFY(proposals.scores[0][5].allclose(at::tensor({0.0, 0.45})));
        COMPARE_NEAR(proposals.scores.sum().item<double>(), 0.45, 1e-12);
    }
};

BOXWRIGHT_TEST_SUITE(Yolov1LossTest)
#include "yolov1_loss_test.moc"
