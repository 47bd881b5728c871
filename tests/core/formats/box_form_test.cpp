#include "core/base/random.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr Size imageSize{200, 100};

/// Two lie in opposite corners of the image.
const std::vector<Box> spread{{0, 0, 40, 20},    {160, 80, 200, 100}, {4, 70, 34, 98},   {170, 2, 198, 30},
                              {80, 40, 110, 60}, {2, 30, 50, 50},     {150, 44, 196, 70}};

QByteArray numbers(const Box& box, const QString& form, bool inShares = false) {
    const Box b = inShares ? rescaled(box, imageSize, {1, 1}) : box;
    const std::array all = form == u"corners"  ? std::array{b.left, b.top, b.right, b.bottom}
                           : form == u"corner" ? std::array{b.left, b.top, b.width(), b.height()}
                                               : std::array{b.centreX(), b.centreY(), b.width(), b.height()};
    return QString::asprintf("%.9f,%.9f,%.9f,%.9f", all[0], all[1], all[2], all[3]).toUtf8();
}

/// Writes the image `stem`.png and a label file for it, in which every box is a "cat".
QString writeLabels(Scratch& scratch, const QString& format, const std::vector<Box>& boxes,
                    const QString& form, bool inShares = false, const QByteArray& stem = "a") {
    scratch.writeImage(stem + ".png", imageSize.width, imageSize.height);
    QByteArrayList rows;
    for (const Box& box : boxes) {
        const QByteArray four = numbers(box, form, inShares);
        const QByteArrayList each = four.split(',');
        if (format == u"coco" || format == u"jsonl") {
            rows << R"({"image_id": 1, "category_id": 1, "label": "cat", "area": 0.5, "bbox": [)" + four +
                        "]}";
        } else if (format == u"createml") {
            rows << R"({"label": "cat", "coordinates": {"x": )" + each[0] + R"(, "y": )" + each[1] +
                        R"(, "width": )" + each[2] + R"(, "height": )" + each[3] + "}}";
        } else {
            rows << stem + ".png,cat," + four;
        }
    }
    const QByteArray name = '"' + stem + ".png\"";
    if (format == u"coco") {
        return scratch.write(
            stem + ".json",
            R"({"categories": [{"id": 1, "name": "cat"}], "images": [{"id": 1, "file_name": )" + name +
                R"(}], "annotations": [)" + rows.join(',') + "]}");
    }
    if (format == u"createml") {
        return scratch.write(stem + ".json",
                             R"([{"image": )" + name + R"(, "annotations": [)" + rows.join(',') + "]}]");
    }
    if (format == u"jsonl") {
        return scratch.write(stem + ".jsonl",
                             R"({"file_name": )" + name + R"(, "objects": [)" + rows.join(',') + "]}");
    }
    return scratch.write(stem + ".csv",
                         (format == u"csv" ? "filename,class,x,y,w,h\n" : "") + rows.join('\n'));
}

bool holds(const DatasetImage& image, const std::vector<Box>& boxes) {
    return std::ranges::equal(image.objects, boxes, [](const Object& object, const Box& box) {
        return iou(object.box, box) > 0.9999;
    });
}

} // namespace

class BoxFormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTheFormThatFits_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("form");
        QTest::addColumn<bool>("inShares");
        for (const char* format : {"coco", "createml", "csv", "headerless", "jsonl"}) {
            for (const char* form : {"corners", "corner", "centre"}) {
                QTest::addRow("%s, %s", format, form) << format << form << false;
                QTest::addRow("%s, %s, shares", format, form) << format << form << true;
            }
        }
    }

    void readsTheFormThatFits() {
        QFETCH(QString, format);
        QFETCH(QString, form);
        QFETCH(bool, inShares);
        Scratch scratch;
        const ReadResult result = readPath(writeLabels(scratch, format, spread, form, inShares));
        const DatasetImage& image = result.dataset.images.at(0);
        QVERIFY2(holds(image, spread), qPrintable(imageLines(result.dataset, scratch.path()).join('\n')));
        QVERIFY(image.isDone());
        const bool isUsual =
            format != u"headerless" && form == (format == u"createml" ? u"centre" : u"corner");
        QCOMPARE(result.problems.size(), isUsual ? 0 : 1);
        // COCO's area is in the same wrong form or unit.
        QCOMPARE(image.objects[0].sourceArea.has_value(), format == u"coco" && isUsual && !inShares);
    }

    void refusesWhatTheImagesDoNotDecide() {
        Scratch scratch;
        const auto failure = [&](const Box& box, bool inShares) {
            return failureOf([&] { readPath(writeLabels(scratch, "csv", {box}, "centre", inShares)); });
        };
        const QString reason =
            "a.csv: The file was left out, because its numbers may be a corner and a size or a centre";
        VERIFY_CONTAINS(failure({80, 40, 110, 60}, true), reason);
        VERIFY_CONTAINS(failure({160, 40, 200, 60}, false), reason);
    }

    void refusesCentresOfWhichSomeOverhang() {
        Scratch scratch;
        std::vector<Box> boxes(8, {160, 80, 200, 100});
        boxes.push_back({-20, 10, 30, 30});
        VERIFY_CONTAINS(failureOf([&] { readPath(writeLabels(scratch, "csv", boxes, "centre")); }),
                        "or a centre and a size");
    }

    void aSmallFileFollowsALargeOne() {
        const std::vector<Box> middle{{80, 40, 110, 60}};
        for (const char* format : {"coco", "csv", "jsonl"}) {
            Scratch scratch;
            writeLabels(scratch, format, middle, "centre", false, "a");
            writeLabels(scratch, format, spread, "centre", false, "b");
            writeLabels(scratch, format, {{0, 0, 30, 20}}, "corner", false, "c");
            const Dataset dataset = readPath(scratch.path()).dataset;
            QVERIFY2(holds(dataset.images.at(0), middle), format);
            QVERIFY2(holds(dataset.images.at(2), {{0, 0, 30, 20}}), format);
        }
    }

    void boxesThatPassOneEdgeDoNotOverruleTheFormat() {
        Scratch scratch;
        const std::vector<Box> people{{50, 60, 70, 110}, {90, 70, 110, 120}, {130, 50, 150, 115}};
        const ReadResult result = readPath(writeLabels(scratch, "coco", people, "corner"));
        QVERIFY(holds(result.dataset.images.at(0), people));
        VERIFY_CONTAINS(messages(result.problems), "as the format defines them");
    }

    void aShareAmongPixelsIsNoSpeck() {
        Scratch scratch;
        const std::vector<Box> boxes{{10, 10, 30, 30}, {0.25, 0.25, 0.5, 0.5}, {50, 10, 70, 30}};
        const ReadResult result = readPath(writeLabels(scratch, "coco", boxes, "corner"));
        QVERIFY(holds(result.dataset.images.at(0), {boxes[0], boxes[2]}));
        QVERIFY(result.dataset.images[0].incomplete);
        VERIFY_CONTAINS(messages(result.problems), "mixes pixels with shares");
    }

    void soundFilesKeepTheirForm() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random{seed};
            std::vector<Box> boxes(1 + random.index(40));
            for (Box& box : boxes) {
                // Some stick out of the image.
                box = Box::fromCentre(random.uniform(5, 195), random.uniform(5, 95), random.uniform(4, 40),
                                      random.uniform(4, 30));
            }
            Scratch scratch;
            const QString file = seed % 2 == 0 ? writeLabels(scratch, "coco", boxes, "corner")
                                               : writeLabels(scratch, "createml", boxes, "centre");
            QVERIFY2(holds(readPath(file).dataset.images.at(0), boxes), qPrintable(QString::number(seed)));
        }
    }
};

BOXWRIGHT_TEST_SUITE(BoxFormTest)
#include "box_form_test.moc"
