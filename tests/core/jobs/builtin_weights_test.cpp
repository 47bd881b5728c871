#include "core/engine/trainer.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/train/training_plan.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace boxwright;

class BuiltinWeightsTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_{20};

    [[nodiscard]] TrainOptions defaultStart(double epochs) const {
        TrainOptions options = scenes_.quickOptions(epochs);
        options.pretrained.clear();
        return options;
    }

private Q_SLOTS:
    void aFirstRoundStartsFromThemAndTheNextGoesOn() {
        const test::SceneProject scenes(2);
        TrainOptions options = defaultStart(1);
        options.project = scenes.folder();
        for (const int round : {1, 2}) {
            const RoundReport report = learnRound(options, {}, test::ignoreProgress);
            QCOMPARE(report.number, round);
            QCOMPARE(RunList(scenes.open()).get(report.run).options["pretrained"], "builtin");
            QVERIFY(trainOptionsFrom(RunList(scenes.open()).get(report.run).options).fineTunes);
        }
    }

    void theyAreTheDefaultAtEveryBudget() {
        std::vector<int> widths;
        for (const double minutes : {0.05, 600.0}) {
            const TrainingPlan plan =
                planTraining(scenes_.open(), {.budget = Budget{.amount = minutes}, .device = "cpu"});
            QCOMPARE(plan.options.pretrained, "builtin");
            QCOMPARE_LE(QFileInfo(plan.start.file).size(), 4'000'000);
            // Unlike starting from a file, this fails unless the file has every layer of the network.
            QVERIFY(Detector::load(plan.model.pretrained, {}).spec().isClassAgnostic());
            widths.push_back(plan.model.spec.input.width);
        }
        QCOMPARE_LT(widths.front(), widths.back());
    }

    void aRunKeepsItsRecipeAndOtherStartsKeepTheirs() {
        const test::SceneProject scenes(2);
        const auto muonLearningRate = [&](const TrainOptions& options) {
            return planTraining(scenes.open(), options).model.recipe.muonLearningRate;
        };
        TrainOptions options = scenes.quickOptions(1);
        for (const auto& [start, learningRate] : {std::pair("builtin", 0.005), {"none", 0.01}, {"1", 0.01}}) {
            options.pretrained = start;
            QCOMPARE(muonLearningRate(options), learningRate);
            const RunRecord run = train(options, {}).run;
            TrainOptions resumed = trainOptionsFrom(run.options);
            resumed.resume = run.id;
            QCOMPARE(muonLearningRate(resumed), learningRate);
        }
    }

    void aChainsInputNeverShrinks() {
        const test::SceneProject scenes(2);
        TrainOptions options = scenes.quickOptions(1);
        options.size = 512;
        const QString last = train(options, {}).weights;
        options = {.pretrained = last, .inheritsSize = false, .budget = Budget{.amount = 0.01}};
        QCOMPARE(planTraining(scenes.open(), options).options.size, 512);
    }

    void otherFamiliesHaveNone() {
        QCOMPARE(planTraining(scenes_.open(), {.model = "yolov2"}).options.pretrained, "none");
        QCOMPARE(test::codeThrownBy(
                     [&] { planTraining(scenes_.open(), {.model = "yolov2", .pretrained = "builtin"}); }),
                 ErrorCode::NoBuiltinWeights);
    }

    void theyLearnASmallTaskSoonerThanScratch() {
        TrainOptions options = defaultStart(12);
        options.size = 192;
        const double pretrained = train(options, {}).run.map50.value();
        options.pretrained = "none";
        const double scratch = train(options, {}).run.map50.value();
        QCOMPARE_GT(pretrained, 0.5);
        QCOMPARE_GT(pretrained, 2 * scratch);
    }
};

BOXWRIGHT_TEST_SUITE(BuiltinWeightsTest)
#include "builtin_weights_test.moc"
