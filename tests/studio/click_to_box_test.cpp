#include "core/jobs/segment/segmenter_file.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/fake_segmenter.h"
#include "tests/support/suite.h"
#include "tests/widgets/input.h"

#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QWheelEvent>

using namespace boxwright;

namespace {

using test::edgeDistance;
using test::FakeSegmenter;
using test::grown;
using test::LampProject;
using test::patience;

constexpr ImageId first{1};
const Box shade = LampProject::shadeIn(first);
const Box foot = LampProject::footIn(first);
const Box lamp = LampProject::lampIn(first);
const Box tile = LampProject::tileIn(first);
/// On the shade, and near the middle of the lamp.
const Box rim{shade.left, shade.bottom - 10, shade.right, shade.bottom};

bool isNear(const Box& a, const Box& b) {
    return edgeDistance(a, b) < 3;
}

} // namespace

class ClickToBoxTest : public QObject {
    Q_OBJECT

    std::optional<LampProject> lamps_;
    std::optional<test::Driver> user_;

    Canvas& canvas() { return user_->labelCanvas(); }
    [[nodiscard]] std::vector<Label> labels(ImageId image = first) const {
        return lamps_->open().labelsOf(image);
    }
    QPoint on(const Box& object) {
        return canvas().widgetFromImage({object.centreX(), object.centreY()}).toPoint();
    }
    void hover(const Box& object) { test::moveMouse(canvas(), on(object), Qt::NoButton); }
    void click(const Box& object, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(&canvas(), button, keys, on(object));
    }
    void drag(const Box& box, Qt::KeyboardModifiers keys = {}) {
        const QPoint end = canvas().widgetFromImage({box.right, box.bottom}).toPoint();
        QTest::mousePress(&canvas(), Qt::LeftButton, keys,
                          canvas().widgetFromImage({box.left, box.top}).toPoint());
        QTest::mouseRelease(&canvas(), Qt::LeftButton, keys, end);
    }
    void turnWheel(const Box& object, int units, Qt::KeyboardModifiers keys = {}) {
        QWheelEvent event(on(object), canvas().mapToGlobal(on(object)), {}, {0, units}, Qt::NoButton, keys,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas(), &event);
    }
    bool previews(const Box& box) {
        return canvas().previews().size() == 1 && isNear(canvas().previews()[0].box, box);
    }
    [[nodiscard]] bool hasOnly(const Box& box) const {
        return labels().size() == 1 && isNear(labels()[0].box, box);
    }

    void open(ImageId image = first) {
        user_.emplace(lamps_->folder());
        user_->press(Qt::Key_2, Qt::ControlModifier);
        user_->find<QListView>("labelList").setCurrentIndex(user_->workspace().images().indexOf(image));
    }
    void switchOn() {
        user_->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(user_->workspace().segmenter().segmenting(), patience);
    }

private Q_SLOTS:
    void init() { lamps_.emplace(LampProject::Options{.images = 5, .labelled = 0}); }
    void cleanup() {
        FakeSegmenter::isHeld = false;
        user_.reset();
        lamps_.reset();
    }

    void thePreviewFollowsTheMouseAndAClickMakesItOneLabel() {
        open();
        switchOn();
        hover(foot);
        QTRY_VERIFY_WITH_TIMEOUT(previews(lamp), patience);
        hover(tile);
        QTRY_VERIFY_WITH_TIMEOUT(previews(tile), patience);
        QVERIFY(labels().empty());
        const Box shown = canvas().previews()[0].box;
        user_->press(Qt::Key_2);
        click(tile);
        const Label made = labels().at(0);
        QVERIFY(made.box == shown && made.classId == LampProject::tileClass);
        QVERIFY(made.origin == LabelOrigin::Drawn && made.placedBy == Placer::Segmenter);

        click(tile);
        QTRY_COMPARE_WITH_TIMEOUT(canvas().selection(), made.id.value, patience);
        QCOMPARE(labels().size(), 1U);
        user_->press(Qt::Key_Left);
        QCOMPARE(labels()[0].placedBy, Placer::Person);
        user_->document().undo();
        QVERIFY(labels()[0] == made);
        user_->document().undo();
        QVERIFY(labels().empty());
        // The open image and the next two.
        QTRY_COMPARE_WITH_TIMEOUT(FakeSegmenter::encodings.load(), 3, patience);
    }

