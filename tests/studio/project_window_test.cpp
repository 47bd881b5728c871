#include "tests/studio/driver.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QAction>
#include <QLineEdit>
#include <QTreeWidget>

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
        const QList<QAction*> actions = grid.actions();
        (*std::ranges::find(actions, QString("Move to test"), &QAction::text))->trigger();
        QTRY_COMPARE(std::ranges::count(scenes.open().images(), Split::Test, &ImageRecord::split), 4);
    }
};

BOXWRIGHT_TEST_SUITE(ProjectWindowTest)
#include "project_window_test.moc"
