#include "studio/document/project_pictures.h"
#include "studio/train/train_page.h"
#include "tests/studio/driver.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSignalSpy>

using namespace boxwright;

class SettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typedLevelsChangeThePictures() {
        test::Scratch scratch;
        QImage thermal(64, 64, QImage::Format_Grayscale16);
        for (int y = 0; y < thermal.height(); ++y) {
            std::fill_n(reinterpret_cast<quint16*>(thermal.scanLine(y)), 64, y < 32 ? 29000 : 30000);
        }
        thermal.save(scratch.write("data/a.png", {}));
        test::importPath(scratch.path("project"), {.paths = {scratch.path("data")}});

        test::Driver user(scratch.path("project"));
        user.press(Qt::Key_1, Qt::ControlModifier);
        auto& white = user.find<QLineEdit>("whiteLevel");
        QTRY_VERIFY(white.isVisible());
        QCOMPARE(white.text(), "30000");
        const auto greyOfLowerHalf = [&] {
            const QImage shown = ProjectPictures::of(user.document())
                                     .pictures()
                                     .whole(user.document().images().front())
                                     .picture.pixels();
            return shown.isNull() ? -1 : shown.pixelColor(0, 63).red();
        };
        QTRY_COMPARE(greyOfLowerHalf(), 255);

        white.selectAll();
        QTest::keyClicks(&white, "34000");
        QTest::keyClick(&white, Qt::Key_Return);
        QTRY_COMPARE(greyOfLowerHalf(), 51);
    }

    void everySwitchOfTheTrainFormReachesTheRounds() {
        const test::SceneProject scenes(2);
        test::Driver user(scenes.folder());
        auto& page = user.find<TrainPage>();
        const QSignalSpy changes(&page, &TrainPage::optionsChanged);
        for (QCheckBox* box : user.find<TrainForm>().findChildren<QCheckBox*>()) {
            box->toggle();
        }
        QCOMPARE(changes.size(), 3);
        const auto options = changes.last().front().value<TrainOptions>();
        QVERIFY(!options.colour && !options.geometry && options.classBlind);
    }
};

BOXWRIGHT_TEST_SUITE(SettingsTest)
#include "settings_test.moc"
