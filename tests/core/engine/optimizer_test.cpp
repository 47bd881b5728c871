#include "core/engine/optim/model_ema.h"
#include "core/engine/optim/update_rule.h"
#include "core/engine/recipe.h"
#include "tests/support/suite.h"

#include <ATen/CPUGeneratorImpl.h>

using namespace boxwright;

class OptimizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sgdHasMomentumAndDecay() {
        const Tensor weight = at::ones({1});
        const auto rule = makeSgd({{"w", weight}}, {.learningRate = 0.1, .weightDecay = 0.5});
        weight.mutable_grad() = at::full({1}, 2.0F);
        rule->step(1);
        COMPARE_NEAR(weight.item<double>(), 1 - 0.1 * 2.5, 1e-6);
        rule->step(0.5);
        COMPARE_NEAR(weight.item<double>(), 0.75 - 0.05 * (0.9 * 2.5 + 2.375), 1e-6);
    }

    void adamWFirstStepsByTheRate() {
        const Tensor weight = at::ones({2});
        const auto rule = makeAdamW({{"w", weight}}, {.learningRate = 0.1, .weightDecay = 0.5});
        weight.mutable_grad() = at::tensor({300.0F, -0.01F});
        rule->step(1);
        QVERIFY(weight.allclose(at::tensor({0.85F, 1.05F})));
    }

    void muonEvensOutTheGradientsDirections() {
        const Tensor weight = at::zeros({8, 4, 3, 3}).contiguous(at::MemoryFormat::ChannelsLast);
        const Tensor gradient = at::randn({8, 4, 3, 3}, at::detail::createCPUGenerator(1)) *
                                at::logspace(0, 1.5, 8).view({8, 1, 1, 1});
        weight.mutable_grad() = gradient.contiguous(at::MemoryFormat::ChannelsLast);
        makeMuon({{"w", weight}}, {.learningRate = 1})->step(1);
        const Tensor singularValues = at::linalg_svdvals(weight.flatten(1));
        QCOMPARE_GT(singularValues.min().item<double>(), 0.6);
        QCOMPARE_LT(singularValues.max().item<double>(), 1.25);
        QVERIFY(((weight * gradient).sum({1, 2, 3}) < 0).all().item<bool>());
    }

    void theAverageForgetsItsStartAndThenMovesSlowly() {
        const Tensor weight = at::zeros({1});
        ModelEma average({{"w", weight}});
        weight.fill_(1);
        average.update(0);
        weight.fill_(2);
        average.update(10'000);
        COMPARE_NEAR(average.weights().at("w").item<double>(), 1.02, 1e-6);
    }

    void schedulesWarmUpAndFall() {
        QCOMPARE(Recipe().rateFactor(0, 0), 0.1);
        QCOMPARE(Recipe().rateFactor(100, 0.3), 1.0);
        QCOMPARE(Recipe().rateFactor(100, 1), 0.02);
        const Recipe paper{.schedule = Schedule::Steps};
        QCOMPARE(paper.rateFactor(100, 74.0 / 135), 1.0);
        QCOMPARE(paper.rateFactor(100, 76.0 / 135), 0.1);
        QCOMPARE(paper.rateFactor(100, 106.0 / 135), 0.01);
    }
};

BOXWRIGHT_TEST_SUITE(OptimizerTest)
#include "optimizer_test.moc"
