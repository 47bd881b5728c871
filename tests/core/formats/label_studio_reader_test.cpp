#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// For an image of 200×100.
QByteArray result(const QByteArray& value, const QByteArray& more = {}) {
    return R"({"original_width": 200, "original_height": 100, )" + more + R"("value": {)" + value + "}}";
}

QByteArray rectangle(const QByteArray& label) {
    return R"("x": 10, "y": 20, "width": 20, "height": 10, "rectanglelabels": [")" + label + "\"]";
}

QByteArray task(const QByteArray& image, const QByteArray& results) {
    return R"({"data": {"image": ")" + image + R"("}, "annotations": [{"result": [)" + results + "]}]}";
}

/// A plain rectangle of the tag `tag`, or what that tag says about it.
QByteArray region(const QByteArray& id, const QByteArray& tag, const QByteArray& said = {}) {
    return result(R"("x": )" + id + R"(, "y": 20, "width": 20, "height": 10)" + (said.isEmpty() ? "" : ", ") +
                      said,
                  R"("id": ")" + id + R"(", "from_name": ")" + tag + "\", ");
}

ReadResult readTasks(Scratch& scratch, const QByteArray& tasks) {
    return readPath(scratch.write("export.json", '[' + tasks + ']'));
}

} // namespace

class LabelStudioReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boundsEveryShape_data() {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("box");
        QTest::addRow("turned about its corner") << rectangle("cat") + R"(, "rotation": 90)" << "10 20 20 60";
        QTest::addRow("polygon")
            << QByteArray(R"("points": [[10, 20], [30, 25], [15, 60]], "polygonlabels": ["cat"])")
            << "20 20 60 60";
        QTest::addRow("ellipse")
            << QByteArray(
                   R"("x": 50, "y": 50, "radiusX": 10, "radiusY": 5, "rotation": 90, "ellipselabels": ["cat"])")
            << "95 30 105 70";
    }

    void boundsEveryShape() {
        QFETCH(QByteArray, value);
        QFETCH(QString, box);
        Scratch scratch;
        scratch.writeImage("a.png", 200, 100);
        const ReadResult read = readTasks(scratch, task("a.png", result(value)));
        QCOMPARE(imageLines(read.dataset, scratch.path()), QStringList{"a.png: cat " + box});
        QCOMPARE(read.outlines, 1);
        QCOMPARE(messages(read.problems), "");
    }

    void findsTheImageBehindAnAddress_data() {
        QTest::addColumn<QByteArray>("address");
        QTest::addRow("upload") << QByteArray("/data/upload/3/0e97d473-my_photo.png");
        QTest::addRow("local") << QByteArray("/data/local-files/?d=old%5Cmy%20photo.png");
        QTest::addRow("bucket") << QByteArray("s3://bucket/set/my%20photo.png?signature=a.b");
    }

    void findsTheImageBehindAnAddress() {
        QFETCH(QByteArray, address);
        Scratch scratch;
        scratch.writeImage("images/my photo.png", 200, 100);
        QCOMPARE(
            imageLines(readTasks(scratch, task(address, result(rectangle("cat")))).dataset, scratch.path()),
            QStringList{"images/my photo.png: cat 20 20 60 30"});
    }

    void takesOnlyFinishedAnnotations() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png", "d.png"}) {
            scratch.writeImage(name, 200, 100);
        }
        const QByteArray dog = R"("result": [)" + result(rectangle("dog")) + ']';
        const ReadResult read = readTasks(
            scratch, R"({"data": {"image": "a.png"}, "annotations": [{"was_cancelled": true, )" + dog +
                         "}]}," + R"({"data": {"image": "b.png"}, "predictions": [{)" + dog +
                         R"(}], "drafts": [{)" + dog + "}]}," + task("c.png", {}) +
                         R"(, {"data": {"image": "d.png"}, "annotations": [{)" + dog +
                         R"(}, {"ground_truth": true, "result": [)" + result(rectangle("cat")) + "]}]}");
        QCOMPARE(imageLines(read.dataset, scratch.path()),
                 QStringList({"a.png unlabelled", "b.png unlabelled", "c.png", "d.png: cat 20 20 60 30"}));
        QCOMPARE(read.problems.size(), 1);
        VERIFY_CONTAINS(messages(read.problems), "d.png already has other labels");
    }

    void makesOneBoxOfARegionThatSeveralTagsDescribe() {
        Scratch scratch;
        scratch.writeImage("a.png", 200, 100);
        const QByteArray place = R"("x": 10, "y": 20, "width": 20, "height": 10)";
        const QByteArrayList results{
            result(place, R"("id": "r", "from_name": "bbox", )"),
            result(place + R"(, "labels": ["word"])", R"("id": "r", )"),
            result(place + R"(, "text": ["hello"])", R"("id": "r", "from_name": "transcription", )"),
            result(R"("x": 50, "y": 50, "width": 5, "height": 5)", R"("id": "s", "from_name": "car", )"),
            result(R"("x": 1, "y": 1, "width": 1, "keypointlabels": ["nose"])",
                   R"("type": "keypointlabels", )"),
            result(R"("choices": ["day"])")};
        const ReadResult read = readTasks(scratch, task("a.png", results.join(',')));
        QCOMPARE(imageLines(read.dataset, scratch.path()),
                 QStringList{"a.png: word 20 20 60 30; car 100 50 110 55"});
        QCOMPARE(read.problems.size(), 1);
        VERIFY_CONTAINS(messages(read.problems), "“keypointlabels” gives no box");
    }

    void readsJsonMin() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png"}) {
            scratch.writeImage(name, 200, 100);
        }
        const ReadResult read = readTasks(
            scratch,
            R"({"image": "/data/upload/1/a.png", "id": 1, "annotator": 1, "annotation_id": 1, "label": [{)" +
                rectangle("cat") +
                R"(, "rotation": 0, "original_width": 200, "original_height": 100}]},
            {"image": "b.png", "id": 2, "annotator": 1, "annotation_id": 2},
            {"image": "c.png", "id": 3, "annotator": "", "annotation_id": null})");
        QCOMPARE(read.format, "label-studio");
        QCOMPARE(imageLines(read.dataset, scratch.path()),
                 QStringList({"a.png: cat 20 20 60 30", "b.png", "c.png unlabelled"}));
    }

    void tellsTheImagesOfOneTaskApart() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png", "d.png"}) {
            scratch.writeImage(name, 200, 100);
        }
        const ReadResult read = readTasks(
            scratch,
            R"({"data": {"pages": ["a.png", "b.png"]}, "annotations": [{"result": [)" +
                result(rectangle("cat"), R"("item_index": 1, )") +
                R"(]}]}, {"id": 7, "data": {"left": "c.png", "right": "d.png"}, "annotations": [{"result": [)" +
                result(rectangle("cat"), R"("to_name": "view", )") + "]}]}");
        QCOMPARE(imageLines(read.dataset, scratch.path()),
                 QStringList({"a.png", "b.png: cat 20 20 60 30", "c.png unlabelled", "d.png unlabelled"}));
        VERIFY_CONTAINS(messages(read.problems), "Task 7 was left out, because it has several images");
    }

    void scalesWithAResizedImage() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        const ReadResult read = readTasks(scratch, task("a.png", result(rectangle("cat"))));
        QCOMPARE(imageLines(read.dataset, scratch.path()), QStringList{"a.png: cat 10 10 30 15"});
        VERIFY_CONTAINS(messages(read.problems), "scaled with it");
    }

    void takesTheClassFromAChoice_data() {
        QTest::addColumn<QByteArrayList>("results");
        QTest::addColumn<QString>("boxes");
        const QByteArray shape = region("10", "region");
        const QByteArray cat = region("10", "kind", R"("choices": ["cat"])");
        const QByteArray hidden = region("10", "sight", R"("choices": ["hidden"])");
        const QString one = "a.png: cat 20 20 60 30";
        QTest::addRow("choices") << QByteArrayList{shape, cat} << one;
        QTest::addRow("taxonomy") << QByteArrayList{shape,
                                                    region("10", "class", R"("taxonomy": [["pet", "cat"]])")}
                                  << one;
        QTest::addRow("beside an attribute") << QByteArrayList{shape, hidden, cat} << one;
        QTest::addRow("two tags of shapes") << QByteArrayList{shape, cat, region("50", "other"),
                                                              region("50", "kind", R"("choices": ["dog"])")}
                                            << one + "; dog 100 20 140 30";
        QTest::addRow("labels count more")
            << QByteArrayList{result(rectangle("cat"), R"("id": "10", )"), hidden} << one;
        QTest::addRow("a tag for each class")
            << QByteArrayList{region("10", "cat"), hidden, region("50", "dog")}
            << one + "; dog 100 20 140 30";
    }

    void takesTheClassFromAChoice() {
        QFETCH(QByteArrayList, results);
        Scratch scratch;
        scratch.writeImage("a.png", 200, 100);
        const ReadResult read = readTasks(scratch, task("a.png", results.join(',')));
        QTEST(imageLines(read.dataset, scratch.path()).first(), "boxes");
        QCOMPARE(messages(read.problems), "");
    }

    void refusesTwoChoicesThatMayBeTheClass() {
        Scratch scratch;
        const QByteArrayList results{region("10", "region"), region("10", "a", R"("choices": ["cat"])"),
                                     region("10", "b", R"("choices": ["red"])")};
        VERIFY_CONTAINS(failureOf([&] { readTasks(scratch, task("a.png", results.join(','))); }),
                        "may be the choices of “a” or of “b”");
    }

    void anObjectWithoutItsClassOrBoxLeavesTheImageInProgress() {
        const QByteArray cat =
            region("10", "region") + ',' + region("10", "kind", R"("choices": ["cat"])") + ',';
        for (const QByteArray& other :
             {region("50", "region"), result(R"("rle": [1], "brushlabels": ["cat"])")}) {
            Scratch scratch;
            const ReadResult read = readTasks(scratch, task("a.png", cat + other));
            QCOMPARE(imageLines(read.dataset, scratch.path()), QStringList{"a.png: cat 20 20 60 30"});
            QVERIFY(read.dataset.images[0].incomplete);
        }
    }

    void classifiedImagesAreNotEmpty() {
        Scratch scratch;
        const ReadResult read = readTasks(
            scratch,
            task("a.png", R"({"value": {"choices": ["cat"]}, "original_width": 9, "original_height": 9})"));
        QCOMPARE(imageLines(read.dataset, scratch.path()), QStringList{"a.png unlabelled"});
        VERIFY_CONTAINS(messages(read.problems), "gives no image a box");
    }
};

BOXWRIGHT_TEST_SUITE(LabelStudioReaderTest)
#include "label_studio_reader_test.moc"
