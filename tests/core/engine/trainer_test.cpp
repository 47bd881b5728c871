#include "core/engine/check/rectangles.h"
#include "core/engine/trainer.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

void addFamilyRows() {
    QTest::addColumn<QString>("family");
    for (const FamilyInfo& family : families()) {
        QTest::newRow(family.name.c_str()) << QString::fromStdString(family.name);
    }
}

void learn(Trainer& trainer, Size input, int untilStep, int ofSteps) {
    while (trainer.steps() < untilStep) {
        trainer.step(drawRectangles(8, input, trainer.steps()),
                     static_cast<double>(trainer.steps()) / ofSteps);
    }
}

} // namespace

class TrainerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resumingEqualsNotStopping_data() { addFamilyRows(); }
    void resumingEqualsNotStopping() {
        QFETCH(QString, family);
        const test::Scratch scratch;
        const ModelPlan plan = smallPlanForRectangles(family.toStdString());
        Trainer whole(plan, {}, 7);
        learn(whole, plan.spec.input, 3, 6);
        whole.saveCheckpoint(scratch.filesystemPath("half"), "the caller's");
        learn(whole, plan.spec.input, 6, 6);
        whole.saveCheckpoint(scratch.filesystemPath("whole"), {});

        Trainer resumed(plan, {}, 7);
        QCOMPARE(resumed.restoreCheckpoint(scratch.filesystemPath("half")), "the caller's");
        learn(resumed, plan.spec.input, 6, 6);
        resumed.saveCheckpoint(scratch.filesystemPath("resumed"), {});
        QVERIFY(test::readFile(scratch.path("resumed")) == test::readFile(scratch.path("whole")));
        QCOMPARE(resumed.takeLosses().back().components.size(),
                 familyNamed(plan.spec.family).components.size());
    }

    void learnsToFindObjectsItHasNotSeen_data() { addFamilyRows(); }
    void learnsToFindObjectsItHasNotSeen() {
        QFETCH(QString, family);
        if (family == "yolov1") {
            QSKIP("A fully connected head needs far more images to generalise");
        }
        const ModelPlan plan = smallPlanForRectangles(family.toStdString());
        Trainer trainer(plan, selectDevice("cpu"), 1);
        learn(trainer, plan.spec.input, 150, 150);
        QCOMPARE_GE(scoreOnRectangles(trainer.detector(), drawRectangles(16, plan.spec.input, 999'999)),
                    0.85);
    }

    void aDetectorKeepsItsWeightsWhileTrainingGoesOn() {
        const ModelPlan plan = smallPlanForRectangles(families().front().name);
        const Batch batch = drawRectangles(1, plan.spec.input, 1);
        Trainer trainer(plan, {}, 1);
        const Detector detector = trainer.detector();
        const auto before = detector.propose(batch, 0, 3000);
        learn(trainer, plan.spec.input, 2, 2);
        QVERIFY(detector.propose(batch, 0, 3000) == before);
        QVERIFY(trainer.detector().propose(batch, 0, 3000) != before);
    }
};

BOXWRIGHT_TEST_SUITE(TrainerTest)
#include "trainer_test.moc"
