#include "core/jobs/assist/learning_curve.h"
#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/assist/suggestions.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/review/predicted_set.h"
#include "core/loading/image_disk_cache.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;
using test::ignoreProgress;

namespace {

RoundReport learn(const test::SceneProject& scenes, double epochs = 2, const std::stop_token& stop = {}) {
    return learnRound(scenes.quickOptions(epochs), stop, ignoreProgress);
}

Evaluation score(const test::SceneProject& scenes, RunId run = {}) {
    return evaluate({{.project = scenes.folder(), .run = run}}, {}, ignoreProgress);
}

} // namespace

class AssistTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roundsAreOneRunThatKeepsOnlyWhatScoresBetter() {
        const test::SceneProject scenes;
        const Project project = scenes.open();
        const RunList runs(project);
        const RunFiles files = runs.files({1});
        const RoundReport first = learn(scenes, 60);
        QVERIFY(first.round.kept && first.round.map > 0.02);
        QCOMPARE(runs.current(), RunId{1});
        const QByteArray best = test::readFile(files.best());

        // Labels that are all wrong make a worse model.
        scenes.edit([&](Changeset& changes) {
            for (Label label : project.labels()) {
                if (project.image(label.image)->trains()) {
                    label.box = {0, 0, 200, 12};
                    changes.replaceLabel(label);
                }
            }
        });
        const RoundReport second = learn(scenes, 15);
        QVERIFY(second.number == 2 && !second.round.kept && second.round.map == first.round.map);
        QVERIFY(test::readFile(files.best()) == best && test::readFile(files.last()) != best);
        COMPARE_NEAR(score(scenes).assessment.coco().map(), *first.round.map, 1e-9);
        QCOMPARE(runs.all().size(), 1U);
        QCOMPARE(QDir(files.folder).entryList({"*.safetensors"}).size(), 2);
        QCOMPARE(RunStore::open(files).losses().back().step, second.round.step);
        VERIFY_CONTAINS(test::failureOf([&] { train({.project = scenes.folder(), .resume = {1}}, {}); }),
                        "cannot be resumed");
    }

    void newImagesAndClassesJoinAndWhatWasSeenNeverScores() {
        const test::SceneProject scenes(20);
        const RoundReport first = learn(scenes);
        scenes.edit([](Changeset& changes) {
            changes.addLabel(
                {.image = {20}, .classId = changes.addClass({.name = "spring"}), .box = {9, 9, 90, 90}});
            changes.setState({20}, ImageState::Done);
        });
        const RoundReport second = learn(scenes);
        QCOMPARE(second.run, first.run);
        QCOMPARE(second.round.images, first.round.images + 1);
        QCOMPARE(specOf(RunFiles(scenes.folder(), second.run).last()).classNames.back(), "spring");
        QCOMPARE(learningCurveOf(scenes.open()).ofRounds.size(), 2U);

        scenes.edit([](Changeset& changes) { changes.setSplit({1}, Split::Val); });
        learn(scenes);
        QCOMPARE(score(scenes).seenInTraining, 1);
    }

    void aStoppedRoundChangesNothingAndAMergeStartsANewChain() {
        const test::SceneProject scenes;
        learn(scenes);
        const RunFiles files(scenes.folder(), {1});
        const QByteArray last = test::readFile(files.last());
        std::stop_source stop;
        const auto stopped = runJob([&] {
            return learnRound(scenes.quickOptions(50), stop.get_token(),
                              [&](const Progress&) { stop.request_stop(); });
        });
        QCOMPARE(stopped.status, JobStatus::Cancelled);
        QVERIFY(test::readFile(files.last()) == last);
        QCOMPARE(learn(scenes).number, 2);

        scenes.edit([](Changeset& changes) { changes.mergeClass({1}, {2}); });
        QCOMPARE(learn(scenes).run, RunId{2});
        QCOMPARE(RunList(scenes.open()).get({2}).parent, RunId{1});
    }

    void anOldRunKeepsItsMeaningThroughRenamesAndMerges() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Val, [](std::vector<ScoredImage>& images) {
            // Each object of the first class is also found as one of the second.
            for (ScoredImage& image : images) {
                for (const Object& object : image.objects) {
                    if (object.classIndex == 0) {
                        image.detections.push_back({object.box, 1, 0.8});
                    }
                }
            }
        });
        QCOMPARE_GT(score(scenes, run).assessment.images()[0].detections.size(),
                    score(scenes, run).assessment.images()[0].objects.size());
        scenes.edit([](Changeset& changes) {
            changes.mergeClass({1}, {2});
            changes.replaceClass({{3}, "renamed"});
        });
        const Evaluation merged = score(scenes, run);
        COMPARE_NEAR(merged.assessment.coco().map(), 1, 1e-9);
        QCOMPARE(merged.assessment.images()[0].detections.size(),
                 merged.assessment.images()[0].objects.size());
    }

    void aWrongLabelRaisesItsImagesLoss() {
        const test::SceneProject scenes;
        const RunId run = learn(scenes, 60).run;
        const Project project = scenes.open();
        const auto losses = [&] {
            preLabelAll(project, run, {{1}, {2}}, {}, ignoreProgress);
            const auto seen = RunStore::open({scenes.folder(), run}).preLabelSummaries();
            return std::pair(seen.at({1}).preLabels->loss.value(), seen.at({2}).preLabels->loss.value());
        };
        const auto [first, second] = losses();
        scenes.edit([&](Changeset& changes) {
            for (const Label& label : project.labelsOf({1})) {
                changes.removeLabel(label);
            }
        });
        QCOMPARE_GT(losses().first, first);
        QCOMPARE(losses().second, second);
    }

    void raisingTheCapKeepsTheConfidencesOfSuggestions() {
        const test::SceneProject scenes;
        const RunId run = learn(scenes).run;
        // On val, so young a model only makes work, so it must be surer than its own confidence asks.
        const auto suggestsAFaintBox = [&] {
            const PreLabels seen{.boxes = {{Box::fromCorner(0, 0, 10, 10), 0, 0.3}}};
            return !Suggester(scenes.open(), run).suggest(seen).empty();
        };
        QCOMPARE_LT(specOf({scenes.folder(), run}).nms.confidence.of(0), 0.3);
        QVERIFY(!suggestsAFaintBox());
        predictSplit(scenes.open(), {.run = run, .cap = 500}, {}, test::ignoreProgress);
        QVERIFY(!suggestsAFaintBox());
    }

    void oneValImageDoesNotDecideTheConfidence() {
        const Box box = Box::fromCorner(0, 0, 10, 10);
        const ScoredImage sure{{{box, 0}}, {{box, 0, 0.95}}};
        COMPARE_NEAR(confidencesToSuggestAt(std::vector(1, sure)).overall, 0.45, 0.05);
        COMPARE_NEAR(confidencesToSuggestAt(std::vector(300, sure)).overall, 0.9, 0.05);
    }

    void suggestionsLeaveOutWhatIsLabelledRejectedOrFaint() {
        const test::SceneProject scenes(2);
        const Suggester suggester(scenes.open(), learn(scenes).run);
        const auto at = [](double left) { return Box::fromCorner(left, 0, 10, 10); };
        const PreLabels seen{.boxes = {{at(0), 0, 0.9},
                                       {at(20), 0, 0.8},
                                       {at(40), 1, 0.7},
                                       {at(60), 2, 0.6},
                                       {at(80), 0, 0.2},
                                       {at(100), 7, 0.9}}};
        const std::vector<Label> labels{{.classId = {2}, .box = at(1)},
                                        {.box = {15, 0, 35, 90}, .crowd = true}};
        const std::vector<Dismissal> rejected{{.classId = {2}, .box = at(41)}};
        QVERIFY((openSuggestions({}, suggester.suggest(seen), labels, rejected) ==
                 std::vector<Suggestion>{{at(60), {3}, 0.6}}));
        QCOMPARE(openSuggestions({}, suggester.suggest(seen, 0.1), labels, rejected).size(), 2U);
        const std::vector<Suggestion> stored{{at(61), {1}}};
        QVERIFY(openSuggestions(stored, suggester.suggest(seen), labels, rejected) == stored);
    }

    void aRoundDecodesOnlyWhatIsNew() {
        const test::SceneProject scenes;
        RoundCache cache;
        learnRound(scenes.quickOptions(1), {}, ignoreProgress, &cache);
        QCOMPARE(cache.images->count(), 11U);

        // Spoiled in a way that only decoding would notice.
        QFile file(scenes.open().images().front().path);
        const auto time = std::filesystem::last_write_time(file.filesystemFileName());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write("spoiled") > 0 && file.flush());
        std::filesystem::last_write_time(file.filesystemFileName(), time);
        QVERIFY(learnRound(scenes.quickOptions(1), {}, ignoreProgress, &cache).problems.empty());
        QCOMPARE(learn(scenes, 1).problems.size(), 1U);
    }
};

BOXWRIGHT_TEST_SUITE(AssistTest)
#include "assist_test.moc"
