#include "core/project/backups.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>

using namespace boxwright;

/// One project for all, with a model that has learned a little. Its first six images have been emptied: the
/// third is in val, and the others train.
class AssistedLabellingTest : public QObject {
    Q_OBJECT

    std::optional<test::SceneProject> scenes_;
    std::optional<test::Driver> user_;

    [[nodiscard]] std::vector<OverlayBox> suggestions() {
        std::vector<OverlayBox> boxes = user_->labelCanvas().boxes();
        std::erase_if(boxes, [](const OverlayBox& box) { return box.line != Qt::DashLine; });
        return boxes;
    }
    [[nodiscard]] std::vector<Label> labelsOf(int image) const { return scenes_->open().labelsOf({image}); }

    void goTo(int image) {
        user_->press(Qt::Key_2, Qt::ControlModifier);
        user_->find<QListView>("labelList").setCurrentIndex(user_->workspace().images().indexOf({image}));
    }

private Q_SLOTS:
    void initTestCase() {
        scenes_.emplace();
        learnRound(scenes_->quickOptions(100), {}, test::ignoreProgress);
        scenes_->edit([](Changeset& changes) {
            for (std::int64_t image = 1; image <= 6; ++image) {
                for (const Label& label : changes.project().labelsOf({image})) {
                    changes.removeLabel(label);
                }
                changes.setState({image}, ImageState::Unlabelled);
            }
        });
    }
    void init() {
        user_.emplace(scenes_->folder());
        // The tiny network is sure of little.
        user_->workspace().assistant().setLeniency(0.25);
    }
    void cleanup() { user_.reset(); }

    void aSuggestionIsNoLabelUntilAcceptedAndARejectedOneStaysAway() {
        goTo(1);
        QTRY_VERIFY_WITH_TIMEOUT(suggestions().size() >= 3, test::patience);
        const std::size_t offered = suggestions().size();
        QVERIFY(labelsOf(1).empty());
        user_->press(Qt::Key_Tab);
        user_->press(Qt::Key_X);
        user_->press(Qt::Key_D);
        user_->press(Qt::Key_A);
        QCOMPARE(suggestions().size(), offered - 1);

        const Box nudged = suggestions().front().box;
        user_->press(Qt::Key_Tab);
        user_->press(Qt::Key_Left);
        COMPARE_NEAR(labelsOf(1).at(0).box.left, nudged.left - 1, 1e-9);
        QCOMPARE(user_->labelCanvas().selection(), labelsOf(1)[0].id.value);

        const std::size_t left = suggestions().size();
        user_->press(Qt::Key_S);
        QVERIFY(suggestions().empty());
        QCOMPARE(std::ranges::count(labelsOf(1), LabelOrigin::Accepted, &Label::origin), left + 1);
        user_->press(Qt::Key_Delete);
        QVERIFY(suggestions().empty());
    }

    void passingOverAllSuggestionsTakesASecondEnter() {
        const auto state = [&] { return scenes_->open().image({2})->state; };
        goTo(2);
        QTRY_VERIFY_WITH_TIMEOUT(!suggestions().empty(), test::patience);
        user_->press(Qt::Key_Return);
        QCOMPARE(state(), ImageState::Unlabelled);
        VERIFY_CONTAINS(user_->notice(), "Enter again");
        QVERIFY(QApplication::activeModalWidget() == nullptr);

        user_->press(Qt::Key_A);
        QCOMPARE(user_->notice(), "");
        user_->press(Qt::Key_D);
        user_->press(Qt::Key_Return);
        QCOMPARE(state(), ImageState::Unlabelled);
        user_->press(Qt::Key_Return);
        QVERIFY(state() == ImageState::Done && labelsOf(2).empty());
        QCOMPARE(user_->notice(), "");
    }

    void shiftEnterAcceptsAndGoesOnAsOneStep() {
        goTo(4);
        QTRY_VERIFY_WITH_TIMEOUT(!suggestions().empty(), test::patience);
        const auto offered = std::ssize(suggestions());
        user_->press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(std::ranges::count(labelsOf(4), LabelOrigin::Accepted, &Label::origin), offered);
        QCOMPARE(scenes_->open().image({4})->state, ImageState::Done);
        QCOMPARE(user_->find<QListView>("labelList").currentIndex().row(), 4);
        user_->document().undo();
        QVERIFY(labelsOf(4).empty() && scenes_->open().image({4})->state == ImageState::Unlabelled);
    }

    void aValImageGetsNoneUnlessAsked() {
        goTo(3);
        QTRY_VERIFY(user_->find<QLabel>("offer").text().contains("scores the model"));
        user_->press(Qt::Key_S);
        QVERIFY(suggestions().empty() && labelsOf(3).empty());
        user_->press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(scenes_->open().image({3})->state, ImageState::Unlabelled);
        user_->find<QAbstractButton>("suggestOnScored").click();
        QTRY_VERIFY_WITH_TIMEOUT(!suggestions().empty(), test::patience);
    }

    void preLabellingStoresNoLabelUntilTheGridAcceptsThem() {
        QTRY_VERIFY(user_->workspace().assistant().run());
        const Revision before = scenes_->open().revision();
        user_->click("preLabel");
        QTRY_VERIFY_WITH_TIMEOUT(user_->notice().startsWith("Pre-labelled"), test::patience);
        QCOMPARE(scenes_->open().revision(), before);

        auto& grid = user_->find<ThumbnailGrid>("imageGrid");
        grid.selectAll();
        test::Driver::trigger(grid, "Accept suggestions");
        QTRY_VERIFY(user_->notice().startsWith("Accepted"));
        QVERIFY(!labelsOf(4).empty() && labelsOf(3).empty());
        QCOMPARE(scenes_->open().image({4})->state, ImageState::InProgress);
    }

    void sortingByLossHasTheModelLookAtTheDoneImages() {
        ImageListModel& images = user_->workspace().images();
        QVERIFY(
            user_->document().edit("", [](Changeset& changes) { changes.setState({2}, ImageState::Done); }));
        images.setOrder({ImageOrder::Key::Loss});
        // It is done without its boxes.
        QTRY_COMPARE_WITH_TIMEOUT(images.imageAt(0), ImageId{2}, test::patience);
    }

    void learningFollowsTheLabelling() {
        Learner& learner = user_->workspace().learner();
        learner.setOptions(scenes_->quickOptions(1));
        const Project project = scenes_->open();
        const auto lastRound = [&] { return RunList(project).rounds({1}).back(); };
        goTo(5);
        user_->find<QAbstractButton>("learn").click();
        QTRY_VERIFY_WITH_TIMEOUT(learner.status().contains("Waiting for more"), test::patience);
        const auto roundsBackedUp = [&] {
            const Database newest(listBackups(project.folder()).at(0).file, Database::Access::ReadOnly);
            return Query(newest, "SELECT count(*) FROM round").run().scalar<std::size_t>();
        };
        QTRY_COMPARE_WITH_TIMEOUT(roundsBackedUp(), RunList(project).rounds({1}).size(), test::patience);
        const int before = lastRound().images;
        user_->drag({20, 20}, {90, 90});
        user_->press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(lastRound().images, before + 1, test::patience);
        QCOMPARE(RunList(project).all().size(), 1U);
    }
};

BOXWRIGHT_TEST_SUITE(AssistedLabellingTest)
#include "assisted_labelling_test.moc"
