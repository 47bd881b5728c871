#include "studio/review/review_page.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/charts/plot_cursor.h"
#include "widgets/controls/fraction_slider.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QLabel>
#include <QSpinBox>
#include <QTableView>
#include <QTreeWidget>

using namespace boxwright;
using test::patience;

namespace {

constexpr Box nowhere{0, 0, 9, 9};

/// Predictions that equal the labels but for one error of each of four types.
struct Scenes : test::SceneProject {
    Scenes() : SceneProject(40) {
        importPredictions(Split::Val, [this](std::vector<ScoredImage>& images) {
            images[0].detections.push_back({nowhere, 1, 0.95});
            Detection& mixedUp = images[1].detections[0];
            labelClass = mixedUp.classIndex;
            predictedClass = mixedUp.classIndex = (labelClass + 1) % 3;
            mixedUpBox = mixedUp.box;
            Box& box = images[2].detections[0].box;
            box.right = box.left + 0.4 * box.width();
            narrowBox = box;
            images[3].detections.erase(images[3].detections.begin());
        });
    }

    int labelClass = 0;
    int predictedClass = 0;
    Box mixedUpBox;
    Box narrowBox;
};

class Reviewer : public test::Driver {
public:
    explicit Reviewer(const QString& project) : Driver(project) {
        press(Qt::Key_4, Qt::ControlModifier);
        if (!QTest::qWaitFor([this] { return canvas().isVisible(); }, patience)) {
            throw std::runtime_error("nothing came up for review");
        }
    }

    Canvas& canvas() { return find<Canvas>("reviewCanvas"); }
    QTreeView& list() { return find<QTreeView>("reviewList"); }
    ThumbnailGrid& grid() { return find<ThumbnailGrid>("reviewGrid"); }
    QString currentKind() { return list().currentIndex().siblingAtColumn(0).data().toString(); }

    QStringList kinds() {
        QStringList listed;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            listed << list().model()->index(row, 0).data().toString();
        }
        listed.sort();
        return listed;
    }

    void clickCell(QAbstractItemView& view, int row, int column = 0) {
        const QModelIndex index = view.model()->index(row, column);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    void goTo(const QString& kind) {
        const QAbstractItemModel& model = *list().model();
        clickCell(list(), model.match(model.index(0, 0), Qt::DisplayRole, kind).at(0).row());
    }

    void showScores() { press(Qt::Key_3, Qt::AltModifier); }
};

} // namespace

class ReviewPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachVerdictIsOneKeyAndOneUndo_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<int>("addedLabels");
        QTest::newRow("add the label") << "Background" << Qt::Key_L << 1;
        QTest::newRow("take the box") << "Localization" << Qt::Key_B << 0;
        QTest::newRow("take the class") << "Class" << Qt::Key_C << 0;
        QTest::newRow("delete the label") << "Miss" << Qt::Key_X << -1;
    }

    void eachVerdictIsOneKeyAndOneUndo() {
        QFETCH(QString, kind);
        QFETCH(Qt::Key, key);
        QFETCH(int, addedLabels);
        const Scenes scenes;
        const std::vector<Label> before = scenes.open().labels();
        Reviewer user(scenes.folder());
        const QStringList all{"Background", "Class", "Localization", "Miss"};
        QCOMPARE(user.kinds(), all);
        const QString map = user.find<QLabel>("map").text();

        user.goTo(kind);
        user.press(key);
        QStringList rest = all;
        rest.removeOne(kind);
        QCOMPARE(user.kinds(), rest);
        QCOMPARE(std::ssize(scenes.open().labels()), std::ssize(before) + addedLabels);
        const double fresh =
            evaluate({{scenes.folder(), {1}}}, {}, test::ignoreProgress).assessment.coco().map();
        QCOMPARE(user.find<QLabel>("map").text(), "mAP " + scoreText(fresh));
        VERIFY_CONTAINS(user.find<QLabel>("caveats").text(), map + " on the run's original labels");

        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scenes.open().labels(), before);
        QVERIFY(user.canvas().isVisible());
        QCOMPARE(user.currentKind(), kind);
        QCOMPARE(user.find<QLabel>("map").text(), map);
        QVERIFY(!user.find<QLabel>("caveats").isVisible());
    }

    void verdictsThatDoNotFitOrCannotBeSeenDoNothing() {
        const Scenes scenes;
        const Revision before = scenes.open().revision();
        Reviewer user(scenes.folder());
        user.goTo("Miss");
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_B, Qt::Key_C}) {
            user.press(key);
        }
        user.press(Qt::Key_O);
        user.press(Qt::Key_X);
        user.press(Qt::Key_O);
        user.showScores();
        user.list().setFocus();
        user.press(Qt::Key_X);
        QCOMPARE(scenes.open().revision(), before);
    }

    void aVerdictOnTheModelLastsAndCanBeTakenBack() {
        const Scenes scenes;
        {
            Reviewer user(scenes.folder());
            const QString map = user.find<QLabel>("map").text();
            for (const char* kind : {"Background", "Miss", "Class"}) {
                user.goTo(kind);
                user.press(Qt::Key_W);
            }
            QCOMPARE(user.kinds(), QStringList{"Localization"});
            QCOMPARE(user.find<QLabel>("map").text(), map);
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(user.currentKind(), "Class");
        }
        Reviewer user(scenes.folder());
        QCOMPARE(user.kinds(), (QStringList{"Class", "Localization"}));
        user.find<QComboBox>("reviewChoice").setCurrentIndex(2);
        QCOMPARE(user.kinds(), (QStringList{"Background", "Miss"}));
        user.goTo("Miss");
        user.press(Qt::Key_W);
        QCOMPARE(scenes.open().dismissals().size(), 1U);
    }

    void aMissThatIsHalfOfAnErrorIsJudgedAsThatError() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.clickCell(user.find<QTreeWidget>("counts"), 2);
        QCOMPARE(user.kinds(), (QStringList{"Class", "Localization", "Miss"}));
        user.goTo("Localization");
        user.press(Qt::Key_W);
        user.find<QComboBox>("reviewChoice").setCurrentIndex(0);
        QVERIFY(!user.kinds().contains("Localization"));
    }

    void aBoxPickedOnTheCanvasIsWhatTheKeysJudge() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.goTo("Background");
        user.press(Qt::Key_O);
        Canvas& canvas = user.canvas();
        const Box hit = canvas.boxes().front().box;
        const auto pick = [&] {
            user.press(Qt::Key_F);
            QTest::mouseClick(&canvas, Qt::LeftButton, {},
                              canvas.widgetFromImage({hit.centreX(), hit.centreY()}).toPoint());
        };
        pick();
        COMPARE_NEAR(iou(canvas.boxes().back().box, hit), 1, 1e-9);
        user.goTo("Background");
        QCOMPARE(canvas.boxes().back().box, nowhere);
        pick();
        user.press(Qt::Key_X);
        QVERIFY(!std::ranges::contains(scenes.open().labels(), hit, &Label::box));
        QCOMPARE(user.grid().currentIndex().row(), user.list().currentIndex().row());
    }

    void aMatrixCellOpensItsCropsAndACropItsImage() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.showScores();
        auto& matrix = user.find<QTableView>();
        user.clickCell(matrix, 0, 0);
        QVERIFY(user.grid().isVisible());
        QCOMPARE(user.grid().model()->rowCount(), matrix.model()->index(0, 0).data().toInt());

        user.showScores();
        user.clickCell(matrix, scenes.labelClass, scenes.predictedClass);
        QCOMPARE(user.kinds(), QStringList{"Class"});
        const auto crop = [&] {
            return user.grid().model()->index(0, 0).data(ThumbnailGrid::thumbnailRole).value<Thumbnail>();
        };
        QTRY_VERIFY(!crop().pixels.isNull());
        QCOMPARE(crop().pixels.width(), crop().imageSize.width);

        user.clickCell(user.grid(), 0);
        Canvas& canvas = user.canvas();
        QVERIFY(canvas.isVisible());
        COMPARE_NEAR(iou(canvas.boxes().back().box, scenes.mixedUpBox), 1, 1e-9);
        const double zoomed = canvas.zoom();
        QVERIFY(canvas.rect().contains(
            canvas.widgetFromImage({scenes.mixedUpBox.centreX(), scenes.mixedUpBox.centreY()}).toPoint()));
        user.press(Qt::Key_F);
        QCOMPARE_LT(canvas.zoom(), zoomed);
    }

    void everyRowOpensAsManyAsItCounts_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("column");
        QTest::newRow("error bars") << "errorTypes" << 6 << 3;
        QTest::newRow("sizes") << "sizes" << 3 << 3;
        QTest::newRow("whole images") << "imageOutcomes" << 4 << 1;
        QTest::newRow("hits, false alarms and misses") << "counts" << 3 << 1;
    }

    void everyRowOpensAsManyAsItCounts() {
        QFETCH(QString, table);
        QFETCH(int, rows);
        QFETCH(int, column);
        const Scenes scenes;
        Reviewer user(scenes.folder());
        auto& view = user.find<QTreeWidget>(table);
        int opened = 0;
        for (int row = 0; row < rows; ++row) {
            user.showScores();
            user.clickCell(view, row);
            QVERIFY(user.grid().isVisible());
            QCOMPARE(user.grid().model()->rowCount(), view.topLevelItem(row)->text(column).toInt());
            opened += user.grid().model()->rowCount();
        }
        QCOMPARE_GT(opened, 0);
    }

    void aClassRowAndACurvesPointOpenTheirObjects() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.showScores();
        user.clickCell(user.find<QTreeWidget>("classScores"), 1);
        QCOMPARE(user.find<QComboBox>("reviewChoice").currentText(), "Class: bolt");
        QVERIFY(user.kinds().contains("Background") && user.kinds().contains("Hit"));

        // At the right end, only the surest prediction is left.
        user.showScores();
        auto* plot = user.find<QWidget>("byConfidence").findChild<PlotCursor*>();
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() - 2, 10});
        QCOMPARE(user.find<FractionSlider>("reviewConfidence").value(), 0.94);
        QVERIFY(user.grid().isVisible());
        QCOMPARE(user.kinds().count("Background"), 1);
        QCOMPARE(user.kinds().count("Miss"),
                 user.find<QTreeWidget>("counts").topLevelItem(2)->text(1).toInt());
    }

    void labelMistakesAreAQueueToo() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.find<QComboBox>("reviewChoice").setCurrentIndex(1);
        QCOMPARE(user.kinds(),
                 (QStringList{"Badly placed", "Missing label", "Spurious label", "Wrong class"}));
        user.goTo("Badly placed");
        user.press(Qt::Key_B);
        QVERIFY(!user.kinds().contains("Badly placed"));
        QVERIFY(std::ranges::any_of(scenes.open().labels(), [&](const Label& label) {
            return iou(label.box, scenes.narrowBox) > 0.999 && label.origin == LabelOrigin::Accepted;
        }));
    }

    void editsOnTheLabelPageShowOnReturn() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.goTo("Background");
        user.press(Qt::Key_E);
        user.drag({300, 2}, {340, 12});
        user.press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(user.kinds().count("Miss"), 2);
        QCOMPARE(user.currentKind(), "Background");
    }

    void twoRunsShowSideBySide() {
        const Scenes scenes;
        scenes.importPredictions(Split::Val);
        Reviewer user(scenes.folder());
        user.press(Qt::Key_4, Qt::AltModifier);
        auto& changed = user.find<QTreeWidget>("changedObjects");
        QTRY_COMPARE_WITH_TIMEOUT(changed.topLevelItemCount(), 3, patience);
        VERIFY_CONTAINS(user.find<QLabel>("comparison").text(), "Objects fixed: 3. Broken: 0.");
        const QList<Canvas*> sides = changed.parentWidget()->findChildren<Canvas*>();
        QCOMPARE_NE(sides.at(0)->boxes().back().colour, sides.at(1)->boxes().back().colour);
    }

    void aLabelInsideItsPredictionTakesItsBoxInTheAudit() {
        const test::SceneProject scenes(40);
        scenes.importPredictions(Split::Val);
        const ImageId image = imagesOfSplit(scenes.open(), Split::Val).images[0].id;
        Label label = scenes.open().labelsOf(image).front();
        const Box right = label.box;
        label.box = Box::fromCorner(right.left, right.top, 0.7 * right.width(), 0.7 * right.height());
        scenes.edit([&](Changeset& changes) { changes.replaceLabel(label); });
        Reviewer user(scenes.folder());
        user.find<QComboBox>("reviewChoice").setCurrentIndex(1);
        QCOMPARE(user.kinds(), QStringList{"Badly placed"});
        user.goTo("Badly placed");
        user.press(Qt::Key_B);
        COMPARE_NEAR(iou(scenes.open().labelsOf(image).front().box, right), 1, 1e-9);
    }

    void theCapFollowsTheLabelsUnlessOneIsSet() {
        const test::SceneProject scenes;
        const ImageId image = imagesOfSplit(scenes.open(), Split::Val).images[0].id;
        scenes.edit([&](Changeset& changes) {
            for (int index = 0; index < 200; ++index) {
                changes.addLabel({.image = image, .classId = {1}, .box = Box::fromCorner(index, 0, 1, 4)});
            }
        });
        scenes.importPredictions(Split::Val);
        Reviewer user(scenes.folder());
        QCOMPARE(user.find<QLabel>("map").text(), "mAP 1.000");
        user.find<QSpinBox>("reviewCap").stepUp();
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QLabel>("caveats").text().contains("cap of 100"), patience);
    }

    void theReportTakesThePagesThresholds() {
        const Scenes scenes;
        Reviewer user(scenes.folder());
        user.click("findThreshold");
        const double confidence = user.find<FractionSlider>("reviewConfidence").value();
        QCOMPARE(confidence, 0.45);
        user.find<ReviewPage>().writeReport(scenes.scratch.path("report.html"));
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Wrote"), patience);
        VERIFY_CONTAINS(QString::fromUtf8(test::readFile(scenes.scratch.path("report.html"))),
                        "confidence 0.45");
    }
};

BOXWRIGHT_TEST_SUITE(ReviewPageTest)
#include "review_page_test.moc"
