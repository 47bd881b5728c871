#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QLocale>

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr const char* wholeCat = "0 0.5 0.5 1 1";

void addImage(Scratch& scratch, const QString& image, const QString& labelFile, const QByteArray& rows) {
    scratch.writeImage(image, 100, 50);
    scratch.write(labelFile, rows);
}

} // namespace

class YoloReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRowsAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addRow("clean") << QByteArray("1 0.5 0.5 0.2 0.4\n");
        QTest::addRow("Notepad") << QByteArray("\xEF\xBB\xBF"
                                               "1 0.5 0.5 0.2 0.4\r\n\r\n");
        QTest::addRow("tabs") << QByteArray("\n 1\t0.5\t 0.5\t0.2\t0.4 ");
        QTest::addRow("NumPy") << QByteArray("# boxes\n1.0e+00 5e-1 .5 +0.2 4E-1");
        QTest::addRow("swapped corners") << QByteArray("1 0.5 0.5 -0.2 -0.4");
        QTest::addRow("polygon") << QByteArray("1 0.4 0.5 0.6 0.3 0.5 0.7");
        QTest::addRow("class by name") << QByteArray("dog 0.5 0.5 0.2 0.4");
        QTest::addRow("keypoints") << QByteArray("1 0.5 0.5 0.2 0.4 0.45 0.4 2 0 0 0");
        QTest::addRow("keypoints in pairs") << QByteArray("1 0.5 0.5 0.2 0.4 0.48 0.5 0.52 0.55");
        QTest::addRow("rotated") << QByteArray("1 0.4 0.5 0.5 0.3 0.6 0.5 0.5 0.7");
        QTest::addRow("rotated, in pixels") << QByteArray("40 25 50 15 60 25 50 35 dog 0");
    }

    void readsRowsAsPeopleSaveThem() {
        QFETCH(QByteArray, content);
        Scratch scratch;
        scratch.writeImage("Größe.PNG", 100, 50);
        scratch.write("Größe.TXT", content);
        scratch.write("classes.txt", "\xEF\xBB\xBF"
                                     "cat\r\ndog\r\n");
        QLocale::setDefault(QLocale::German);
        const ReadResult result = readPath(scratch.path());
        QLocale::setDefault(QLocale::c());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"Größe.PNG: dog 40 15 60 35"});
        QCOMPARE(classNames(result.dataset), QStringList({"cat", "dog"}));
        QCOMPARE(messages(result.problems), "");
    }

    void namesABadRow_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::addRow("pixels") << QByteArray("0 50 25 20 20") << "pixels";
        QTest::addRow("short") << QByteArray("0 0.5 0.5 0.2") << "4 number";
        QTest::addRow("commas") << QByteArray("0 0.5, 0.5, 0.2, 0.2") << "“0.5,”";
        QTest::addRow("nan") << QByteArray("0 nan 0.5 0.2 0.2") << "“nan”";
        QTest::addRow("half a class") << QByteArray("0.5 0.5 0.5 0.2 0.2") << "whole number";
        QTest::addRow("outside") << QByteArray("0 1.5 0.5 0.2 0.2") << "wholly outside";
        QTest::addRow("angle") << QByteArray("0 0.5 0.5 0.2 0.2 -1.2") << "6 number";
        QTest::addRow("unknown name") << QByteArray("O 0.5 0.5 0.2 0.2") << "names no class O";
        QTest::addRow("unknown class") << QByteArray("2 0.5 0.5 0.2 0.2") << "names no class 2";
    }

    void namesABadRow() {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "\n" + row + "\n" + wholeCat);
        scratch.write("obj.names", "cat\ndog");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png: cat 0 0 100 50"});
        QCOMPARE(stateLines(result.dataset), QStringList{"a.png in-progress"});
        QCOMPARE(places(result.problems), QStringList{"a.txt:2"});
        VERIFY_CONTAINS(messages(result.problems), cause);
    }

    void followsDataYaml_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addRow("folders") << QByteArray("train: a/images\nval: [b/images]\n");
        QTest::addRow("Roboflow") << QByteArray("train: ../a/images\nval: ../b/images\n");
        QTest::addRow("dead paths") << QByteArray("train: /gone/a/images\nval: C:\\gone\\b\\images\n");
        QTest::addRow("dead root") << QByteArray("path: /gone\ntrain: a/images\nval: b/images\ntest:\n");
        QTest::addRow("lists") << QByteArray("train: first.txt\nval: ./second.txt\n");
    }

    void followsDataYaml() {
        QFETCH(QByteArray, yaml);
        Scratch scratch;
        addImage(scratch, "set/a/images/1.png", "set/a/labels/1.txt", wholeCat);
        addImage(scratch, "set/b/images/1.png", "set/b/labels/1.txt", "");
        if (yaml.contains("first.txt")) {
            scratch.write("set/first.txt", "./a/images/1.png\n./a/images/1.png\n");
            scratch.write("set/second.txt", "D:\\gone\\b\\images\\1.png\r\n");
        }
        scratch.write("set/data.yaml",
                      yaml + "names: {1: 'no', 0: cat}\ndownload: touch " + scratch.path("ran").toUtf8());
        for (const char* pointedAt : {"set", "set/data.yaml"}) {
            const ReadResult result = readPath(scratch.path(pointedAt));
            QCOMPARE(imageLines(result.dataset, scratch.path("set")),
                     QStringList({"a/images/1.png train: cat 0 0 100 50", "b/images/1.png val"}));
            QCOMPARE(classNames(result.dataset), QStringList({"cat", "no"}));
            QCOMPARE(messages(result.problems), "");
        }
        QVERIFY(!QFile::exists(scratch.path("ran")));
    }

    void followsAYamlKeptElsewhere() {
        Scratch scratch;
        addImage(scratch, "sets/pets/images/one/1.png", "sets/pets/labels/one/1.txt", wholeCat);
        const ReadResult result = readPath(scratch.write(
            "configs/pets.yaml",
            "path: ../sets/pets\ntrain: images/one\nval: images/one\ntest: lost\nnames: [cat]"));
        QCOMPARE(imageLines(result.dataset, scratch.path("sets/pets")),
                 QStringList{"images/one/1.png train: cat 0 0 100 50"});
        QCOMPARE(places(result.problems), QStringList({"pets.yaml:4", "pets.yaml:3"}));
    }

    void readsOnlyThePartPointedAt() {
        Scratch scratch;
        addImage(scratch, "images/train/1.png", "labels/train/1.txt", wholeCat);
        addImage(scratch, "images/valid/1.png", "labels/valid/1.txt", wholeCat);
        scratch.writeImage("images/valid/2.png", 100, 50);
        scratch.writeImage("images/test/3.png", 100, 50);
        scratch.write("data.yaml", "train: images/train\nnames: [cat]");
        const auto linesAt = [&](const QString& part) {
            return imageLines(readPath(scratch.path(part)).dataset, scratch.path("images"));
        };
        const QStringList valid{"valid/1.png val: cat 0 0 100 50", "valid/2.png val unlabelled"};
        QCOMPARE(linesAt("labels/valid"), valid);
        QCOMPARE(linesAt("labels/valid/1.txt"), valid.first(1));
        QCOMPARE(linesAt("labels").size(), 3);
        QCOMPARE(linesAt(""), QStringList{"train/1.png train: cat 0 0 100 50"});
    }

    void givesNoLabelsToTheWrongImage() {
        Scratch scratch;
        addImage(scratch, "images/train/1.png", "labels/train/1.txt", "");
        addImage(scratch, "images/val/twin.png", "labels/val/twin.txt", wholeCat);
        scratch.writeImage("images/val/twin.jpg", 100, 50);
        scratch.write("labels/val/1.txt", wholeCat);
        scratch.write("labels/classes.txt", "cat");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(
            imageLines(result.dataset, scratch.path("images")),
            QStringList({"train/1.png train", "val/twin.jpg val unlabelled", "val/twin.png val unlabelled"}));
        QCOMPARE(places(result.problems), QStringList({"1.txt:0", "twin.txt:0"}));
    }

    void savedPredictionsDoNotReplaceLabels() {
        Scratch scratch;
        addImage(scratch, "train/images/1.png", "train/labels/1.txt", "");
        scratch.writeImage("train/images/2.png", 100, 50);
        scratch.write("runs/predict/labels/1.txt", wholeCat);
        scratch.write("runs/predict/labels/2.txt", wholeCat);
        scratch.write("classes.txt", "cat");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"train/images/1.png train", "train/images/2.png train unlabelled"}));
        VERIFY_CONTAINS(messages(result.problems), "saved predictions");
    }

    void numbersClassesThatHaveNoNames() {
        Scratch scratch;
        addImage(scratch, "obj/a.png", "obj/a.txt", "2 0.5 0.5 1 1 0.9");
        scratch.write("valid.txt", "data/obj/a.png");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"obj/a.png val: 2 0 0 100 50"});
        QCOMPARE(classNames(result.dataset), QStringList({"0", "1", "2"}));
        QCOMPARE(places(result.problems), QStringList({"a.txt:0", "a.txt:1"}));
    }

    void recognisesLabelsThatAreAllEmpty() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "");
        scratch.write("classes.txt", QByteArray("cat\0", 4));
        const Dataset dataset = readPath(scratch.path()).dataset;
        QCOMPARE(imageLines(dataset, scratch.path()), QStringList{"a.png"});
        QCOMPARE(classNames(dataset), QStringList{"cat"});
    }

    void aFileInPixelsDoesNotMakeItsImageEmpty() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "0 50 25 20 20");
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"a.png unlabelled"});
    }

    void countsOutlines() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt",
                 "gsd:0.1\n0 0.5 0.5 1 1\n0 0.4 0.5 0.6 0.3 0.5 0.7\n40 25 50 15 60 25 50 35 cat 0");
        scratch.write("classes.txt", "cat");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(result.outlines, 2);
        QCOMPARE(messages(result.problems), "");
    }

    void keypointsAreNoPolygon() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "0 0.5 0.5 1 1 0.2 0.2 2 0.3 0.3 2");
        const QString yaml = scratch.write("pose.yaml", "kpt_shape: [2, 3]\nnames: [cat]");
        QCOMPARE(imageLines(readPath(yaml).dataset, scratch.path()), QStringList{"a.png: cat 0 0 100 50"});
    }

    void aScoreAndATrackAreNoTriangle() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "0 0.5 0.5 0.2 0.4 0.748 1\n0 0.2 0.2 0.2 0.4 0.9 17");
        scratch.write("classes.txt", "cat");
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"a.png: cat 40 15 60 35; cat 10 0 30 20"});
        scratch.write("a.txt", "0 0.5 0.5 0.2 0.4 0.7 1\n0 0.1 0.1 0.2 0.1 0.2 0.2 0.1 0.2");
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"a.png: cat 20 20 70 50; cat 10 5 20 10"});
    }

    void rowsMayNameTheirClasses() {
        Scratch scratch;
        addImage(scratch, "images/a.png", "labels/a.txt", "traffic light 0.5 0.5 0.2 0.4");
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"images/a.png: traffic light 40 15 60 35"});
    }

    void rowsOfCornersAreNotDone() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", "0 0.1 0.1 0.5 0.5\n0 0.7 0.7 0.9 0.9\n0 0 0.5 0.3 0.9");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(stateLines(result.dataset), QStringList{"a.png in-progress"});
        VERIFY_CONTAINS(messages(result.problems), "start with a corner");
    }

    void anImageWithoutALabelFileIsPresumedEmpty() {
        Scratch scratch;
        addImage(scratch, "images/train/a.png", "labels/train/a.txt", wholeCat);
        addImage(scratch, "images/train/bad.png", "labels/train/bad.txt", "0 oops");
        scratch.writeImage("images/train/sky.png", 100, 50);
        scratch.writeImage("images/test/new.png", 100, 50);
        QCOMPARE(stateLines(readPath(scratch.path()).dataset),
                 QStringList(
                     {"a.png done", "bad.png unlabelled", "new.png unlabelled", "sky.png presumed-empty"}));
    }

    void refusesABrokenYaml() {
        Scratch scratch;
        addImage(scratch, "a.png", "a.txt", wholeCat);
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.write("data.yaml", "nc: 1\nnames: [cat}\n")); }),
                        "data.yaml:2: The file is not valid YAML");
    }
};

BOXWRIGHT_TEST_SUITE(YoloReaderTest)
#include "yolo_reader_test.moc"
