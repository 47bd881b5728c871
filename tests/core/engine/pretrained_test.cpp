#include "core/engine/backbones/resnet18.h"
#include "core/engine/check/rectangles.h"
#include "core/engine/files/safetensors.h"
#include "core/engine/trainer.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;

namespace {

std::vector<Detection> proposalsOfClass(const Trainer& trainer, const Batch& batch, int classIndex) {
    std::vector<Detection> proposals = trainer.detector().propose(batch, 0, 3000).front();
    std::erase_if(proposals,
                  [&](Detection& proposal) { return std::exchange(proposal.classIndex, 0) != classIndex; });
    return proposals;
}

} // namespace

class PretrainedTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    NamedTensors published_ = underPublishedNames(*makeResNet18());

private Q_SLOTS:
    void initTestCase() {
        const at::Generator random = at::detail::createCPUGenerator(1);
        for (const auto& [name, tensor] : published_) {
            tensor.dim() == 4 ? tensor.detach().normal_(0, 0.02, random)
                              : tensor.detach().uniform_(0.5, 1, random);
        }
        writeSafetensors(scratch_.filesystemPath("resnet"), published_, {});
    }

    void theBackboneHasThePublishedTensors() {
        std::int64_t parameters = 0;
        for (const auto& [name, tensor] : published_) {
            parameters += name.contains("running_") ? 0 : tensor.numel();
        }
        // The classifier's 11,689,512, less its last stage and layer.
        QCOMPARE(parameters, 11'689'512 - 8'393'728 - 513'000);
        QVERIFY(published_.at("layer3.0.downsample.0.weight").sizes().equals({256, 128, 1, 1}));
        QVERIFY(!inspectPretrained(scratch_.filesystemPath("resnet")));
    }

    void aBackboneIsLoadedAndOnlyItsLaterStagesTrain_data() {
        QTest::addColumn<QString>("family");
        for (const FamilyInfo& family : families()) {
            if (family.takesBackbone) {
                QTest::newRow(family.name.c_str()) << QString::fromStdString(family.name);
            }
        }
    }

    void aBackboneIsLoadedAndOnlyItsLaterStagesTrain() {
        QFETCH(QString, family);
        ModelPlan plan = smallPlanForRectangles(family.toStdString(), BackboneKind::ResNet18);
        plan.pretrained = scratch_.filesystemPath("resnet");
        Trainer trainer(plan, {}, 1);
        trainer.step(drawRectangles(2, plan.spec.input, 1), 0);
        trainer.saveModel(scratch_.filesystemPath("model"));

        const Tensor first = at::empty({64});
        const Tensor last = at::empty({256, 256, 3, 3});
        SafetensorsReader(scratch_.filesystemPath("model"))
            .readInto({{"backbone.layer1_1.second.mean", first}, {"backbone.layer3_1.second.weight", last}});
        QVERIFY(first.equal(published_.at("layer1.1.bn2.running_mean")));
        const double moved = (last - published_.at("layer3.1.conv2.weight")).abs().max().item<double>();
        QVERIFY(moved > 0 && moved < 0.005);
    }

    void otherNetworksAreRefused() {
        NamedTensors deeper = published_;
        deeper["layer1.2.bn1.weight"] = at::ones({64});
        writeSafetensors(scratch_.filesystemPath("deeper"), deeper, {});
        QCOMPARE(test::codeThrownBy([&] { inspectPretrained(scratch_.filesystemPath("deeper")); }),
                 ErrorCode::NoStart);
        QCOMPARE(test::codeThrownBy([] { smallPlanForRectangles("yolov2", BackboneKind::ResNet18); }),
                 ErrorCode::NoBackbone);
    }

    void everyClassStartsWithAnEqualShareOfTheOddsOfAnyObject() {
        ModelPlan plan = smallPlanForRectangles("nano");
        const Batch batch = drawRectangles(1, plan.spec.input, 1);
        plan.spec.classNames = {anyObjectClass};
        const Trainer agnostic(plan, {}, 1);
        agnostic.saveModel(plan.pretrained = scratch_.filesystemPath("agnostic"));
        const std::vector<Detection> expected = proposalsOfClass(agnostic, batch, 0);

        plan.spec.classNames = rectangleClassNames();
        const std::vector<Detection> found = proposalsOfClass(Trainer(plan, {}, 2), batch, 2);
        QVERIFY(!expected.empty() && found.size() == expected.size());
        const auto oddsOf = [](const Detection& detection) {
            return detection.score / (1 - detection.score);
        };
        for (std::size_t index = 0; index < found.size(); ++index) {
            COMPARE_NEAR(oddsOf(expected[index]) / oddsOf(found[index]), 3, 1e-4);
        }
    }

    void classesOfAnEarlierModelAreMatchedByName_data() {
        QTest::addColumn<QString>("family");
        QTest::newRow("one group of outputs") << "nano";
        QTest::newRow("a group for each cell") << "yolov1";
    }

    void classesOfAnEarlierModelAreMatchedByName() {
        QFETCH(QString, family);
        ModelPlan plan = smallPlanForRectangles(family.toStdString());
        const Batch batch = drawRectangles(2, plan.spec.input, 1);
        Trainer earlier(plan, {}, 1);
        earlier.step(batch, 0);
        earlier.saveModel(plan.pretrained = scratch_.filesystemPath("earlier"));

        plan.spec.classNames = {"blue", "new", "other", "red"};
        const Trainer later(plan, {}, 2);
        for (const auto& [now, before] : {std::pair(0, 2), std::pair(3, 0)}) {
            const std::vector<Detection> expected = proposalsOfClass(earlier, batch, before);
            const std::vector<Detection> found = proposalsOfClass(later, batch, now);
            QVERIFY(!expected.empty() && found.size() == expected.size());
            for (std::size_t index = 0; index < found.size(); ++index) {
                COMPARE_NEAR(found[index].score / expected[index].score, 1, 1e-4);
                COMPARE_NEAR(found[index].box.left, expected[index].box.left, 1e-3);
            }
        }
    }
};

BOXWRIGHT_TEST_SUITE(PretrainedTest)
#include "pretrained_test.moc"
