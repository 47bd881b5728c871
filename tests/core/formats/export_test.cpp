#include "core/base/error.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>

using namespace boxwright;
using namespace boxwright::test;

namespace {

void addFormats() {
    QTest::addColumn<QString>("format");
    for (const QString& format : writableFormats()) {
        QTest::newRow(qPrintable(format)) << format;
    }
}

/// Holds everything that one format or another cannot carry.
Dataset awkwardDataset(Scratch& scratch) {
    const DatasetObject crowd{{.box = {-10, 2, 15, 6}, .crowd = true, .sourceArea = 7}, 0};
    const DatasetObject difficult{{.box = {1, 1, 3, 3}, .difficult = true}};
    return {.classes = {{"no", 18}},
            .images = {{.path = scratch.writeImage("a.png", 20, 10),
                        .size = {20, 10},
                        .split = Split::Train,
                        .sourceId = 0,
                        .objects = {crowd, difficult}},
                       {.path = scratch.path("gone.png"), .size = {20, 10}, .split = Split::Train}}};
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cocoKeepsIdsAndListsAbsentImages() {
        Scratch scratch;
        const WriteResult result =
            writeDataset(awkwardDataset(scratch), {.folder = scratch.path("out"), .format = "coco"});
        QCOMPARE(result.images, 2);
        QCOMPARE(places(result.problems), QStringList({"out:0", "gone.png:0"}));
        const QJsonDocument file =
            QJsonDocument::fromJson(readFile(scratch.path("out/annotations/instances_train.json")));
        QCOMPARE(file["images"][1]["file_name"], "gone.png");
        QCOMPARE(file["annotations"][0], QJsonValue::fromJson(R"({"id": 1, "image_id": 0, "category_id": 18,
            "bbox": [-10, 2, 25, 4], "area": 7, "iscrowd": 1, "segmentation": []})"));
        QCOMPARE(file["annotations"][1]["area"], 4);
        QVERIFY(QFile::exists(scratch.path("out/train/a.png")));
    }

    void cocoHasNoCategoryZero() {
        Scratch scratch;
        Dataset dataset = awkwardDataset(scratch);
        dataset.classes = {{"cat", 0}, {"dog", 1}};
        writeDataset(dataset, {.folder = scratch.path("out"), .format = "coco"});
        const QJsonDocument file =
            QJsonDocument::fromJson(readFile(scratch.path("out/annotations/instances_train.json")));
        QCOMPARE(file["categories"][0]["id"], 2);
        QCOMPARE(file["categories"][1]["id"], 1);
        QCOMPARE(file["annotations"][0]["category_id"], 2);
    }

    void yoloStaysWithinWhatUltralyticsTakes() {
        Scratch scratch;
        const WriteResult result =
            writeDataset(awkwardDataset(scratch), {.folder = scratch.path("out"), .format = "yolo"});
        QCOMPARE(result.images, 1);
        QCOMPARE(readFile(scratch.path("out/data.yaml")),
                 "train: images/train\nval: images/train\nnc: 1\nnames:\n  0: \"no\"\n");
        QCOMPARE(readFile(scratch.path("out/labels/train/a.txt")),
                 "0 0.375000000 0.400000000 0.750000000 0.400000000\n"
                 "0 0.100000000 0.200000000 0.100000000 0.200000000\n");
        for (const char* loss : {"no validation", "cut to it", "crowd", "difficult", "area", "not copied"}) {
            VERIFY_CONTAINS(messages(result.problems), loss);
        }
    }

    void vocMarksCrowdsDifficult() {
        Scratch scratch;
        writeDataset(awkwardDataset(scratch), {.folder = scratch.path("out"), .format = "voc"});
        QCOMPARE(
            imageLines(readPath(scratch.path("out")).dataset, scratch.path("out/JPEGImages")),
            QStringList({"a.png train: no -10 2 15 6 difficult; no 1 1 3 3 difficult", "gone.png train"}));
    }

    void writesWhatTheReceivingToolReads_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("part");
        QTest::addRow("cvat")
            << "annotations.xml"
            << QByteArray(
                   R"(<image id="0" name="a.png" subset="train" task_id="1" width="20" height="10"> )"
                   R"(<box label="no" source="manual" occluded="0" xtl="-10" ytl="2" xbr="15" ybr="6")");
        QTest::addRow("labelme")
            << "train/a.json"
            << QByteArray(R"("points":[[-10,2],[15,6]],"group_id":null,"shape_type":"rectangle")");
        QTest::addRow("label-studio")
            << "tasks.json" << QByteArray(R"({"x":-50,"y":20,"width":125,"height":40,"rotation":0,)");
        QTest::addRow("createml") << "train/annotations.json"
                                  << QByteArray(R"("coordinates":{"x":2.5,"y":4,"width":25,"height":4})");
        QTest::addRow("csv") << "annotations.csv"
                             << QByteArray("images/train/a.png,20,10,no,-10,2,15,6,train,1,0");
    }

