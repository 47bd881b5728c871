#include "studio/review/inside_tab.h"
#include "studio/train/train_page.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/canvas/image_tile.h"
#include "widgets/charts/chart.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QSlider>
#include <QTreeWidget>

using namespace boxwright;
using test::patience;

namespace {

void startTraining(test::Driver& user, int epochs) {
    user.press(Qt::Key_3, Qt::ControlModifier);
    user.find<QDoubleSpinBox>("size").setValue(160);
    user.find<QDoubleSpinBox>("batch").setValue(4);
    user.find<QDoubleSpinBox>("budget").setValue(epochs);
    QTest::keyClick(&user.find<QComboBox>("budgetUnit"), Qt::Key_Down);
    user.click("start");
}

qsizetype pointsIn(const test::Driver& user, const QString& chartTitle) {
    const auto* chart = user.window.findChild<Chart*>(chartTitle);
    return chart == nullptr ? 0 : chart->pointCount(0);
}

void slide(test::Driver& user, const QString& name, Qt::Key key) {
    QTest::keyClick(user.find<QWidget>(name).findChild<QSlider*>(), key);
}

/// The texts of the Train page's plan, between bars.
QString planOf(test::Driver& user) {
    QStringList texts;
    for (const QLabel* label : user.find<QWidget>("plan").findChildren<QLabel*>()) {
        texts.append(label->textFormat() == Qt::PlainText ? label->text() : "rich text");
    }
    return texts.join('|');
}

int countOf(test::Driver& user, const QString& row) {
    return user.find<QTreeWidget>("counts").findItems(row, Qt::MatchExactly).at(0)->text(1).toInt();
}

} // namespace

class WholeLoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawReopenTrainAndReview() {
        // The last of 20 scenes is unlabelled, and the Label page opens on it.
        const test::SceneProject scenes(20);
        {
            test::Driver user(scenes.folder());
            user.press(Qt::Key_2, Qt::ControlModifier);
            QVERIFY(user.labelCanvas().boxes().empty());
            user.drag({100, 100}, {200, 220});
        }
        test::Driver user(scenes.folder());
        user.press(Qt::Key_2, Qt::ControlModifier);
        COMPARE_NEAR(iou(user.labelCanvas().boxes().at(0).box, {100, 100, 200, 220}), 1, 0.05);

        user.press(Qt::Key_3, Qt::ControlModifier);
        user.click("markDone");
        QTRY_COMPARE(scenes.open().images().back().state, ImageState::Done);
        startTraining(user, 50);
        QTRY_VERIFY_WITH_TIMEOUT(pointsIn(user, "Total loss") > 0, patience);

        // Labelling goes on meanwhile.
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.drag({300, 300}, {400, 400});
        QCOMPARE(scenes.open().labelsOf({20}).size(), 2U);
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Run 1 finished"), patience);
        QTRY_VERIFY(!user.find<ImageTile>().boxes().empty());
        for (const char* chart : {"Box", "Confidence", "Class", "Validation mAP", "Learning rate"}) {
            QVERIFY2(pointsIn(user, chart) > 0, chart);
        }

        user.press(Qt::Key_4, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<Canvas>("reviewCanvas").isVisible(), patience);
        const auto& canvas = user.find<Canvas>("reviewCanvas");
        slide(user, "reviewConfidence", Qt::Key_Home);
        user.press(Qt::Key_O);
        QTest::mouseClick(user.find<QTreeWidget>("counts").viewport(), Qt::LeftButton, {}, {20, 5});
        user.press(Qt::Key_Return);
        QVERIFY(canvas.isVisible() && !canvas.areas().empty());
        const OverlayArea area = canvas.areas().front();
        const Box label = canvas.boxes().at(0).box;
        const Box prediction = canvas.boxes().at(1).box;
        QCOMPARE(area.box, intersection(label, prediction));
        QCOMPARE(area.text, QString::asprintf("IoU %.2f", iou(label, prediction)));

