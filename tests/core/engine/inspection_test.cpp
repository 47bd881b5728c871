#include "core/engine/check/rectangles.h"
#include "core/engine/trainer.h"
#include "core/engine/yolov1/loss.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;

namespace {

Batch batchWith(Size size, std::vector<Object> objects) {
    Batch batch(1, size);
    batch.objects.front() = std::move(objects);
    return batch;
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

    const yolov1::Grid grid_{.side = 7, .boxes = 2, .classes = 3};
    const Tensor output_ = at::rand({1, 7, 7, 13}, at::detail::createCPUGenerator(1));
    const Batch batch_ = batchWith({70, 70}, {{Box::fromCentre(16, 44, 20, 10), 2},
                                              {Box::fromCentre(17, 43, 4, 4), 0},
                                              {Box::fromCentre(55, 5, 8, 8), 1}});

private Q_SLOTS:
    void theCellOfACentreLearnsTheLargestObjectAndLosesTheRest() {
        const Inspection inspection{
            Box::covering({70, 70}), batch_.objects[0], {yolov1::inspect(output_, batch_, grid_)}};
        const CellAddress cell = inspection.cellAt(0, 16, 44).value();
        QCOMPARE(inspection.boxOf(cell), (Box{10, 40, 20, 50}));
        QVERIFY(std::ranges::contains(inspection.grids[0].responsibilities, Responsibility{cell.cell, 0}));
        QCOMPARE(inspection.lostObjects(), std::vector{1});

        const std::span<const float> targets = inspection.grids[0].targetsAt(cell.cell);
        const int responsible = std::isnan(targets[0]) ? 5 : 0;
        COMPARE_NEAR(targets[responsible], 0.6, 1e-6);
        COMPARE_NEAR(targets[responsible + 1], 0.4, 1e-6);
        QCOMPARE(targets[9 - responsible], 0);
        QVERIFY(std::ranges::equal(targets.last(3), std::array{0, 0, 1}));
    }

    void yolov1sTargetsAreThoseOfItsLoss() {
        const CellGrid cells = yolov1::inspect(output_, batch_, grid_);
        double squaredErrors = 0;
        for (std::size_t index = 0; index < cells.targets.size(); ++index) {
            const double error = cells.predicted[index] - cells.targets[index];
            squaredErrors += std::isnan(error) ? 0 : error * error;
        }
        COMPARE_NEAR(squaredErrors, yolov1::loss(output_, batch_, grid_, {1, 1}).sum().item<double>(), 1e-3);
    }

    void everyFamilyShowsItsCells_data() {
        QTest::addColumn<QString>("family");
        for (const FamilyInfo& family : families()) {
            QTest::newRow(family.name.c_str()) << QString::fromStdString(family.name);
        }
    }

    void everyFamilyShowsItsCells() {
        QFETCH(QString, family);
        const ModelPlan plan = smallPlanForRectangles(family.toStdString());
        const Detector detector = Trainer(plan, {}, 1).detector();
        QVERIFY(detector.inspect(Batch(1, plan.spec.input)).grids.at(0).responsibilities.empty());

        const Object crowd{.box = {0, 0, 8, 8}, .crowd = true};
        const Object object{Box::fromCorner(20, 24, 30, 36), 1};
        const Inspection inspection = detector.inspect(batchWith(plan.spec.input, {crowd, object}));
        QVERIFY(inspection.lostObjects().empty());
        for (int index = 0; index < std::ssize(inspection.grids); ++index) {
            const CellGrid& grid = inspection.grids[index];
            QCOMPARE(grid.predicted.size(), grid.cellCount() * grid.channels.size());
            for (const auto [cell, learned] : grid.responsibilities) {
                QCOMPARE(learned, 1);
                QVERIFY(iou(inspection.boxOf({index, cell}), object.box) > 0);
                std::vector<int> taught;
                for (std::size_t channel = 0; channel < grid.channels.size(); ++channel) {
                    if (grid.channels[channel].quantity == Quantity::Class &&
                        grid.targetsAt(cell)[channel] > 0) {
                        taught.push_back(grid.channels[channel].classIndex);
                    }
                }
                QCOMPARE(taught, std::vector{1});
            }
        }
        // An untrained network centres each box in its cell.
        QVERIFY(!inspection.proposals.empty());
        for (std::size_t index = 0; index < inspection.proposals.size(); ++index) {
            const Box& box = inspection.proposals[index].box;
            const CellAddress origin = inspection.origins[index];
            QCOMPARE(inspection.cellAt(origin.grid, box.centreX(), box.centreY()), origin);
        }
    }
};

BOXWRIGHT_TEST_SUITE(InspectionTest)
#include "inspection_test.moc"
