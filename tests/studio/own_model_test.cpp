#include "core/jobs/import/add_model_job.h"
#include "studio/exchange/class_map_table.h"
#include "studio/exchange/export_dialog.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/fake_model.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/controls/fraction_slider.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QComboBox>
#include <QPushButton>

using namespace boxwright;

namespace {

using test::patience;

test::FakeModel pets() {
    return {.boxes = {{{8, 2, 24, 14}, 0, 0.8}, {{30, 26, 50, 38}, 1, 0.9}}};
}

} // namespace

class OwnModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedModelIsMappedAndPreLabels() {
        test::SceneProject scenes(4);
        scenes.edit([](Changeset& changes) { changes.setState({1}, ImageState::InProgress); });
        test::Driver user(scenes.folder());
        user.drop(scenes.scratch.write("best.pt", "PK"));
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("yolo export"), patience);

        user.drop(pets().write(scenes.scratch.path("pets.onnx")));
        QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<ClassMapTable*>() != nullptr, patience);
        QVERIFY(!user.find<QPushButton>("confirmModel").isEnabled());
        user.find<ClassMapTable>().topLevelItem(1)->setText(2, "bolt");
        user.click("confirmModel");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("It is the current model"), patience);

        Assistant& assistant = user.workspace().assistant();
        QTRY_COMPARE_WITH_TIMEOUT(assistant.run(), RunId{1}, patience);
        assistant.preLabel({{1}});
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Pre-labelled 1"), patience);
        assistant.setSuggestsOnScored(true);
        const std::vector<Suggestion> suggestions =
            assistant.suggest({1}, assistant.preLabelsOf({1}), {}, nullptr);
        QVERIFY(suggestions.size() == 1 && suggestions[0].classId == ClassId{2});

        // Every page must cope with a run that has no curves and no insides.
        for (const auto page : {Workspace::Page::Train, Workspace::Page::Review, Workspace::Page::Detect}) {
            user.workspace().showPage(page);
            finishBackgroundWork();
            QCoreApplication::processEvents();
            VERIFY_CONTAINS(user.notice(), "Pre-labelled 1");
        }
    }

    void theFormsDeviceReachesSuggestions() {
        const test::SceneProject scenes(3);
        test::Driver user(scenes.folder());
        QCOMPARE(user.workspace().assistant().device(), "auto");
        for (QComboBox* box : user.window.findChildren<QComboBox*>()) {
            if (box->findText("cpu") > 0) {
                box->setCurrentText("cpu");
            }
        }
        QTRY_COMPARE(user.workspace().assistant().device(), "cpu");
    }

    void resultsAreFilteredSortedAndAdded() {
        test::Scratch scratch;
        const Project disk = Project::create(scratch.path("project"));
        {
            const EditLock lock(disk.folder());
            addModel({disk.folder(), pets().write(scratch.path("pets.onnx"))},
                     [&]() -> const EditLock& { return lock; });
        }
        // In a wide picture, the cat lies in the padding.
        scratch.writeImage("new/a.png", 128, 32);
        scratch.writeImage("new/b.png", 128, 128);
        scratch.write("new/c.jpg", "broken");
        test::Driver user(disk.folder());
        user.press(Qt::Key_5, Qt::ControlModifier);
        user.drop(scratch.path("new"));
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("Looked at 3"), patience);
        QVERIFY(disk.images().empty());

        const QAbstractItemModel& shown = *user.find<ThumbnailGrid>("detectList").model();
        user.find<QComboBox>("detectOrder").setCurrentText("Most objects");
        QCOMPARE(shown.index(0, 0).data(), "b.png");
        QTRY_VERIFY_WITH_TIMEOUT(
            !shown.index(0, 0).data(ThumbnailGrid::thumbnailRole).value<Thumbnail>().pixels.isNull(),
            patience);
        const auto& canvas = user.find<Canvas>("detectCanvas");
        QTRY_COMPARE_WITH_TIMEOUT(canvas.boxes().size(), 2U, patience);
        user.find<QComboBox>("detectFilter").setCurrentText("cat");
        QCOMPARE(shown.rowCount(), 1);
        user.click("addShown");
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("2 suggestion"), patience);
        QVERIFY(disk.images().size() == 1 && disk.images()[0].name() == u"b.png" && disk.labels().empty());

        user.find<FractionSlider>("detectConfidence").setValue(0.85);
        QVERIFY(shown.rowCount() == 0);
        user.document().undo();
        QTRY_VERIFY_WITH_TIMEOUT(disk.images().empty(), patience);
    }

    void anExportIsShownBesideItsOriginal() {
        const test::SceneProject scenes;
        const TrainReport trained = train(scenes.quickOptions(1), {});
        test::Driver user(scenes.folder());
        const QString file = scenes.scratch.path("model.onnx");
        (new ExportDialog({scenes.folder(), file, trained.run.id}, specOf(trained.weights), &user.window))
            ->open();
        user.find<QCheckBox>("exportNms").click();
        user.click("confirmExport");
        QTRY_COMPARE_WITH_TIMEOUT(user.find<QTreeWidget>("exportResults").topLevelItemCount(), 2, patience);
        VERIFY_CONTAINS(user.find<QLabel>("exportStatus").text(), "On 2 val image");
        QVERIFY(test::readFile(file).contains("NonMaxSuppression"));
    }
};

BOXWRIGHT_TEST_SUITE(OwnModelTest)
#include "own_model_test.moc"
