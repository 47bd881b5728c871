#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

ReadResult readLabels(Scratch& scratch, const QString& file, const QByteArray& lines) {
    for (const char* name : {"a.png", "b.png", "c.png"}) {
        scratch.writeImage(QString("train/") + name, 200, 100);
    }
    scratch.write(file, lines);
    return readPath(scratch.path());
}

QStringList linesOf(const ReadResult& result, const Scratch& scratch) {
    return imageLines(result.dataset, scratch.path("train"));
}

const QByteArray numbered =
    R"({"file_name": "a.png", "objects": {"bbox": [[10, 20, 30, 5], [1, 2, 3, 4]], "categories": [2, 1]}})";
const QByteArray header = R"({"type": "dataset", "task": "detect", "class_names": {"1": "dog", "0": "cat"}})"
                          "\n";

} // namespace

class JsonLinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsHuggingFacesLayouts_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addRow("parallel lists")
            << QByteArray(R"({"file_name": "a.png", "objects": {"bbox": [[10, 20, 30, 5], [1, 2, 3, 4]], )"
                          R"("category": ["cat", "dog"], "iscrowd": [0, 1]}})");
        QTest::addRow("list of objects")
            << QByteArray(R"({"file_name": "a.png", "objects": [{"bbox": [10, 20, 30, 5], "label": "cat"}, )"
                          R"({"bbox": [1, 2, 3, 4], "label": "dog", "iscrowd": true}]})");
        const QByteArray cat = R"({"file_name": "a.png", "bbox_xyxy": [10, 20, 40, 25], "class": "cat"})"
                               "\r\n\r\n";
        QTest::addRow("a line for each, one of them twice")
            << "\xEF\xBB\xBF" + cat + cat +
                   R"({"file_name": "a.png", "bbox_xyxy": [1, 2, 4, 6], "class": "dog", "iscrowd": 1})";
    }

    void readsHuggingFacesLayouts() {
        QFETCH(QByteArray, lines);
        Scratch scratch;
        const ReadResult result = readLabels(scratch, "train/metadata.jsonl",
                                             lines + '\n' + R"({"file_name": "b.png", "objects": []})" +
                                                 '\n' + R"({"file_name": "c.png"})");
        QCOMPARE(result.format, "jsonl");
        QCOMPARE(linesOf(result, scratch), QStringList({"a.png train: cat 10 20 40 25; dog 1 2 4 6 crowd",
                                                        "b.png train", "c.png train unlabelled"}));
        QCOMPARE(messages(result.problems), "");
    }

    void namesClassNumbers_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addRow("card") << "README.md" << QByteArray(R"(---
dataset_info:
  features:
  - name: weather
    dtype:
      class_label:
        names: [sun, rain, fog]
  - name: objects
    struct:
    - name: categories
      sequence:
        class_label:
          names:
            '0': bird
            '1': cat
            '2': dog
---
# Pets: [a title
)");
        QTest::addRow("info")
            << "dataset_info.json"
            << QByteArray(
                   R"({"features": {"objects": {"feature": {"categories": {"names": ["bird", "cat", "dog"]}}}}})");
        QTest::addRow("list") << "classes.txt" << QByteArray("bird\ncat\ndog\n");
    }

    void namesClassNumbers() {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        Scratch scratch;
        QCOMPARE(classNames(readLabels(scratch, "train/metadata.jsonl", numbered).dataset),
                 QStringList({"1", "2"}));
        scratch.write(file, content);
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(classNames(result.dataset), QStringList({"bird", "cat", "dog"}));
        QCOMPARE(linesOf(result, scratch).first(), "a.png train: dog 10 20 40 25; cat 1 2 4 6");
        QCOMPARE(messages(result.problems), "");
    }

    void anImageWithABadLineIsNotDone_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addRow("cut short") << numbered.chopped(5);
        QTest::addRow("too few classes") << QByteArray(numbered).replace("[2, 1]", "[2]");
        QTest::addRow("three numbers")
            << QByteArray(R"({"file_name": "a.png", "bbox": [1, 2, 3], "label": 1})");
        QTest::addRow("no boxes") << QByteArray(R"({"file_name": "a.png", "objects": {"mask": ["a"]}})");
    }

    void anImageWithABadLineIsNotDone() {
        QFETCH(QByteArray, line);
        Scratch scratch;
        const ReadResult result = readLabels(scratch, "train/metadata.jsonl", numbered + '\n' + line);
        QCOMPARE(result.dataset.images.at(0).objects.size(), 2);
        QVERIFY(result.dataset.images[0].incomplete);
        QCOMPARE(places(result.problems), QStringList{"metadata.jsonl:2"});
    }

    void captionsAreNoLabels() {
        Scratch scratch;
        QCOMPARE(
            readLabels(scratch, "train/metadata.jsonl", R"({"file_name": "a.png", "text": "bbox"})").format,
            "images");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path("train/metadata.jsonl")); }), "has no boxes");
    }

    void readsUltralyticsShapes_data() {
        QTest::addColumn<QByteArray>("annotations");
        QTest::addColumn<int>("outlines");
        QTest::addRow("box") << QByteArray(R"("boxes": [[1, 0.5, 0.5, 0.2, 0.4]])") << 0;
        QTest::addRow("polygon") << QByteArray(R"("segments": [[1, 0.4, 0.3, 0.6, 0.5, 0.5, 0.7]])") << 1;
        QTest::addRow("pose") << QByteArray(R"("pose": [[1, 0.5, 0.5, 0.2, 0.4, 0.1, 0.1, 2, 0.9, 0.9, 2]])")
                              << 0;
        QTest::addRow("both")
            << QByteArray(
                   R"("boxes": [[1, 0.5, 0.5, 0.2, 0.4]], "segments": [[1, 0.4, 0.3, 0.6, 0.5, 0.5, 0.7]])")
            << 0;
    }

    void readsUltralyticsShapes() {
        QFETCH(QByteArray, annotations);
        Scratch scratch;
        const ReadResult result =
            readLabels(scratch, "pets.ndjson",
                       header + R"({"type": "image", "file": "a.png", "split": "train", "annotations": {)" +
                           annotations + "}}\n" + R"({"type": "image", "file": "b.png", "split": "train"})");
        QCOMPARE(classNames(result.dataset), QStringList({"cat", "dog"}));
        QCOMPARE(linesOf(result, scratch),
                 QStringList({"a.png train: dog 80 30 120 70", "b.png train", "c.png train unlabelled"}));
        QTEST(result.outlines, "outlines");
        QCOMPARE(messages(result.problems), "");
    }

    void anUnknownClassNumberLeavesItsImageInProgress() {
        Scratch scratch;
        const ReadResult result = readLabels(
            scratch, "pets.ndjson",
            header +
                R"({"file": "a.png", "annotations": {"boxes": [[0, 0.5, 0.5, 0.2, 0.4], [2, 0.5, 0.5, 0.1, 0.1]]}})");
        QCOMPARE(linesOf(result, scratch).first(), "a.png train: cat 80 30 120 70");
        QVERIFY(result.dataset.images[0].incomplete);
    }

    void classifiedImagesAreNotEmpty() {
        Scratch scratch;
        const ReadResult result =
            readLabels(scratch, "pets.ndjson",
                       QByteArray(header).replace("detect", "classify") +
                           R"({"file": "a.png", "annotations": {"classification": [0]}})");
        QCOMPARE(linesOf(result, scratch).first(), "a.png train unlabelled");
        VERIFY_CONTAINS(messages(result.problems), "gives no image a box");
    }

    void keepsTheLabelsOfRemoteImages() {
        Scratch scratch;
        const ReadResult result = readPath(scratch.write(
            "pets.ndjson",
            header +
                R"({"file": "a.png", "url": "https://example.invalid/a.png", "width": 200, "height": 100, )"
                R"("split": "val", "annotations": {"boxes": [[0, 0.5, 0.5, 0.2, 0.4]]}})"));
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"val/a.png val: cat 80 30 120 70"});
        VERIFY_CONTAINS(messages(result.problems), "downloads nothing");
    }
};

BOXWRIGHT_TEST_SUITE(JsonLinesTest)
#include "json_lines_test.moc"
