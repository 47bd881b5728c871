#include "core/jobs/data/survey_job.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/review/evaluate_job.h"
#include "core/jobs/train/training_plan.h"
#include "core/project/run_list.h"
#include "tests/core/jobs/drawn_photos.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// A run on today's labels, without weights.
RunId addRun(const Project& project, RunId parent = {}) {
    RunRecord run{.revision = project.revision(), .parent = parent};
    const RunLock lock = RunList(project).add(run);
    return run.id;
}

QStringList namesIn(const LabelledSet& set) {
    QStringList names;
    for (const DoneImage& image : set.images) {
        names << QFileInfo(image.path).completeBaseName();
    }
    names.sort();
    return names;
}

/// The val images that may score the run.
QStringList scoring(const Project& project, RunId run) {
    surveyLabelledFiles(project, {}, ignoreProgress);
    return namesIn(loadLabelledSet(project).ofSplit(Split::Val).unseenBy(project, run));
}

/// Each kind of copy of a training image in val, and one other picture.
void addLeakySplits(PhotoSet& set) {
    for (int seed = 0; const QString& kind : copyKinds) {
        ++seed;
        set.add(QString("train/%1").arg(seed), drawPhoto(seed));
        set.add("val/" + kind, copyOf(drawPhoto(seed), kind));
    }
    set.add("val/other", drawPhoto(0));
    set.import();
}

} // namespace

class LeakageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noKindOfCopyScoresARunOrItsChildren() {
        PhotoSet set;
        addLeakySplits(set);
        const Project project = set.open();
        const RunId parent = addRun(project);
        QCOMPARE(scoring(project, parent).join(' '), "other");
        QCOMPARE(scoring(project, {}).size(), copyKinds.size() + 1);

        const LabelledSet all = loadLabelledSet(project);
        const std::vector<ImageId> train = all.ofSplit(Split::Train).imageIds();
        QCOMPARE(namesIn(all.ofSplit(Split::Val).unseenBy(project, {}, train)), QStringList{"other"});

        editProject(set.folder, [&](Changeset& changes) {
            for (const ImageId id : train) {
                changes.removeImage(id);
            }
        });
        QCOMPARE(scoring(project, addRun(project, parent)), QStringList{"other"});
        QCOMPARE(scoring(project, addRun(project)).size(), copyKinds.size() + 1);
    }

    void trainingAndEvalLeaveCopiesOutRightAfterAnImportWithSplits() {
        PhotoSet set;
        addLeakySplits(set);
        const TrainOptions options{.project = set.folder,
                                   .pretrained = "none",
                                   .size = 96,
                                   .budget = Budget{Budget::Unit::Epochs, 1},
                                   .device = "cpu"};
        train(options, {});
        QCOMPARE(namesIn(planTraining(set.open(), options).val), QStringList{"other"});

        set.add("val/added later", copyOf(drawPhoto(1), "turned"));
        set.import();
        const Evaluation evaluation =
            evaluate({{.project = set.folder, .device = "cpu"}}, {}, ignoreProgress);
        QCOMPARE(namesIn(evaluation.set), QStringList{"other"});
        QCOMPARE(evaluation.seenInTraining, copyKinds.size() + 1);
    }

    void overwritingAFileHidesNoLeak() {
        PhotoSet set;
        for (int seed = 0; seed < 3; ++seed) {
            set.add(QString("train/%1").arg(seed), drawPhoto(seed));
            set.add(QString("val/v%1").arg(seed), drawPhoto(10 + seed));
        }
        set.import();
        const Project project = set.open();
        const RunId run = addRun(project);
        QCOMPARE(scoring(project, run), (QStringList{"v0", "v1", "v2"}));
        set.add("val/v0", copyOf(drawPhoto(0), "mirrored"));
        set.add("val/v1", drawPhoto(1));
        set.add("train/1", drawPhoto(20));
        QCOMPARE(scoring(project, run), QStringList{"v2"});
    }

    void otherFramesOfAFixedCameraStillScore_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(160, 120);
        QTest::newRow("too large to show its objects when shrunk") << QSize(2400, 600);
    }

    void otherFramesOfAFixedCameraStillScore() {
        QFETCH(QSize, size);
        const QImage view = drawPhoto(1, size);
        const auto frame = [&](int index) {
            QImage picture = view;
            QPainter(&picture).fillRect(20 + 25 * index, 60, 6, 6, Qt::white);
            return picture;
        };
        PhotoSet set;
        set.add("train/a", frame(0));
        set.add("train/b", frame(1));
        set.add("val/copy", copyOf(frame(1), "brighter"));
        set.add("val/other", frame(2));
        set.import();
        const Project project = set.open();
        QCOMPARE(scoring(project, addRun(project)), QStringList{"other"});
    }

    void aColouredObjectInAGreySceneIsNotTakenForRecolouring() {
        const QImage empty = copyOf(drawPhoto(1), "grey");
        PhotoSet set;
        set.add("train/empty", empty);
        for (const QString colour : {"yellow", "blue"}) {
            QImage frame = empty;
            QPainter(&frame).fillRect(70, 60, 8, 8, QColor(colour));
            set.add("val/" + colour, frame);
        }
        set.import();
        const Project project = set.open();
        QCOMPARE(scoring(project, addRun(project)), (QStringList{"blue", "yellow"}));
    }

    void aRoboflowNameCountsOnlyWithLikePixels() {
        QImage cutOut = drawPhoto(1);
        QPainter(&cutOut).fillRect(30, 30, 20, 20, Qt::black);
        PhotoSet set;
        set.add("train/x_jpg.rf.a1", drawPhoto(1));
        set.add("val/x_jpg.rf.b2", cutOut);
        set.add("val/x_jpg.rf.c3", drawPhoto(2));
        set.import();
        const Project project = set.open();
        QCOMPARE(scoring(project, addRun(project)), QStringList{"x_jpg.rf.c3"});
    }
};

BOXWRIGHT_TEST_SUITE(LeakageTest)
#include "leakage_test.moc"