    void theWheelAndTheKeysStepBetweenPartAndWhole() {
        open();
        switchOn();
        hover(rim);
        QTRY_VERIFY_WITH_TIMEOUT(previews(lamp), patience);
        const double zoom = canvas().zoom();
        turnWheel(rim, -60);
        QVERIFY(previews(lamp));
        turnWheel(rim, -60);
        QVERIFY(previews(shade) && canvas().zoom() == zoom);
        user_->press(Qt::Key_W);
        QVERIFY(previews(lamp));
        user_->press(Qt::Key_Q);
        click(rim);
        QVERIFY(hasOnly(shade));
        turnWheel(rim, 120, Qt::ControlModifier);
        QVERIFY(canvas().zoom() > zoom);
    }

    void furtherClicksAddAndCutAsAStepEach() {
        open();
        switchOn();
        click(rim);
        click(foot, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(hasOnly(shade), patience);
        click(tile, Qt::LeftButton, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(hasOnly(hull(shade, tile)), patience);
        user_->document().undo();
        QVERIFY(hasOnly(shade));
        // The click that was undone is forgotten.
        click(foot, Qt::LeftButton, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(hasOnly(lamp), patience);
        user_->document().undo();
        user_->document().undo();
        QVERIFY(hasOnly(lamp));

        drag(grown(tile, 10), Qt::ControlModifier);
        click(tile, Qt::LeftButton, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(isNear(labels().at(1).box, tile), patience);
        QVERIFY(isNear(labels()[0].box, lamp));
    }

    void aRoughDragSnapsAndWithControlStaysAsDrawn() {
        open();
        switchOn();
        drag(grown(lamp, 15));
        QTRY_VERIFY_WITH_TIMEOUT(hasOnly(lamp), patience);
        drag(grown(tile, 10), Qt::ControlModifier);
        QVERIFY(isNear(labels().at(1).box, grown(tile, 10)) && labels()[1].placedBy == Placer::Person);
        const Box bare{300, 20, 380, 90};
        drag(bare);
        QTRY_COMPARE_WITH_TIMEOUT(labels().size(), 3U, patience);
        QVERIFY(isNear(labels()[2].box, bare));
        click(tile, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(canvas().selection(), labels()[1].id.value);
    }

    void aKeyTightensTheSelectionAndKeepsItsOrigin() {
        test::editProject(lamps_->folder(), [](Changeset& changes) {
            for (const Box& object : {lamp, tile}) {
                changes.addLabel({.image = first,
                                  .classId = LampProject::lampClass,
                                  .box = grown(object, 9),
                                  .origin = LabelOrigin::Imported});
            }
        });
        const std::vector<Label> before = labels();
        open();
        user_->press(Qt::Key_A, Qt::ControlModifier);
        user_->press(Qt::Key_Z);
        QTRY_VERIFY_WITH_TIMEOUT(isNear(labels()[0].box, lamp), patience);
        QVERIFY(isNear(labels()[1].box, tile));
        QVERIFY(labels()[1].origin == LabelOrigin::Imported && labels()[1].placedBy == Placer::Segmenter);
        user_->document().undo();
        QVERIFY(labels() == before);
    }

    void whileAnImageIsEncodedDrawingGoesOnAndNoClickIsLost() {
        FakeSegmenter::isHeld = true;
        open();
        switchOn();
        hover(foot);
        QTRY_COMPARE_WITH_TIMEOUT(canvas().cursor().shape(), Qt::BusyCursor, patience);
        drag(tile, Qt::ControlModifier);
        QVERIFY(hasOnly(tile));
        click(foot);
        user_->press(Qt::Key_D);
        FakeSegmenter::isHeld = false;
        QTRY_COMPARE_WITH_TIMEOUT(labels().size(), 2U, patience);
        QVERIFY(isNear(labels()[1].box, lamp) && labels({2}).empty());
        QTRY_COMPARE_WITH_TIMEOUT(canvas().cursor().shape(), Qt::CrossCursor, patience);
    }

    void enterWaitsForTheClicksAndTighteningOutlastsItsImage() {
        FakeSegmenter::isHeld = true;
        open();
        switchOn();
        click(foot);
        user_->press(Qt::Key_Return);
        const auto state = [this] { return lamps_->open().image(first)->state; };
        QCOMPARE(state(), ImageState::Unlabelled);
        FakeSegmenter::isHeld = false;
        QTRY_COMPARE_WITH_TIMEOUT(state(), ImageState::Done, patience);
        QVERIFY(hasOnly(lamp));

        constexpr ImageId second{2};
        drag(grown(tile, 10), Qt::ControlModifier);
        canvas().select(labels(second).at(0).id.value);
        QTest::keyClick(&canvas(), Qt::Key_Z);
        user_->press(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(isNear(labels(second)[0].box, LampProject::tileIn(second)), patience);
    }

    void preLabellingTightensWithoutTheLabelPage() {
        lamps_.emplace(LampProject::Options{.images = 28, .labelled = 24});
        lamps_->addModel(grown(lamp, 8), grown(tile, 5));
        user_.emplace(lamps_->folder());
        Assistant& assistant = user_->workspace().assistant();
        QTRY_COMPARE_WITH_TIMEOUT(assistant.run(), RunId{1}, patience);
        constexpr ImageId next{25};
        assistant.preLabel({next});
        QTRY_VERIFY_WITH_TIMEOUT(!assistant.preLabelsOf(next).value_or(PreLabels()).extents.empty(),
                                 patience);
        assistant.acceptAll({next});
        QTRY_COMPARE_WITH_TIMEOUT(labels(next).size(), 2U, patience);
        QCOMPARE(labels(next)[0].placedBy, Placer::Segmenter);
    }

    void theStyleAndTheClassAreLearnedFromTheLabels() {
        lamps_.emplace(LampProject::Options{.images = 14, .labelled = 12, .margin = 8});
        constexpr ImageId next{13};
        open(next);
        switchOn();
        QTRY_VERIFY_WITH_TIMEOUT(user_->find<QLabel>("clickStatus").text().contains("18 label"), patience);
        user_->find<QCheckBox>("guessClass").click();
        click(LampProject::tileIn(next));
        QTRY_COMPARE_WITH_TIMEOUT(labels(next).size(), 1U, patience);
        QVERIFY(isNear(labels(next)[0].box, grown(LampProject::tileIn(next), 8)));
        QCOMPARE(labels(next)[0].classId, LampProject::tileClass);
    }

    void zoomedInItEncodesTheRegion() {
        lamps_.emplace(LampProject::Options{.images = 1, .labelled = 0, .size = {2000, 1500}});
        open();
        switchOn();
        canvas().zoomTo({0, 0, 300, 240});
        click(foot);
        // In the whole image, one cell of the mask is 8 pixels wide.
        QTRY_VERIFY_WITH_TIMEOUT(labels().size() == 1, patience);
        COMPARE_NEAR(edgeDistance(labels()[0].box, lamp), 0, 2);
    }

    void suggestionsAreTightenedByDefaultAndCountedWhenKept() {
        lamps_.emplace(LampProject::Options{.images = 28, .labelled = 24});
        lamps_->addModel(grown(lamp, 8), grown(tile, 5));
        constexpr ImageId next{25};
        open(next);
        const auto suggests = [&](const Box& box) {
            return std::ranges::any_of(canvas().boxes(),
                                       [&](const OverlayBox& each) { return isNear(each.box, box); });
        };
        QTRY_VERIFY_WITH_TIMEOUT(suggests(LampProject::lampIn(next)), patience);
        user_->find<QCheckBox>("tighten").click();
        QVERIFY(suggests(grown(lamp, 8)));
        user_->find<QCheckBox>("tighten").click();

        user_->press(Qt::Key_Tab);
        user_->press(Qt::Key_X);
        user_->press(Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(labels(next).at(0).origin == LabelOrigin::Accepted &&
                labels(next)[0].placedBy == Placer::Segmenter);
        QCOMPARE(user_->workspace().assistant().keptShare(), 0.5);
    }

    void offlineItSaysWhatIsMissingAndTakesAFile() {
        QVERIFY(QFile::remove(segmenterFile()));
        open();
        user_->press(Qt::Key_V);
        QTRY_VERIFY_WITH_TIMEOUT(user_->find<QPushButton>("chooseSegmenter").isVisible(), patience);
        VERIFY_CONTAINS(user_->find<QLabel>("clickStatus").text(), "facebook/sam2.1-hiera-tiny, 156 MB");
        drag(grown(tile, 10));
        QVERIFY(hasOnly(grown(tile, 10)));

        user_->workspace().segmenter().startFrom(lamps_->scratch.write("model.safetensors", "weights"));
        hover(foot);
        QTRY_VERIFY_WITH_TIMEOUT(previews(lamp), patience);
    }

    void bothSwitchesAreStillOnWhenTheProjectIsReopened() {
        open();
        switchOn();
        user_->click("learn");
        open();
        QVERIFY(user_->find<QCheckBox>("learn").isChecked() && user_->workspace().learner().isOn());
        QVERIFY(user_->find<QCheckBox>("clickToBox").isChecked());
        user_->press(Qt::Key_E);
        QVERIFY(!user_->find<QCheckBox>("clickToBox").isChecked());
    }
};

BOXWRIGHT_TEST_SUITE(ClickToBoxTest)
#include "click_to_box_test.moc"
