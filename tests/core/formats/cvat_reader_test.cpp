#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

QByteArray cvat(const QByteArray& content) {
    return "<annotations><version>1.1</version>" + content + "</annotations>";
}

QByteArray key(int frame, int left, bool outside = false) {
    return QString(R"(<box frame="%1" outside="%2" keyframe="1" xtl="%3" ytl="2" xbr="%4" ybr="6"/>)")
        .arg(frame)
        .arg(outside ? 1 : 0)
        .arg(left)
        .arg(left + 10)
        .toUtf8();
}

} // namespace

class CvatReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boundsEveryShape_data() {
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<QString>("box");
        QTest::addRow("box") << QByteArray(R"(box xtl="10" ytl="20" xbr="50" ybr="30" rotation="90")")
                             << "25 5 35 45";
        QTest::addRow("tilted") << QByteArray(R"(box xtl="10" ytl="20" xbr="50" ybr="30" rotation="30")")
                                << "10.18 10.67 49.82 39.33";
        QTest::addRow("ellipse") << QByteArray(R"(ellipse cx="30" cy="25" rx="20" ry="10" rotation="45")")
                                 << "14.19 9.19 45.81 40.81";
        QTest::addRow("polygon") << QByteArray(R"(polygon points="1,2;7.5,4;3,9")") << "1 2 7.5 9";
        QTest::addRow("mask") << QByteArray(R"(mask rle="0, 12" left="5" top="6" width="3" height="4")")
                              << "5 6 8 10";
        QTest::addRow("cuboid") << QByteArray(R"(cuboid xtl1='1' ytl1='3' xbl1='1' ybl1='8' xtr1='5' ytr1='3'
            xbr1='5' ybr1='8' xtl2='3' ytl2='2' xbl2='3' ybl2='7' xtr2='7' ytr2='2' xbr2='7' ybr2='7')")
                                << "1 2 7 8";
    }

    void boundsEveryShape() {
        QFETCH(QByteArray, shape);
        QFETCH(QString, box);
        Scratch scratch;
        scratch.writeImage("images/a.png", 100, 50);
        scratch.write("annotations.xml",
                      cvat("<image name='a.png'><tag label='day'/><" + shape + R"( label="cat"/></image>)"));
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"images/a.png: cat " + box});
        QCOMPARE(result.outlines, 1);
        QCOMPARE(messages(result.problems), "");
    }

    void namesWhatMakesNoBox() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        const ReadResult result = readPath(scratch.write("a.xml", cvat(R"(<image name='a.png'>
            <box label='cat' xtl='1' ytl='2' xbr='3'/>
            <polygon label='cat' points='1,2;3'/>
            <box xtl='1' ytl='2' xbr='3' ybr='4'/>
            <skeleton label='cat'><points label='nose' points='1,2'/></skeleton>
            <box label='cat' xtl='1' ytl='2' xbr='3' ybr='4'/></image>)")));
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png: cat 1 2 3 4"});
        QCOMPARE(places(result.problems), QStringList({"a.xml:2", "a.xml:3", "a.xml:4", "a.xml:5"}));
        QCOMPARE(result.outlines, 0);
    }

    void keepsSubsetsApart() {
        Scratch scratch;
        QByteArray images;
        for (const QByteArray subset : {"Train", "Validation", "batch 1", "batch 2"}) {
            scratch.writeImage("images/" + subset + "/a.png", 100, 50);
            images += "<image name='a.png' subset='" + subset +
                      "'><box xtl='1' ytl='2' xbr='3' ybr='4' label='" + subset + "'/></image>";
        }
        const ReadResult result = readPath(scratch.write("annotations.xml", cvat(images)));
        QCOMPARE(imageLines(result.dataset, scratch.path("images")),
                 QStringList({"Train/a.png train: Train 1 2 3 4", "Validation/a.png val: Validation 1 2 3 4",
                              "batch 1/a.png: batch 1 1 2 3 4", "batch 2/a.png: batch 2 1 2 3 4"}));
    }

    void interpolatesTracksBetweenKeyFrames() {
        Scratch scratch;
        for (int frame = 0; frame <= 7; ++frame) {
            scratch.writeImage(QString("images/frame_00000%1.PNG").arg(frame), 100, 50);
        }
        const ReadResult result = readPath(
            scratch.write("annotations.xml",
                          cvat("<meta><task><start_frame>0</start_frame><stop_frame>6</stop_frame></task>"
                               "<source>road.mp4</source></meta><track label='car'>" +
                               key(1, 10) + key(3, 30) + key(4, 30, true) + "</track><track label='bus'>" +
                               key(5, 50) + "</track>")));
        QCOMPARE(imageLines(result.dataset, scratch.path("images")).replaceInStrings("frame_00000", ""),
                 QStringList({"0.PNG", "1.PNG: car 10 2 20 6", "2.PNG: car 20 2 30 6", "3.PNG: car 30 2 40 6",
                              "4.PNG", "5.PNG: bus 50 2 60 6", "6.PNG: bus 50 2 60 6", "7.PNG unlabelled"}));
        QCOMPARE(result.dataset.images[1].video, "road.mp4");
    }

    void keepsTracksWhoseFramesAreMissing() {
        Scratch scratch;
        const ReadResult result = readPath(scratch.write(
            "annotations.xml",
            cvat("<meta><job><stop_frame>2000000000</stop_frame></job><original_size><width>100</width>"
                 "<height>50</height></original_size></meta><track label='car'>" +
                 key(0, 10) + key(2147483647, 30) + "</track>")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"frame_000000: car 10 2 20 6", "frame_2147483647: car 30 2 40 6"}));
        VERIFY_CONTAINS(messages(result.problems), "is missing");
    }

    void readsNothingOfABrokenFile() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        const QString file = scratch.write("a.xml", "\n\n" + cvat("<image name='a.png'/>\n<image"));
        VERIFY_CONTAINS(failureOf([&] { readPath(file); }), "a.xml:4: The file is not valid XML");
    }

    void framesOfAProjectThatNoTrackCrossesAreEmpty() {
        Scratch scratch;
        // The second task has every other frame from its frame 1 on, and its numbers follow the first's.
        for (const int frame : {0, 1, 3, 5, 9}) {
            scratch.writeImage(QString("images/default/frame_00000%1.PNG").arg(frame), 100, 50);
        }
        const ReadResult result = readPath(scratch.write("annotations.xml", cvat(R"(<meta><project><tasks>
            <task><id>7</id><name>one</name><size>2</size><subset>default</subset></task>
            <task><id>8</id><name>two</name><size>2</size><subset>default</subset><start_frame>1</start_frame>
              <frame_filter>step=2</frame_filter></task></tasks></project></meta>
            <track label='car' task_id='8' subset='default'>)" + key(5, 10) + "</track>")));
        QCOMPARE(
            imageLines(result.dataset, scratch.path("images/default")).replaceInStrings("frame_00000", ""),
            QStringList({"0.PNG", "1.PNG", "3.PNG", "5.PNG: car 10 2 20 6", "9.PNG unlabelled"}));
        QCOMPARE(result.dataset.images[1].video, "one");
        QCOMPARE(result.dataset.images[2].video, "two");
    }

    void aFileOfTagsMakesNoImageEmpty() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        const ReadResult result =
            readPath(scratch.write("a.xml", cvat("<image name='a.png'><tag label='cat'/></image>")));
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png unlabelled"});
        VERIFY_CONTAINS(messages(result.problems), "gives no image a box");
    }
};

BOXWRIGHT_TEST_SUITE(CvatReaderTest)
#include "cvat_reader_test.moc"
