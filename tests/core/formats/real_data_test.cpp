#include "core/formats/coco/coco_results.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// Images in train, val, test and no split, then boxes.
QString countsOf(const Dataset& dataset) {
    const auto images = [&](std::optional<Split> split) {
        return static_cast<int>(std::ranges::count(dataset.images, split, &DatasetImage::split));
    };
    int boxes = 0;
    for (const DatasetImage& image : dataset.images) {
        boxes += static_cast<int>(image.objects.size());
    }
    return QString::asprintf("%d/%d/%d/%d %d", images(Split::Train), images(Split::Val), images(Split::Test),
                             images(std::nullopt), boxes);
}

} // namespace

class RealDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_REAL_DATA() }

    void countsMatch_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("counts");
        QTest::addColumn<int>("problems");
        QTest::addRow("bccd") << "voc" << "205/87/72/0 4886" << 2;
        QTest::addRow("bccd/Annotations") << "voc" << "205/87/72/0 4886" << 2;
        QTest::addRow("aquarium") << "yolo" << "448/127/63/0 4815" << 2;
        QTest::addRow("aquarium/data.yaml") << "yolo" << "448/127/63/0 4815" << 2;
        QTest::addRow("formats/coco-eval") << "coco" << "0/100/0/0 839" << 2;
        QTest::addRow("formats/datumaro/coco_dataset") << "coco" << "1/1/0/0 3" << 0;
        QTest::addRow("formats/datumaro/roboflow_dataset/coco") << "coco" << "2/1/0/0 4" << 0;
        QTest::addRow("formats/datumaro/roboflow_dataset/voc") << "voc" << "2/1/0/0 4" << 0;
        QTest::addRow("formats/datumaro/roboflow_dataset/yolo") << "yolo" << "2/1/0/0 4" << 0;
        QTest::addRow("formats/datumaro/roboflow_dataset/yolo_obb") << "yolo" << "2/1/0/0 4" << 0;
        QTest::addRow("formats/datumaro/voc_dataset/voc_dataset1") << "voc" << "1/0/1/0 2" << 1;
        QTest::addRow("formats/datumaro/voc_dataset/voc_dataset3") << "voc" << "1/0/0/0 1" << 0;
        QTest::addRow("formats/datumaro/yolo_dataset/labels") << "yolo" << "1/1/0/0 4" << 0;
        QTest::addRow("formats/labelformat/object_detection/COCO") << "coco" << "2/0/0/0 16" << 0;
        QTest::addRow("formats/labelformat/object_detection/PascalVOC") << "voc" << "0/0/0/2 16" << 2;
        QTest::addRow("formats/labelformat/object_detection/YOLOv8") << "yolo" << "2/0/0/0 16" << 0;
        QTest::addRow("formats/labelme/bbox_detection") << "voc" << "0/0/0/3 9" << 2;
    }

    void countsMatch() {
        const ReadResult result = readPath(realData(QTest::currentDataTag()));
        QTEST(result.format, "format");
        QTEST(countsOf(result.dataset), "counts");
        QTEST(static_cast<int>(result.problems.size()), "problems");
    }

    void boxesMatch_data() {
        QTest::addColumn<QString>("boxes");
        const QString yolo = "label_2 0 2 4 4; label_4 3 3 5 6";
        const QString voc = "cat 1 2 3 4; person 4 5 6 7";
        QTest::addRow("yolo_dataset/strict") << "train: " + yolo;
        QTest::addRow("yolo_dataset/annotations") << "1.jpg: " + yolo;
        QTest::addRow("kaggle_dataset/relaxed_yolo") << "1.jpg: 2 0 2 4 4; 4 3 3 5 6";
        QTest::addRow("kaggle_dataset/relaxed_voc1") << voc;
        QTest::addRow("kaggle_dataset/relaxed_voc2") << voc;
        QTest::addRow("kaggle_dataset/relaxed_coco") << "train_001.jpg: label_0 2 1 5 2";
        QTest::addRow("voc_dataset/voc_dataset1") << "train: " + voc;
        QTest::addRow("coco_dataset/coco_instances/annotations/instances_val.json")
            << "val/b.jpg val: a 0 0 1 2; b 0 0 1 9 crowd";
        QTest::addRow("roboflow_dataset/yolo/val") << "val: label_0 0 0 1 2; label_1 0 0 9 1";
        QTest::addRow("roboflow_dataset/voc/val") << "val: label_0 0 0 1 2; label_1 0 0 9 1";
    }

    void boxesMatch() {
        QFETCH(QString, boxes);
        const QString folder = realData("formats/datumaro");
        const QString first =
            imageLines(readPath(folder + '/' + QTest::currentDataTag()).dataset, folder).first();
        QVERIFY2(first.endsWith(boxes), qPrintable(first));
    }

    void namesTheBoxesOfZeroArea() {
        const ReadResult result = readPath(realData("bccd"));
        VERIFY_CONTAINS(messages(result.problems), "BloodImage_00338.jpg has zero area");
        VERIFY_CONTAINS(messages(result.problems), "BloodImage_00343.jpg has zero area");
    }

    void oneSceneAgreesAcrossFormats_data() {
        QTest::addColumn<QString>("coco");
        QTest::addColumn<double>("tolerance");
        // The publisher rounded the COCO and VOC boxes to whole pixels.
        QTest::addRow("object_detection/PascalVOC") << "object_detection/COCO" << 0.0;
        QTest::addRow("object_detection/YOLOv8") << "object_detection/COCO" << 2.0;
        QTest::addRow("instance_segmentation/YOLOv8") << "instance_segmentation/COCO/instances.json" << 0.01;
    }

    void oneSceneAgreesAcrossFormats() {
        QFETCH(QString, coco);
        QFETCH(double, tolerance);
        const auto sorted = [](const QString& path) {
            Dataset dataset = readPath(realData("formats/labelformat/" + path)).dataset;
            std::ranges::sort(dataset.images, {}, &DatasetImage::path);
            return dataset;
        };
        const Dataset first = sorted(QTest::currentDataTag());
        const Dataset second = sorted(coco);
        QCOMPARE(first.images.size(), 2);
        for (const auto& [one, other] : std::views::zip(first.images, second.images)) {
            QCOMPARE(one.objects.size(), other.objects.size());
            for (const auto& [actual, expected] : std::views::zip(one.objects, other.objects)) {
                QCOMPARE(first.classes[actual.classIndex].name, second.classes[expected.classIndex].name);
                for (const auto side : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
                    COMPARE_NEAR(actual.box.*side, expected.box.*side, tolerance);
                }
            }
        }
    }

    void readsPublishedResults() {
        const CocoResults results =
            readCocoResults(realData("formats/coco-eval/instances_val2014_fakebbox100_results.json"),
                            readPath(realData("formats/coco-eval")).dataset);
        QCOMPARE(std::ranges::distance(results.detections | std::views::join), 734);
        QCOMPARE(messages(results.problems), "");
    }
};

BOXWRIGHT_TEST_SUITE(RealDataTest)
#include "real_data_test.moc"
