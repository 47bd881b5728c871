#include "core/project/backups.h"
#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QAction>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QTreeWidget>

#include <ranges>

using namespace boxwright;

class ProjectWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewProjectIsOfferedAgainOnTheNextStart() {
        const test::Scratch scratch;
        test::Driver().window.createProject(scratch.path("cells"));

        test::Driver user;
        auto& recent = user.find<QTreeWidget>("recent");
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {},
                          recent.visualItemRect(recent.topLevelItem(0)).center());
        QCOMPARE(user.window.windowTitle(), "cells");
    }

    void thePageAndTheImageComeBack() {
        const test::SceneProject scenes(4);
        {
            test::Driver user(scenes.folder());
            user.press(Qt::Key_2, Qt::ControlModifier);
            user.press(Qt::Key_D);
            user.press(Qt::Key_D);
        }
        test::Driver user;
        user.window.openProject(scenes.folder());
        QVERIFY(user.labelCanvas().isVisible());
        QCOMPARE(user.find<QListView>("labelList").currentIndex().row(), 2);
    }

    void aDamagedProjectIsRestoredFromItsBackup() {
        test::SceneProject scenes(2);
        const std::vector<Label> labels = scenes.open().labels();
        {
            const test::Driver user(scenes.folder());
            QTRY_COMPARE_WITH_TIMEOUT(listBackups(scenes.folder()).size(), 1U, test::patience);
        }
        scenes.scratch.write("project/project.sqlite", QByteArray(8192, 'x'));
        test::Driver user;
        user.window.openProject(scenes.folder());
        user.click("restore");
        VERIFY_CONTAINS(user.notice(), "Restored the backup");
        QVERIFY(user.document().canEdit() && scenes.open().labels() == labels);
    }

    void whatIsNoProjectIsRefusedByName() {
        test::Scratch scratch;
        const QString file =
            scratch.write("p/project.sqlite", "These are not the tables that you are looking for.");
        VERIFY_CONTAINS(test::Driver(scratch.path("p")).notice(), file);
    }

    void aSecondWindowIsReadOnlyAndSaysWhy() {
        const test::SceneProject scenes(2);
        const EditLock other(scenes.folder());
        test::Driver user(scenes.folder());
        VERIFY_CONTAINS(user.notice(), "another Boxwright");
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.drag({5, 5}, {90, 90});
        QCOMPARE(scenes.open().revision(), Revision{1});
    }

    void anotherHostsLockIsTakenOverOnRequest() {
        test::SceneProject scenes(2);
        QFile lock(scenes.scratch.write("project/edit.lock", "7\nboxwright\nlab-pc\n"));
        QVERIFY(lock.open(QIODevice::ReadOnly));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        test::Driver user(scenes.folder());
        VERIFY_CONTAINS(user.notice(), "on lab-pc");
        user.find<QAction>("takeOver").trigger();
        QVERIFY(!user.document().canEdit());
        user.click("confirmTakeOver");
        QVERIFY(user.document().canEdit());
    }

    void theGridFiltersAndChangesImagesInBulk() {
        const test::SceneProject scenes;
        test::Driver user(scenes.folder());
        auto& grid = user.find<ThumbnailGrid>("imageGrid");
        QTRY_VERIFY(
            !grid.model()->index(0, 0).data(ThumbnailGrid::thumbnailRole).value<Thumbnail>().pixels.isNull());
        user.find<QLineEdit>("nameFilter").setFocus();
        user.type("BENCH-001");
        QCOMPARE(grid.model()->rowCount(), 3);

        grid.setFocus();
        user.press(Qt::Key_A, Qt::ControlModifier);
        test::Driver::trigger(grid, "Move to test");
        QTRY_COMPARE(std::ranges::count(scenes.open().images(), Split::Test, &ImageRecord::split), 4);
    }

    void theObjectsOfAClassAreFixedInBulk() {
        const test::SceneProject scenes(4);
        const std::map<ClassId, int> before = scenes.open().labelCounts();
        test::Driver user(scenes.folder());
        user.workspace().images().setFilter({.box = {.classId = {1}}});
        user.press(Qt::Key_2, Qt::AltModifier);
        auto& objects = user.find<ThumbnailGrid>("objectGrid");
        QCOMPARE(objects.model()->rowCount(), before.at({1}));
        QTRY_VERIFY(!objects.model()
                         ->index(0, 0)
                         .data(ThumbnailGrid::thumbnailRole)
                         .value<Thumbnail>()
                         .pixels.isNull());

        objects.setCurrentIndex(objects.model()->index(0, 0));
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QTimer::singleShot(0, [&] {
            auto& dialog = user.find<QInputDialog>();
            dialog.setTextValue(scenes.open().classes().at(1).name);
            dialog.accept();
        });
        user.press(Qt::Key_N);
        QTRY_COMPARE(objects.model()->rowCount(), before.at({1}) - 2);
        QCOMPARE(scenes.open().labelCounts().at({2}), before.at({2}) + 2);
    }

    void copiesThatAreMarkedDoneBeforeTheyWereReadShareASplit() {
        const test::SceneProject scenes(10);
        test::Scratch scratch;
        for (const ImageRecord& image : scenes.open().images()) {
            for (const QString folder : {"a/", "b/x"}) {
                scratch.write("photos/" + folder + image.name(), test::readFile(image.path));
            }
        }
        scratch.writeImage("photos/a/odd.png", 8, 6);
        test::importPath(scratch.path("p"), {.paths = {scratch.path("photos")}});
        Notices notices;
        Document document(scratch.path("p"), notices);
        document.markDone({std::from_range, document.images() | std::views::transform(&ImageRecord::id)});
        QTRY_VERIFY(document.canEdit());
        finishBackgroundWork();
        QCOMPARE(std::ranges::count(document.images(), Split::Val, &ImageRecord::split), 4);
        for (int index = 0; index < 10; ++index) {
            QCOMPARE(document.images()[index].split, document.images()[index + 11].split);
        }
    }

    void aWarningLeadsToItsImages() {
        const test::SceneProject scenes;
        const std::vector<ImageRecord> images = scenes.open().images();
        QVERIFY(QFile::remove(images[2].path) && QFile::copy(images[0].path, images[2].path));
        test::Driver user(scenes.folder());
        auto& warnings = user.find<QTreeWidget>("warnings");
        QTRY_COMPARE(warnings.findItems("Identical across splits", Qt::MatchExactly).size(), 1);
        QTest::mouseClick(
            warnings.viewport(), Qt::LeftButton, {},
            warnings.visualItemRect(warnings.findItems("Identical across splits", Qt::MatchExactly)[0])
                .center());
        QCOMPARE(user.workspace().images().images(), (std::vector{images[0].id, images[2].id}));
    }

    void aLargeProjectShowsItsFirstImagesAndIsEditedOnlyOnceWhole() {
        const test::Scratch scratch;
        Project::create(scratch.path());
        test::editProject(scratch.path(), [](Changeset& changes) {
            for (int index = 0; index < 500; ++index) {
                changes.addImage({.path = QString("/nowhere/%1.png").arg(index), .size = {8, 6}}, "/nowhere");
            }
        });
        Notices notices;
        Document document(scratch.path(), notices);
        QVERIFY(!document.images().empty() && document.images().size() < 500 && !document.canEdit());
        QTRY_VERIFY(document.canEdit());
        QCOMPARE(document.images().size(), 500U);
        finishBackgroundWork();
    }
};

BOXWRIGHT_TEST_SUITE(ProjectWindowTest)
#include "project_window_test.moc"
