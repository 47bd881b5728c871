#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "tests/support/videos.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace boxwright;

class DetectCommandTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_{4};
    QProcess process_;

    void start(const QString& arguments) {
        process_.start(QCoreApplication::applicationDirPath() + "/boxwright",
                       QProcess::splitCommand(arguments + " --json"));
    }

    QJsonValue finish() {
        process_.waitForFinished(120'000);
        return QJsonValue::fromJson(process_.readAllStandardOutput());
    }

    QJsonValue jsonOf(const QString& arguments) {
        start(arguments);
        return finish();
    }

    /// Returns once `detect` has printed its first results.
    bool startOnLongVideo(const QString& out) {
        start("detect project long.mp4 --out " + out);
        return process_.waitForReadyRead(120'000);
    }

    [[nodiscard]] QJsonArray savedIn(const QString& out) const {
        return QJsonValue::fromJson(test::readFile(scenes_.scratch.path(out + "/detections.json"))).toArray();
    }

private Q_SLOTS:
    void initTestCase() {
        train(scenes_.quickOptions(1), {});
        process_.setWorkingDirectory(scenes_.scratch.path());
        test::ffmpeg(test::movingPattern(3000, "32x32") + "-preset ultrafast",
                     scenes_.scratch.path("long.mp4"));
    }

    void anInterruptedJobKeepsItsWork() {
        QVERIFY(startOnLongVideo("interrupted"));
        process_.terminate();
        const QJsonArray printed = finish().toArray();
        QCOMPARE(process_.exitCode(), 130);
        QVERIFY(!printed.isEmpty() && printed.size() < 3000);
        QCOMPARE(savedIn("interrupted"), printed);
        QCOMPARE(
            test::probe(scenes_.scratch.path("interrupted/annotated/long.mp4"), "stream=nb_frames").at(0),
            printed.size());
    }

    void aKilledJobKeepsItsWork() {
        QVERIFY(startOnLongVideo("killed"));
        process_.kill();
        finish();
        QVERIFY(!savedIn("killed").isEmpty() && savedIn("killed").size() < 3000);
    }

    void annotatedPicturesInAnAddedFolderAreNotAdded() {
        scenes_.scratch.writeImage("photos/a.png", 64, 48);
        test::importPath(scenes_.scratch.path("album"), {.paths = {scenes_.scratch.path("photos")}});
        QCOMPARE(jsonOf("detect project photos --out photos").toArray().size(), 1);
        QVERIFY(QFile::exists(scenes_.scratch.path("photos/annotated/a.jpg")));
        scenes_.scratch.writeImage("photos/b.png", 48, 64);
        jsonOf("rescan album");
        QStringList names;
        for (const ImageRecord& image : Project::open(scenes_.scratch.path("album")).images()) {
            names << QFileInfo(image.path).fileName();
        }
        QCOMPARE(names, (QStringList{"a.png", "b.png"}));
    }

    void anExportTakesAWidthAndAHeight() {
        const QJsonValue upright = jsonOf("export-model --size 96x160 project a.onnx");
        QCOMPARE((std::array{upright["width"].toInt(), upright["height"].toInt()}), (std::array{96, 160}));
        QCOMPARE(jsonOf("export-model --size 128 project a.onnx")["width"], 128);
        for (const char* wrong : {"128x5", "128x128x128", "128x", "wide"}) {
            jsonOf(QString("export-model project a.onnx --size ") + wrong);
            QVERIFY2(process_.exitCode() == 2, wrong);
        }
    }
};

BOXWRIGHT_TEST_SUITE(DetectCommandTest)
#include "detect_command_test.moc"
