#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// With each image's name alone.
QStringList linesOf(const Dataset& dataset) {
    QStringList lines;
    for (const DatasetImage& image : dataset.images) {
        lines << imageLines({dataset.classes, {image}}, QFileInfo(image.path).path());
    }
    return lines;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_REAL_DATA() }

    // The expected boxes were worked out from the files by the formats' definitions, not with the readers.
    void givesEveryBox_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QStringList>("images");
        QTest::addColumn<int>("outlines");
        QTest::addColumn<int>("problems");
        const auto add = [](const char* path, const QString& format, const QStringList& images, int outlines,
                            int problems) {
            QTest::newRow(path) << format << images << outlines << problems;
        };
        QStringList project;
        for (const QString split : {"test", "train", "val"}) {
            project << "img0.jpg " + split + ": label1 0 2 4 4; label2 1 2 7 8"
                    << "img1.jpg " + split + ": label1 1 2 6 5";
        }
        add("datumaro/cvat_dataset/for_images/export_project", "cvat", project, 6, 3);
        add("datumaro/cvat_dataset/for_images/export_task", "cvat",
            {"img0.jpg train: label1 0 2 4 4", "img1.jpg train unlabelled"}, 0, 3);
        add("datumaro/cvat_dataset/for_video", "cvat",
            {"frame_000010.png: II 3 4 10 5", "frame_000013.png: II 3.5 2 15.9 13.88", "frame_000016.png"}, 1,
            1);

        const QStringList pets{"1.jpg: dog 0 1 1 2; cat 1 2 3 3", "2.jpg: cat 0 0 1 1",
                               "3.jpg: dog 0 2 2 4; dog 0 0 1 1; cat 1 1 2 2"};
        add("datumaro/kaggle_dataset/image_csv_det", "csv", pets, 0, 1);
        add("datumaro/kaggle_dataset/image_csv_det/ann.csv", "csv", pets, 0, 0);
        add("datumaro/kaggle_dataset/image_csv_det/ann2.csv", "csv", pets, 0, 0);
        add("datumaro/kaggle_dataset/image_csv_det/ann3.csv", "csv", pets, 0, 1);
        add("datumaro/kaggle_dataset/image_txt_det", "csv", pets, 0, 6);
        add("datumaro/kaggle_dataset/image_txt_det/ann.txt", "csv", pets, 0, 1);
        add("datumaro/kaggle_dataset/image_txt_det/ann_single_obj.txt", "csv",
            QStringList(pets).replaceInStrings("dog", "object").replaceInStrings("cat", "object"), 0, 2);

        // Its makers copied corners from the COCO sample, where CreateML has centres.
        add("datumaro/roboflow_dataset/createml", "createml",
            {"train_001.jpg train: label_0 2 1 5 2", "train_002.jpg train: label_1 0 0 2 4",
             "val_001.jpg val: label_0 0 0 1 2; label_1 0 0 9 1"},
            0, 1);
        add("datumaro/roboflow_dataset/yolo_obb", "yolo",
            {"train_001.jpg train: label_0 0 0 2 2", "train_002.jpg train: label_1 1 1 5 5",
             "val_001.jpg val: label_0 0 0 1 1; label_1 1 2 10 5"},
            4, 0);
        for (const QString format : {"coco", "voc", "yolo"}) {
            add(qPrintable("datumaro/roboflow_dataset/" + format), format,
                {"train_001.jpg train: label_0 2 1 5 2", "train_002.jpg train: label_1 0 0 2 4",
                 "val_001.jpg val: label_0 0 0 1 2; label_1 0 0 9 1" +
                     QString(format == "coco" ? " crowd" : "")},
                0, 0);
        }

        add("label-studio/test_export_yolo/data.json", "label-studio",
            {"image1: parasites 1040.44 1978.87 1157.74 2111.48; white 1618.15 1760.49 1724.79 1890.31",
             "image2: white 550.82 1392.35 642.62 1473.95; white 1728.96 1040.44 1800.36 1162.84"},
            0, 3);
        add("label-studio/test_export_yolo/data_polygons.json", "label-studio",
            {"image2: Airplane 384 63.37 578.94 356.76"}, 1, 1);
        add("label-studio/test_export_json_min", "label-studio",
            {"example1.jpeg: Document Title 249.17 386.7 509.66 532.31"}, 0, 3);

        add("labelme/bbox_detection/data_annotated", "labelme",
            {"2011_000003.jpg: person 191 107.37 313 329.37; person 365 83 500 333",
             "2011_000006.jpg: person 91 107 240 330; person 178 110 298 282; person 254.38 115.38 369.38 "
             "292.38; person 395 81 447 117",
             "2011_000025.jpg: bus 84 20.38 435 373.38; bus 1 99 107 282; car 409 167 500 266"},
            0, 0);
        add("labelme/primitives", "labelme",
            {"primitives.jpg: rectangle 32 35 132 135; circle 144.2 33.2 245.8 134.8; rectangle 391 33 542 "
             "135; "
             "polygon 45 318 198 406; line 160 178 188 224; line_strip 402.54 181.46 544.54 275.46; octagon "
             "417 305 517 405"},
            5, 1);
        add("labelme/tutorial", "labelme",
            {"apc2016_obj3.jpg: shelf 7.94 80.76 1181.94 733.76; highland_6539_self_stick_notes 390.95 "
             "512.98 777.22 721.47; "
             "mead_index_cards 410.56 394.68 733.43 528.01; kong_air_dog_squeakair_tennis_ball 343.24 234.55 "
             "727.55 365.92"},
            4, 0);
    }

    void givesEveryBox() {
        const ReadResult result = readPath(realData(QString("formats/") + QTest::currentDataTag()));
        QTEST(result.format, "format");
        QTEST(linesOf(result.dataset), "images");
        QTEST(result.outlines, "outlines");
        QTEST(static_cast<int>(result.problems.size()), "problems");
    }

    void boundsLabelStudiosRotatedBoxes() {
        const ReadResult result = readPath(realData("formats/label-studio/test_export_yolo/data_obb.json"));
        const QStringList lines = linesOf(result.dataset);
        QCOMPARE(result.dataset.images.at(0).objects.size(), 23);
        VERIFY_CONTAINS(
            lines[0], "image1: Butterfly 62.91 551.31 192.47 664.16; Butterfly 196.65 582.14 258.01 650.02;");
        QVERIFY(lines[0].endsWith("Butterfly 432.62 195.92 515.9 253.22"));
        QCOMPARE(lines.mid(1), QStringList({"image2: Butterfly 24.66 252.8 381.84 516.2",
                                            "image3: butterfly 36.68 243.1 385.66 455.29"}));
    }

    void takesTheBoxOfARunLengthMask() {
        const Dataset dataset =
            readPath(
                realData("formats/labelformat/instance_segmentation/COCO/instances_with_binary_mask.json"))
                .dataset;
        QCOMPARE(linesOf(dataset), QStringList({"000000109005.jpg: elephant 263.79 159.96 385.54 250.7",
                                                "000000036086.jpg: sports ball 110.18 481.63 164.52 534.3; "
                                                "person 218.61 81.98 422.83 540.76",
                                                "000000374545.jpg: person 12 524 393 557 crowd"}));
    }

    void readsVocWithoutImagesOrSizesOnceImagesAreGiven() {
        const QString folder = realData("formats/datumaro/voc_dataset/voc_dataset2");
        VERIFY_CONTAINS(failureOf([&] { readPath(folder); }), "is missing and its size unknown");
        Scratch scratch;
        for (const QString stem : {"@", "a", "b", "c", "d"}) {
            scratch.writeImage(stem + ".jpg", 20, 10);
        }
        QCOMPARE(
            linesOf(readPath(folder, {}, scratch.path()).dataset),
            QStringList({"@.jpg train", "a.jpg train: background 1 2 4 6", "b.jpg train: aeroplane 2 2 7 6",
                         "c.jpg train: bicycle 3 1 11 6", "d.jpg train: bird 4 4 8 8"}));
    }
};

BOXWRIGHT_TEST_SUITE(SamplesTest)
#include "samples_test.moc"
