#include "core/imaging/decoder.h"
#include "core/jobs/assist/round_job.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/class_mapping.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/run_models.h"
#include "core/synthetic/sample/sample_scenes.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

namespace {

/// Today's name for each of a model's outputs, as review and suggestions take it; empty where it has none.
QStringList namesOfOutputs(const Project& project, RunId run) {
    const std::vector<ClassRecord> today = project.classes();
    const ClassMapping mapping = ClassMapping::fromModel(project, runWithModel(project, run), idsOf(today));
    QStringList names;
    for (const int index : mapping.indices()) {
        names << (index < 0 ? QString() : today.at(index).name);
    }
    return names;
}

/// Leaves nothing that knows what happened after the oldest backup.
void loseAllButTheOldestBackup(test::SceneProject& scenes) {
    while (listBackups(scenes.folder()).size() > 1) {
        QFile::remove(listBackups(scenes.folder()).front().file);
    }
    scenes.scratch.write("project/project.sqlite", "what is left of it");
}

void restoreOldest(const test::SceneProject& scenes) {
    restoreKeepingModels(EditLock(scenes.folder()), listBackups(scenes.folder()).back());
}

} // namespace

class RestoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFirstImportAndEachRunAreFollowedByABackup() {
        const test::SceneProject scenes(6);
        const auto newest = [&] { return contentsOf(listBackups(scenes.folder()).at(0)); };
        QCOMPARE(listBackups(scenes.folder()).size(), 1U);
        QCOMPARE(newest().images, 6);
        TrainOptions options = scenes.quickOptions(1);
        options.resume = train(options, {}).run.id;
        QCOMPARE(newest().runs, 1);
        options.budget->amount = 2;
        train(options, {});
        QCOMPARE(listBackups(scenes.folder()).size(), 3U);
    }

    void aLaterModelKeepsItsClasses_data() {
        QTest::addColumn<bool>("recordLost");
        QTest::newRow("its record is kept") << false;
        QTest::newRow("only its files are left") << true;
    }

    void aLaterModelKeepsItsClasses() {
        QFETCH(bool, recordLost);
        test::SceneProject scenes(6);
        const std::vector<ClassRecord> classes = scenes.open().classes();
        const std::vector<Label> labels = scenes.open().labels();
        scenes.edit([&](Changeset& changes) {
            changes.removeClass(classes[0].id);
            changes.addClass({.name = "rivet"});
        });
        const RunRecord trained = train(scenes.quickOptions(1), {}).run;
        const RunId run = trained.id;
        if (recordLost) {
            loseAllButTheOldestBackup(scenes);
        }
        restoreOldest(scenes);

        const Project project = scenes.open();
        QVERIFY(project.classes() == classes && project.labels() == labels);
        QCOMPARE(RunList(project).current(), run);
        QCOMPARE(namesOfOutputs(project, run), QStringList({classes[1].name, classes[2].name, ""}));
        scenes.edit([](Changeset& changes) { changes.addClass({.name = "rivet"}); });
        QCOMPARE(namesOfOutputs(project, run).last(), "rivet");
        const RunRecord record = RunList(project).get(run);
        QCOMPARE(record.epochs, trained.epochs);
        QCOMPARE(loadLabelledSet(project, record.revision).classCount(), 3);

        TrainOptions longer = scenes.quickOptions(2);
        longer.resume = run;
        QCOMPARE(test::failureOf([&] { train(longer, {}); }).contains("cannot be resumed"), recordLost);
    }

    void aChainThatWentOnStaysWithWhatItMayHaveSeen() {
        test::SceneProject scenes(6);
        const std::vector<ImageRecord> images = scenes.open().images();
        const ImageId late = std::ranges::find(images, true, &ImageRecord::trains)->id;
        scenes.edit([&](Changeset& changes) { changes.setState(late, ImageState::InProgress); });
        const RunId chain = learnRound(scenes.quickOptions(1), {}, test::ignoreProgress).run;
        QVERIFY(QDir(scenes.scratch.path("project/backups")).removeRecursively());
        backUp(scenes.open());
        scenes.edit([&](Changeset& changes) { changes.setState(late, ImageState::Done); });
        learnRound(scenes.quickOptions(1), {}, test::ignoreProgress);
        loseAllButTheOldestBackup(scenes);
        restoreOldest(scenes);

        const Project project = scenes.open();
        QCOMPARE(project.image(late)->state, ImageState::InProgress);
        QCOMPARE(RunList(project).current(), chain);
        QVERIFY(std::ranges::contains(RunList(project).trainingImages(chain), late, &ImageRecord::id));
        const RoundReport next = learnRound(scenes.quickOptions(1), {}, test::ignoreProgress);
        QVERIFY(next.run == chain && next.number == 3);
    }

    void imagesThatComeBackAfterARestoreCannotScoreARecoveredModel() {
        test::SceneProject scenes(6);
        const auto importAs = [&](const QString& name, Split split) {
            test::importPath(scenes.folder(), {.paths = {scenes.scratch.path(name)}, .split = split});
        };
        const auto makeSet = [&](const QString& name, std::uint64_t seed) {
            scenes.scratch.write(name + "/classes.txt", "nut\n");
            scenes.scratch.write(name + "/a.txt", "0 0.5 0.5 0.2 0.2\n");
            writeJpeg(scenes.scratch.filesystemPath(name + "/a.jpg"), generateScene(seed, 0).image);
        };
        makeSet("later", 7);
        importAs("later", Split::Train);
        const RunId run = train(scenes.quickOptions(1), {}).run.id;
        loseAllButTheOldestBackup(scenes);
        restoreOldest(scenes);

        importAs("later", Split::Val);
        makeSet("new", 8);
        importAs("new", Split::Val);
        const Evaluation scored =
            evaluate({{.project = scenes.folder(), .run = run}}, {}, test::ignoreProgress);
        QCOMPARE(scored.seenInTraining, 1);
        QVERIFY(std::ranges::contains(scored.set.images, scenes.scratch.path("new/a.jpg"), &DoneImage::path));
    }
};

BOXWRIGHT_TEST_SUITE(RestoreTest)
#include "restore_test.moc"
