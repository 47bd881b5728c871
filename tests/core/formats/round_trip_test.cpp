#include "core/base/random.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr int minWidth = 20;

/// Each image's width tells its index, whatever it is renamed to.
Dataset randomDataset(Scratch& scratch, std::uint64_t seed) {
    static const QStringList classes{"cat",  "no",  "1",  "a \"b\": #c\\", "<R&D>",  "猫 %1", "~",
                                     "=1+1", "'@a", "-5", "a,b;c",         "images", "NaN"};
    static const QStringList files{"a.png",           "A.png",           "a.bmp",         "a_2.png",
                                   "classes.png",     "train.png",       "#1 .png",       "..\\..\\b.png",
                                   ".c.png",          "größe %2.PNG",    "d.e.png.png",   "0 1 2 3 4.png",
                                   "=a+b&c,'%20.png", "annotations.png", "0123abcd-a.png"};
    Random random{seed};
    Dataset dataset;
    for (const int index : random.permutation(classes.size())) {
        dataset.classes.push_back({classes[index]});
    }
    dataset.classes.resize(1 + random.index(classes.size()));
    dataset.images.resize(1 + random.index(12));
    for (int index = 0; DatasetImage& image : dataset.images) {
        image.size = {minWidth + index, 10 + random.index(30)};
        image.path = scratch.writeImage(QString::number(index++) + '/' + files[random.index(files.size())],
                                        image.size.width, image.size.height);
        image.split = allSplits.at(random.index(allSplits.size()));
        image.objects.resize(random.index(4));
        for (DatasetObject& object : image.objects) {
            const auto [width, height] = image.size;
            // One corner may lie well outside the image.
            object.box =
                Box::spanning(random.uniform(0, width), random.uniform(0, height),
                              random.uniform(-width, 2 * width), random.uniform(-height, 2 * height));
            object.classIndex = random.index(dataset.classes.size());
            object.crowd = random.index(5) == 0;
            object.difficult = random.index(5) == 0;
        }
    }
    return dataset;
}

/// What the manual says that a format keeps of an object.
Object carried(const QString& format, Object object, Size size) {
    const bool keepsBothFlags = format == "cvat" || format == "labelme" || format == "csv";
    object.difficult = format == "voc" ? object.isIgnoreRegion() : object.difficult && keepsBothFlags;
    object.crowd = object.crowd && (keepsBothFlags || format == "coco");
    const Box box = object.box;
    if (format == "yolo" &&
        (box.centreX() < 0 || box.centreX() > size.width || box.width() > size.width || box.centreY() < 0 ||
         box.centreY() > size.height || box.height() > size.height)) {
        object.box = intersection(box, Box::covering(size));
    }
    return object;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBackWhatWasWritten_data() {
        QTest::addColumn<QString>("format");
        for (const QString& format : writableFormats()) {
            QTest::newRow(qPrintable(format)) << format;
        }
    }

    void readsBackWhatWasWritten() {
        QFETCH(QString, format);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Scratch scratch;
            const Dataset written = randomDataset(scratch, seed);
            const WriteResult result =
                writeDataset(written, {.folder = scratch.path("out"), .format = format});
            const ReadResult read = readPath(scratch.path("out"));
            QCOMPARE(read.format, format);
            // Only YOLO's stand-in for a missing validation split is worth a word.
            if (!messages(result.problems).contains("no validation images")) {
                QCOMPARE(messages(read.problems), "");
            }
            QCOMPARE(classNames(read.dataset), classNames(written));
            QCOMPARE(read.dataset.images.size(), written.images.size());
            QCOMPARE(result.images, std::ssize(written.images));
            int boxes = 0;
            for (const DatasetImage& after : read.dataset.images) {
                const DatasetImage& before = written.images.at(after.size.width - minWidth);
                QVERIFY(after.path.startsWith(scratch.path("out/")));
                QCOMPARE(readFile(after.path), readFile(before.path));
                QCOMPARE(after.split, before.split);
                QVERIFY(after.labelled);
                QCOMPARE(after.objects.size(), before.objects.size());
                for (const auto& [actual, original] : std::views::zip(after.objects, before.objects)) {
                    const Object expected = carried(format, original, before.size);
                    QCOMPARE(actual.classIndex, expected.classIndex);
                    QCOMPARE(actual.crowd, expected.crowd);
                    QCOMPARE(actual.difficult, expected.difficult);
                    for (const auto side : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
                        COMPARE_NEAR(actual.box.*side, expected.box.*side, 1e-6);
                    }
                    QVERIFY(!original.crowd || actual.crowd ||
                            messages(result.problems).contains("crowd flag"));
                    QVERIFY(!original.difficult || actual.difficult ||
                            messages(result.problems).contains("difficult flag"));
                    QVERIFY(expected.box == original.box || messages(result.problems).contains("cut to it"));
                    ++boxes;
                }
            }
            QCOMPARE(result.boxes, boxes);
        }
    }
};

BOXWRIGHT_TEST_SUITE(RoundTripTest)
#include "round_trip_test.moc"