        // The best threshold may be the model's own, which leaves nothing to save. The lowest is not.
        user.click("findThreshold");
        slide(user, "reviewConfidence", Qt::Key_Home);
        user.click("saveThreshold");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("now detects"), patience);
        QCOMPARE(specOf(RunFiles(scenes.folder(), {1}).best()).nms.confidence,
                 user.find<FractionSlider>("reviewConfidence").value());

        const int truePositives = countOf(user, "Hits");
        const int labels = truePositives + countOf(user, "Misses");
        slide(user, "reviewIou", Qt::Key_End);
        QCOMPARE_LT(countOf(user, "Hits"), truePositives);
        QCOMPARE(countOf(user, "Hits") + countOf(user, "Misses"), labels);

        user.press(Qt::Key_5, Qt::AltModifier);
        auto& inside = user.find<InsideTab>();
        const Canvas& insides = *inside.findChild<Canvas*>();
        QTRY_VERIFY_WITH_TIMEOUT(!insides.grid().marks.empty(), patience);
        const std::size_t afterNms = insides.boxes().size();
        inside.findChild<QComboBox*>("insideBoxes")->setCurrentText("Before NMS");
        QCOMPARE_GT(insides.boxes().size(), afterNms);
    }

    void aStudentWatchesYolov1sGridLearn() {
        const test::SceneProject scenes;
        test::Driver user;
        user.window.openSample(scenes.folder(), MainWindow::Then::LearnYolo);
        auto& page = user.find<TrainPage>();
        auto& canvas = *page.findChild<Canvas*>();
        QTRY_VERIFY_WITH_TIMEOUT(!canvas.grid().marks.empty(), patience);
        QCOMPARE(canvas.grid().cells, (Size{7, 7}));

        const auto [row, column] = std::div(canvas.grid().marks.front().cell, 7);
        const Box frame = canvas.grid().frame;
        const QPointF centre(frame.left + (column + 0.5) * frame.width() / 7,
                             frame.top + (row + 0.5) * frame.height() / 7);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.widgetFromImage(centre).toPoint());
        VERIFY_CONTAINS(page.findChild<QLabel*>("cellTitle")->text(),
                        QString("Row %1, column %2 is responsible for:").arg(row).arg(column));
        const auto& numbers = *page.findChild<QTreeWidget*>("cellNumbers");
        QCOMPARE(numbers.topLevelItemCount(), 2 * 5 + 3);
        const QString confidence = numbers.topLevelItem(4)->text(1);
        QTRY_VERIFY_WITH_TIMEOUT(numbers.topLevelItem(4)->text(1) != confidence, patience);

        canvas.setFocus();
        user.press(row > 0 ? Qt::Key_Up : Qt::Key_Down);
        VERIFY_CONTAINS(page.findChild<QLabel*>("cellTitle")->text(),
                        QString("Row %1, column %2").arg(row > 0 ? row - 1 : 1).arg(column));
    }

    void closingTheWindowKeepsTheCheckpointAndTheCharts() {
        const test::SceneProject scenes;
        {
            test::Driver user(scenes.folder());
            startTraining(user, 10'000);
            QTRY_VERIFY_WITH_TIMEOUT(pointsIn(user, "Total loss") > 0, patience);
            user.click("pause");
        }
        const RunRecord stopped = RunList(scenes.open()).get({1});
        QCOMPARE(stopped.status, RunStatus::Stopped);
        QCOMPARE_GT(stopped.epochs, 0);

        test::Driver user(scenes.folder());
        user.press(Qt::Key_3, Qt::ControlModifier);
        const qsizetype stored = pointsIn(user, "Total loss");
        QCOMPARE_GT(stored, 0);
        user.click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(pointsIn(user, "Total loss") > stored, patience);
        user.click("stop");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Run 1 stopped"), patience);
    }

    void theChartsAndSettingsAreThoseOfTheChosenModel() {
        const test::SceneProject scenes;
        test::Driver user(scenes.folder());
        user.find<QComboBox>("model").setCurrentText("yolov1-fast");
        user.find<QDoubleSpinBox>("grid").setValue(5);
        startTraining(user, 1);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Run 1 finished"), patience);
        QTRY_VERIFY(pointsIn(user, "Centre") > 0 && pointsIn(user, "Size") > 0);
        QCOMPARE(user.find<Chart>("Confidence").pointCount(1), pointsIn(user, "Centre"));
        QCOMPARE(RunList(scenes.open()).get({1}).options.value("settings")["grid"], 5);

        auto& start = user.find<QComboBox>("pretrained");
        QTRY_VERIFY(start.findText("Run 1") >= 0);
        QTest::keyClicks(&start, "Run");
        user.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Run 2 finished"), patience);
        QCOMPARE(RunList(scenes.open()).get({2}).parent, RunId{1});
    }

    void thePlanFollowsTheFormOrSaysWhatIsWrong() {
        const test::SceneProject scenes;
        test::Driver user(scenes.folder());
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(planOf(user).contains("|Batch|8|Auto|"), patience);
        user.find<QDoubleSpinBox>("batch").setValue(4);
        QTRY_VERIFY_WITH_TIMEOUT(planOf(user).contains("|Batch|4|Learning rate|"), patience);
        QVERIFY(!planOf(user).contains("rich text"));

        const test::Scratch scratch;
        test::Driver newcomer(Project::create(scratch.path("empty")).folder());
        newcomer.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(planOf(newcomer),
                                  "There is nothing to train on: no image is labelled and marked done.",
                                  patience);
        QVERIFY(!newcomer.find<QWidget>("start").isEnabled());
    }

    void aRunFromElsewhereShowsByItself() {
        const test::SceneProject scenes;
        test::Driver user(scenes.folder());
        user.press(Qt::Key_3, Qt::ControlModifier);
        train(scenes.quickOptions(1), {});
        QTRY_COMPARE(pointsIn(user, "Total loss"), 3);
    }

    void aFailedRunLeavesTheWindowUpAndSaysWhy() {
        const test::SceneProject scenes;
        QVERIFY(QDir(scenes.scratch.path("project/images")).removeRecursively());
        test::Driver user(scenes.folder());
        startTraining(user, 1);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("folder of images is gone"), patience);
    }
};

BOXWRIGHT_TEST_SUITE(WholeLoopTest)
#include "whole_loop_test.moc"