    void writesWhatTheReceivingToolReads() {
        QFETCH(QString, file);
        QFETCH(QByteArray, part);
        Scratch scratch;
        const QString format = QTest::currentDataTag();
        const WriteResult result =
            writeDataset(awkwardDataset(scratch), {.folder = scratch.path("out"), .format = format});
        VERIFY_CONTAINS(readFile(scratch.path("out/" + file)).simplified(), part);
        QCOMPARE(result.images, format == "createml" ? 1 : 2);
        for (const char* loss : {"area", "not copied"}) {
            VERIFY_CONTAINS(messages(result.problems), loss);
        }
    }

    void writesUprightCopies() {
        Scratch scratch;
        const Dataset dataset = awkwardDataset(scratch);
        const QByteArray original = readFile(scratch.path("a.png"));
        WriteOptions options{.folder = scratch.path("out"), .format = "coco"};
        options.upright = [](const QString&) -> std::optional<QByteArray> {
            throw Error(ErrorCode::ImageBroken);
        };
        QVERIFY_THROWS_EXCEPTION(Error, writeDataset(dataset, options));
        QVERIFY(!QFile::exists(options.folder));

        options.upright = [](const QString& path) {
            return "upright " + QFileInfo(path).fileName().toUtf8();
        };
        VERIFY_CONTAINS(messages(writeDataset(dataset, options).problems), "1 image(s) were saved upright");
        QCOMPARE(readFile(scratch.path("out/train/a.png")), "upright a.png");
        QCOMPARE(readFile(scratch.path("a.png")), original);
    }

    void refusesAFolderInUse() {
        Scratch scratch;
        const Dataset dataset = awkwardDataset(scratch);
        const QString hidden = scratch.write("out/.keep", "mine");
        for (const QString& target : {scratch.path("out"), hidden}) {
            VERIFY_CONTAINS(failureOf([&] { writeDataset(dataset, {.folder = target, .format = "coco"}); }),
                            "not an empty folder");
        }
        QCOMPARE(readFile(hidden), "mine");
        VERIFY_CONTAINS(
            failureOf([&] { writeDataset(dataset, {.folder = scratch.path("b"), .format = "images"}); }),
            "unknown");
    }

    void anExportAppearsWholeAndSweepsWhatAKilledOneLeft() {
        for (const bool exists : {false, true}) {
            Scratch scratch;
            const QString leftover = scratch.write(exists ? "out/.out.partial/x" : ".out.partial/x", "half");
            const QString out = scratch.path("out");
            QList<QStringList> seen;
            const auto look = [&](int, int) {
                seen << QDir(out).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
            };
            writeDataset(awkwardDataset(scratch), {.folder = out, .format = "coco", .progress = look});
            QCOMPARE(seen, QList<QStringList>(2));
            QCOMPARE(QDir(out).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList({"annotations", "train"}));
            QVERIFY(!QFile::exists(leftover));
        }
    }

    void aStoppedExportLeavesNothing_data() { addFormats(); }

    void aStoppedExportLeavesNothing() {
        QFETCH(QString, format);
        Scratch scratch;
        std::stop_source stop;
        const WriteOptions options{.folder = scratch.path("new/out"),
                                   .format = format,
                                   .stop = stop.get_token(),
                                   .progress = [&](int, int) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeDataset(awkwardDataset(scratch), options));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"a.png"});
    }
};

BOXWRIGHT_TEST_SUITE(ExportTest)
#include "export_test.moc"
