#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

QByteArray image(qint64 id, const QByteArray& name) {
    return R"({"id": )" + QByteArray::number(id) + R"(, "width": 20, "height": 10, "file_name": ")" + name +
           "\"}";
}

QByteArray box(int image, int category) {
    return R"({"bbox": [1, 2, 3, 4], "image_id": )" + QByteArray::number(image) + R"(, "category_id": )" +
           QByteArray::number(category) + '}';
}

QByteArray coco(const QByteArray& images, const QByteArray& annotations) {
    return R"({"categories": [{"id": 0, "name": "cat"}, {"id": 7, "name": "dog"}], "images": [)" + images +
           R"(], "annotations": [)" + annotations + "]}";
}

} // namespace

class CocoReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsIdsCrowdsAndAreas() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.writeImage("empty.png", 20, 10);
        scratch.writeImage("other.png", 20, 10);
        const ReadResult result = readPath(
            scratch.write("labels.json", coco(image(9007199254740993, "a.png") + ',' + image(0, "empty.png"),
                                              R"({"id": 0, "image_id": 9007199254740993, "category_id": 0,
                                    "bbox": [-1, 2, 3.5, 4], "area": 7.25, "iscrowd": 1})")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"a.png: cat -1 2 2.5 6 crowd", "empty.png", "other.png unlabelled"}));
        QCOMPARE(result.dataset.classes, std::vector<DatasetClass>({{"cat", 0}, {"dog", 7}}));
        QCOMPARE(result.dataset.images[0].sourceId, 9007199254740993);
        QCOMPARE(result.dataset.images[1].sourceId, 0);
        QCOMPARE(result.dataset.images[0].objects[0].sourceId, 0);
        QCOMPARE(result.dataset.images[0].objects[0].area(), 7.25);
        QCOMPARE(messages(result.problems), "");
    }

    void readsFilesAsToolsWriteThem() {
        Scratch scratch;
        scratch.writeImage("photos/Größe.PNG", 20, 10);
        const ReadResult result =
            readPath(scratch.write("labels.json", "\xEF\xBB\xBF" + QByteArray(R"({
            "annotations": [
                {"image_id": "img-1", "category_id": 1.0, "bbox": ["4", 6, -3, -4e0], "iscrowd": false},
                {"image_id": "img-1", "category_id": "1", "bbox": [], "segmentation": [[1, 1, 5, 2], [3, 8]]}],
            "categories": [{"id": 0, "name": "cat"}, {"name": "cat", "id": 1}],
            "images": [{"id": "img-1", "file_name": "C:\\old\\photos\\gro\u0308ße.png", "width": "20", "height": 10.0}]
        })")
                                                                       .replace("\n", "\r\n")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList{"photos/Größe.PNG: cat 1 2 4 6; cat 1 1 5 8"});
        QCOMPARE(result.dataset.classes, std::vector<DatasetClass>({{"cat", 1}}));
        QCOMPARE(messages(result.problems), "");
    }

    void boundsRotatedBoxesAndPolygons() {
        Scratch scratch;
        const ReadResult result = readPath(scratch.write("labels.json", coco(image(1, "a.png"), R"(
            {"image_id": 1, "category_id": 0, "bbox": [5, 4, 8, 2], "attributes": {"rotation": 90.0}},
            {"image_id": 1, "category_id": 0, "bbox": [5, 4, 8, 2], "attributes": {"rotation": 0}},
            {"image_id": 1, "category_id": 0, "segmentation": [[1, 7, 6, 2, 4, 9]]})")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList{"a.png: cat 8 1 10 9; cat 5 4 13 6; cat 1 2 6 9"});
        QCOMPARE(result.outlines, 2);
    }

    void reportsBadAnnotationsByLine() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.writeImage("b.png", 20, 10);
        const ReadResult result =
            readPath(scratch.write("labels.json", coco(image(1, "a.png") + ',' + image(2, "b.png"), R"(
                {"id": 1, "image_id": 1, "category_id": 7, "bbox": [1, 2, NaN, 4]},
                {"id": 2, "image_id": 1, "category_id": 5, "bbox": [1, 2, 3, 4]},
                {"id": 3, "image_id": 3, "category_id": 7, "bbox": [1, 2, 3, 4]},
                {"id": 4, "image_id": 2, "category_id": 7, "bbox": [1, 2, 0, 4]},
                {"id": 5, "image_id": 2, "category_id": 7, "bbox": [20, 2, 3, 4]},
                {"id": 6, "image_id": 1, "category_id": 7, "bbox": [1, 2, 3, 4]})")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"a.png: dog 1 2 4 6", "b.png unlabelled"}));
        QCOMPARE(places(result.problems), QStringList({"labels.json:2", "labels.json:3", "labels.json:4",
                                                       "labels.json:5", "labels.json:6"}));
    }

    void anImageWhoseBoxesAreLostIsNotEmpty() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        const ReadResult result = readPath(scratch.write("labels.json", coco(image(1, "a.png"), box(1, 5))));
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png unlabelled"});
    }

    void aSplitWithoutImagesDoesNotTakeAnothers() {
        Scratch scratch;
        scratch.writeImage("train/1.png", 20, 10);
        const QString stranger = scratch.write("instances_test.json", coco(image(1, "1.png"), box(1, 7)));
        scratch.write("instances_train.json", coco(image(1, "1.png"), box(1, 0)));
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"train/1.png train: cat 1 2 4 6"});
        VERIFY_CONTAINS(messages(readPath(stranger).problems), "only image of their name is train/1.png");
    }

    void tellsSplitsWithEqualNamesApart_data() {
        QTest::addColumn<QString>("pointedAt");
        QTest::addRow("root") << "";
        QTest::addRow("annotations") << "annotations";
    }

    void tellsSplitsWithEqualNamesApart() {
        QFETCH(QString, pointedAt);
        Scratch scratch;
        for (const char* name : {"train2017/1.png", "train2017/2.png", "val2017/1.png"}) {
            scratch.writeImage(name, 20, 10);
        }
        const QByteArray images = image(1, "1.png") + ',' + image(2, "2.png");
        scratch.write("annotations/instances_train2017.json", coco(images, box(1, 0)));
        scratch.write("annotations/keypoints_train2017.json", coco(images, box(1, 0)));
        scratch.write("annotations/instances_val2017.json", coco(images, box(1, 7)));
        const ReadResult result = readPath(scratch.path(pointedAt));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"train2017/1.png train: cat 1 2 4 6", "train2017/2.png train",
                              "val2017/1.png val: dog 1 2 4 6", "val2017/2.png val"}));
        QCOMPARE(places(result.problems), QStringList{"instances_val2017.json:1"});
    }

    void keepsAbsentImagesUntilTheirFolderIsNamed() {
        Scratch scratch;
        QByteArrayList images;
        for (int id = 1; id <= 8; ++id) {
            const QByteArray name = QByteArray::number(id) + ".png";
            images << image(id, name);
            scratch.writeImage("far/away/" + name, 20, 10);
        }
        const QString file = scratch.write("set/labels.json", coco(images.join(','), box(8, 0)));
        const ReadResult absent = readPath(file);
        QCOMPARE(absent.dataset.images.size(), 8);
        QCOMPARE(absent.dataset.images.back().size, Size(20, 10));
        QCOMPARE(absent.problems.size(), 1);
        VERIFY_CONTAINS(messages(absent.problems), "8 image");

        const ReadResult found = readPath(file, {}, scratch.path("far"));
        QCOMPARE(imageLines(found.dataset, scratch.path()).last(), "far/away/8.png: cat 1 2 4 6");
        QCOMPARE(messages(found.problems), "");
    }

    void namesASizeThatContradictsTheImage() {
        Scratch scratch;
        scratch.writeImage("a.png", 10, 20);
        const ReadResult result = readPath(scratch.write("labels.json", coco(image(1, "a.png"), box(1, 0))));
        QCOMPARE(result.dataset.images[0].size, Size(10, 20));
        QCOMPARE(result.dataset.images[0].declaredSize, Size(20, 10));
        VERIFY_CONTAINS(messages(result.problems), "20×10 image, but a.png is 10×20");
    }

    void refusesEveryTruncation() {
        Scratch scratch;
        const QByteArray whole = coco(image(1, "a.png"), box(1, 0));
        for (qsizetype length = 0; length < whole.size(); ++length) {
            VERIFY_CONTAINS(failureOf([&] { readPath(scratch.write("cut.json", whole.left(length))); }),
                            "not valid JSON");
        }
    }

    void aFileWithoutAnnotationsLabelsNothing() {
        for (const QByteArray& annotations : {QByteArray(), box(9, 0)}) {
            Scratch scratch;
            scratch.writeImage("a.png", 20, 10);
            const ReadResult result =
                readPath(scratch.write("test.json", coco(image(1, "a.png"), annotations)));
            QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png test unlabelled"});
            VERIFY_CONTAINS(messages(result.problems), "gives no image a box");
        }
    }

    void aListOfImagesHidesNoBoxes() {
        Scratch scratch;
        scratch.writeImage("images/a.png", 20, 10);
        scratch.write("annotations/image_info.json", coco(image(1, "a.png"), {}));
        scratch.write("annotations/instances.json", coco(image(1, "a.png"), box(1, 0)));
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"images/a.png: cat 1 2 4 6"});
        QCOMPARE(messages(result.problems), "");
    }

    void anIgnoredBoxIsACrowd() {
        Scratch scratch;
        const ReadResult result = readPath(scratch.write("labels.json", coco(image(1, "a.png"), R"(
            {"image_id": 1, "category_id": 0, "bbox": [1, 2, 3, 4], "ignore": 1, "iscrowd": 0},
            {"image_id": 1, "category_id": 7, "bbox": [1, 2, 3, 4], "ignore": 0})")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList{"a.png: cat 1 2 4 6 crowd; dog 1 2 4 6"});
    }

    void imagesThatShareAnIdGetNoBoxes() {
        Scratch scratch;
        const QByteArrayList images{image(1, "a.png"), image(1, "b.png"), image(2, "c.png")};
        const ReadResult result =
            readPath(scratch.write("labels.json", coco(images.join(','), box(1, 0) + ',' + box(2, 7))));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"a.png unlabelled", "b.png unlabelled", "c.png: dog 1 2 4 6"}));
        VERIFY_CONTAINS(messages(result.problems), "b.png has the id of a.png");
    }

    void categoriesThatShareAnIdGetNoBoxes() {
        Scratch scratch;
        const QByteArray file = coco(image(1, "a.png"), box(1, 0)).replace(R"("id": 7)", R"("id": 0)");
        QCOMPARE(imageLines(readPath(scratch.write("labels.json", file)).dataset, scratch.path()),
                 QStringList{"a.png unlabelled"});
    }

    void readsCameraTraps() {
        Scratch scratch;
        QByteArrayList images;
        for (int id = 1; id <= 4; ++id) {
            images << image(id, QByteArray::number(id) + ".png");
        }
        const QByteArray file = coco(images.join(','), R"({"image_id": 1, "category_id": 0},
            {"image_id": 2, "category_id": 7, "bbox_relative": [0.1, 0.2, 0.5, 0.5]},
            {"image_id": 3, "category_id": 7})")
                                    .replace("\"cat\"", "\"empty\"");
        const Dataset dataset = readPath(scratch.write("traps.json", file)).dataset;
        QCOMPARE(imageLines(dataset, scratch.path()),
                 QStringList({"1.png", "2.png: dog 2 2 12 7", "3.png unlabelled", "4.png unlabelled"}));
        QCOMPARE(classNames(dataset), QStringList{"dog"});
    }

    void aPolygonStandsInForABoxOfZeros() {
        Scratch scratch;
        const ReadResult result = readPath(scratch.write("labels.json", coco(image(1, "a.png"), R"(
            {"image_id": 1, "category_id": 0, "bbox": [0, 0, 0, 0], "segmentation": [[1, 7, 6, 2, 4, 9]]})")));
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png: cat 1 2 6 9"});
        QCOMPARE(result.outlines, 1);
    }
};

BOXWRIGHT_TEST_SUITE(CocoReaderTest)
#include "coco_reader_test.moc"
