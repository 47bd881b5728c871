#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

class TextLabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsKitti() {
        Scratch scratch;
        for (const char* image :
             {"training/image_2/01.png", "training/image_2/02.png", "testing/image_2/01.png"}) {
            scratch.writeImage(image, 100, 50);
        }
        scratch.write("training/label_2/01.txt",
                      "Car 0.00 0 -1.58 10.5 20 30 40 1.65 1.67 3.64 -0.65 1.71 46.70 -1.59\n"
                      "DontCare -1 -1 -10 50 5 60 15 -1 -1 -1 -1000 -1000 -1000 -10\n");
        scratch.write("training/label_2/02.txt", "");
        scratch.write("training/calib/01.txt", "P0: 7.2e+02 0 6.0e+02 0 0 7.2e+02 1.7e+02 0 0 0 1 0");
        scratch.write("ImageSets/train.txt", "02");
        scratch.write("ImageSets/val.txt", "01");
        scratch.write("ImageSets/test.txt", "01");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(result.format, "kitti");
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"training/image_2/01.png val: Car 10.5 20 30 40; DontCare 50 5 60 15 crowd",
                              "training/image_2/02.png train", "testing/image_2/01.png test unlabelled"}));
        QCOMPARE(messages(result.problems), "");
        QCOMPARE(result.files, (FileCounts{.used = 8, .irrelevant = 1}));
    }

    void readsVisDrone() {
        Scratch scratch;
        scratch.writeImage("Drone-DET-train/images/1.png", 100, 50);
        scratch.writeImage("Drone-DET-test-dev/images/1.png", 100, 50);
        scratch.write("Drone-DET-train/annotations/1.txt", "10,20,30,5,1,4,0,1\r\n1,2,3,4,0,0,0,0\r\n");
        scratch.write("Drone-DET-test-dev/annotations/1.txt", "5,5,10,10,1,10,1,2,\n");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(result.format, "visdrone");
        const QString test = "Drone-DET-test-dev/images/1.png test: motor 5 5 15 15";
        QCOMPARE(
            imageLines(result.dataset, scratch.path()),
            QStringList(
                {test, "Drone-DET-train/images/1.png train: car 10 20 40 25; ignored-region 1 2 4 6 crowd"}));
        QCOMPARE(classNames(result.dataset).first(), "pedestrian");
        QCOMPARE(messages(result.problems), "");
        QCOMPARE(imageLines(readPath(scratch.path("Drone-DET-test-dev")).dataset, scratch.path()), {test});
    }

    void aBadRowLeavesItsImageInProgress() {
        for (const QByteArray row : {"traffic light 0 0 0 1 2 30 40 0 0 0 0 0 0 0", "1,2,29,38,1,4,0,0"}) {
            Scratch scratch;
            scratch.writeImage("a.png", 100, 50);
            scratch.write("a.txt", row + '\n' + row.chopped(4));
            const ReadResult result = readPath(scratch.path());
            QCOMPARE(result.dataset.images.at(0).objects.at(0).box, (Box{1, 2, 30, 40}));
            QCOMPARE(stateLines(result.dataset), QStringList{"a.png in-progress"});
            QCOMPARE(places(result.problems), QStringList{"a.txt:2"});
        }
    }

    void readsVisDroneFromASpreadsheet() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        scratch.write("a.txt", "1;2;29;38;1;4;0;0\n;;;;;;;\n#N/A;2;9;9;1;4;0;0\n1.084;2;9;9;1;4;0;0");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png: car 1 2 30 40"});
        QCOMPARE(places(result.problems), QStringList({"a.txt:3", "a.txt:4"}));
    }

    void namesOtherTextAsUnread_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addRow("one list") << "faces_train_gt.txt" << QByteArray("a.png\n1\n0 6 38 28 0 0 0 0 0 0\n");
        QTest::addRow("quadrilaterals") << "gt/a.txt" << QByteArray("10,10,30,10,30,20,10,20,STOP");
        QTest::addRow("corners") << "labels/a.txt" << QByteArray("cat 10 10 30 20");
    }

    void namesOtherTextAsUnread() {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        Scratch scratch;
        scratch.writeImage("images/a.png", 100, 50);
        const QString path = scratch.write(file, content);
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"images/a.png unlabelled"});
        QCOMPARE(result.problems.size(), 1U);
        QCOMPARE(result.problems[0].file, path);
        VERIFY_CONTAINS(result.problems[0].message, "in no known format");
    }
};

BOXWRIGHT_TEST_SUITE(TextLabelsTest)
#include "text_labels_test.moc"
