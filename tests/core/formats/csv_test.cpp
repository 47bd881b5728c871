#include "core/formats/csv/csv_row.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

ReadResult readTable(Scratch& scratch, const QByteArray& table) {
    scratch.writeImage("images/a.png", 2000, 50);
    return readPath(scratch.write("boxes.csv", table));
}

const QByteArray header = "filename,class,xmin,ymin,xmax,ymax\n";

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEachSpelling_data() {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char* name, const char* table) {
            QTest::newRow(name) << QByteArray(table);
        };
        add("TensorFlow",
            "filename,width,height,class,xmin,ymin,xmax,ymax\na.png,2000,50,cat,1200.5,20,1900,30");
        add("reordered", "Y Max,X Max,Label,Y Min,X Min,Image\n30,1900,cat,20,1200.5,a.png");
        add("from zero", "image,x0,y0,x1,y1,label\na.png,1200.5,20,1900,30,cat");
        add("size", "image_id,x,y,width,height,category\na,1200.5,20,699.5,10,cat");
        add("both sizes", "image_id,width,height,x,y,w,h,name\na,2000,50,1200.5,20,699.5,10,cat");
        add("Make Sense",
            "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\n"
            "cat,1200.5,20,699.5,10,a.png,2000,50");
        add("centre", "file,x_centre,y_centre,w,h,class\na.png,1550.25,25,699.5,10,cat");
        add("shares", "ImageID,LabelName,XMin,XMax,YMin,YMax\na,cat,0.60025,0.95,0.4,0.6");
        add("corners", "image,x1,y1,x2,y2,x3,y3,x4,y4,class\na.png,1200.5,25,1500,20,1900,25,1600,30,cat");
        add("one column", "image,class,bbox_xywh\na.png,cat,\"[1200.5, 20, 699.5, 10]\"");
        add("data frame",
            ",image,class,xmin,ymin,xmax,ymax\n0,a.png,cat,1200.5,20.0,1.9e3,30.0\n1,a.png,,NaN,,,");
        add("tabs", "image\tclass\txmin\tymin\txmax\tymax\na.png\tcat\t1200.5\t20\t1900\t30\n\t\t\t\t\t");
        add("German",
            "sep=;\nMy boxes;;\nimage;class;xmin;ymin;xmax;ymax\n\"a.png\"; \"cat\" ;1200,5;20;1900;30");
        add("thousands", "image;class;xmin;ymin;xmax;ymax\na.png;cat;1.200,5;20;1.900;30");
        add("footer",
            "image,class,xmin,ymin,xmax,ymax\na.png,cat,1200.5,20,1900,30\nTotal,,1200.5,20,1900,30\nA note");
        add("SKU-110K", "a.png,1200.5,20,1900,30,cat,2000,50");
        add("TensorFlow without a header", "a.png,2000,50,cat,1200.5,20,1900,30");
        add("RetinaNet", "a.png,1200.5,20,1900,30,cat\na.png,,,,,");
    }

    void readsEachSpelling() {
        QFETCH(QByteArray, table);
        Scratch scratch;
        const ReadResult result = readTable(scratch, table);
        QCOMPARE(imageLines(result.dataset, scratch.path("images")),
                 QStringList{"a.png: cat 1200.5 20 1900 30"});
        QCOMPARE(result.problems.size(), table.startsWith("a.png") ? 1 : 0);
    }

    void readsQuotesAsRfc4180Does() {
        Scratch scratch;
        const ReadResult result =
            readTable(scratch, header + "a.png,\"two\r\nlines, \"\"quoted\"\"\\\",1,2,3,4\na.png,5\" "
                                        "nail,1,2,3,4\na.png,cat,x,2,3,4");
        QCOMPARE(classNames(result.dataset), QStringList({"two\nlines, \"quoted\"\\", "5\" nail"}));
        QCOMPARE(places(result.problems), QStringList{"boxes.csv:5"});
    }

    void namesABadRow_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::addRow("open quote") << QByteArray("a.png,\"cat,1,2,3,4") << "quote";
        QTest::addRow("bare decimal comma") << QByteArray("a.png,cat,1,5,2,3,4") << "more cells";
        QTest::addRow("short") << QByteArray("a.png,cat,1,2") << "“” is not a number";
        QTest::addRow("thousands or not")
            << QByteArray("a.png,cat,1,2,\"1,234\",4") << "decimals or thousands";
        QTest::addRow("no image") << QByteArray(",cat,1,2,3,4") << "names no image";
        QTest::addRow("no class") << QByteArray("a.png,,1,2,3,4") << "has no class";
    }

    void namesABadRow() {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        Scratch scratch;
        const ReadResult result = readTable(scratch, header + row + "\na.png,dog,1,2,3,4");
        QCOMPARE(imageLines(result.dataset, scratch.path("images")), QStringList{"a.png: dog 1 2 3 4"});
        QCOMPARE(places(result.problems), QStringList{"boxes.csv:2"});
        VERIFY_CONTAINS(messages(result.problems), cause);
    }

    void anImageWhoseOnlyRowIsBadIsNotEmpty() {
        Scratch scratch;
        QCOMPARE(imageLines(readTable(scratch, header + "a.png,cat,x,2,3,4").dataset, scratch.path("images")),
                 QStringList{"a.png unlabelled"});
    }

    void tellsCornersFromSizesOnlyByEvidence() {
        Scratch scratch;
        const auto boxes = [&](const QByteArray& numbers) {
            const Dataset dataset = readTable(scratch, "image,bbox\na.png,\"" + numbers + '"').dataset;
            return imageLines(dataset, scratch.path("images")).first();
        };
        QCOMPARE(boxes("[30, 20, 10, 5]"), "a.png: object 30 20 40 25");
        QCOMPARE(boxes("[30, 20, 40, 45]"), "a.png: object 30 20 40 45");
        for (const char* ambiguous : {"[1, 2, 30, 40]", "[0.5, 0.5, 0.2, 0.2]"}) {
            VERIFY_CONTAINS(failureOf([&] { boxes(ambiguous); }),
                            "boxes.csv: The file was left out, because its numbers may be ");
        }
    }

    void takesRisingNumbersForCornersUnlessTheyFillTheImageAsSizes() {
        Scratch scratch;
        const auto table = [](const QByteArray& numbers) {
            return QByteArray("a.png,cat," + numbers + '\n').repeated(5);
        };
        QCOMPARE(readTable(scratch, table("1,2,30,20")).dataset.images.at(0).objects.at(0).box,
                 Box(1, 2, 30, 20));
        VERIFY_CONTAINS(failureOf([&] { readTable(scratch, table("100,2,1800,45")); }), "may be two corners");
    }

    void saysThatNoColumnNamesTheClass() {
        Scratch scratch;
        VERIFY_CONTAINS(messages(readTable(scratch, "image,breed,x,y,w,h\na.png,pug,1,2,3,4").problems),
                        "every box has the class “object”");
    }

    void refusesATableWithoutBoxes() {
        Scratch scratch;
        VERIFY_CONTAINS(failureOf([&] { readTable(scratch, "image,class\na.png,cat"); }),
                        "boxes.csv: The table has no header");
    }

    void writesNoFormulas() {
        QCOMPARE(
            formats::csvRow({"=1+1", "@a", "-a", "+a", " =a", "\ta", "'=a", "-1.5", "'a", "a;=b", "\"", {}}),
            "'=1+1,'@a,'-a,'+a,' =a,\"'\ta\",''=a,-1.5,'a,\"a;=b\",\"\"\"\",\r\n");
    }

    void anImageWithABadRowIsInProgress_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addRow("open quote") << QByteArray("a.png,\"cat,1,2,3,4");
        QTest::addRow("too many cells") << QByteArray("a.png,cat,1,5,2,3,4");
        QTest::addRow("merged cell") << QByteArray(",cat,1,2,3,4");
        QTest::addRow("class without a box") << QByteArray("a.png,dog,,,,");
        QTest::addRow("no number") << QByteArray("a.png,dog,x,2,3,4");
    }

    void anImageWithABadRowIsInProgress() {
        QFETCH(QByteArray, row);
        Scratch scratch;
        const ReadResult result = readTable(scratch, header + "a.png,dog,1,2,3,4\n" + row);
        QCOMPARE(imageLines(result.dataset, scratch.path("images")), QStringList{"a.png: dog 1 2 3 4"});
        QVERIFY(result.dataset.images[0].incomplete);
        QCOMPARE(places(result.problems), QStringList{"boxes.csv:3"});
    }

    void aTableWithoutAHeaderMayHaveATitleAndTrailingSeparators() {
        Scratch scratch;
        const ReadResult result =
            readTable(scratch, "sep=,\nMy boxes,,,,,\na.png,1200,20,1900,30,cat,2000,50,");
        QCOMPARE(imageLines(result.dataset, scratch.path("images")),
                 QStringList{"a.png: cat 1200 20 1900 30"});
        QCOMPARE(places(result.problems), QStringList{"boxes.csv:0"});
    }

    void aPlaceholderMarksAnEmptyImage() {
        for (const char* row : {"b.png,dog,0,0,0,0", "b.png,dog,-1,-1,-1,-1", "b.png,No finding,,,,"}) {
            Scratch scratch;
            scratch.writeImage("images/b.png", 20, 10);
            const ReadResult result = readTable(scratch, header + "a.png,dog,1,2,3,4\n" + row);
            QCOMPARE(imageLines(result.dataset, scratch.path("images")),
                     QStringList({"a.png: dog 1 2 3 4", "b.png"}));
            QCOMPARE(messages(result.problems), "");
        }
    }

    void namesClassCodes_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("codes");
        QTest::addColumn<QString>("names");
        const auto add = [](const char* name, const char* file, const char* content, const char* codes,
                            const char* names) {
            QTest::newRow(name) << file << QByteArray(content) << QByteArray(codes) << names;
        };
        add("Open Images", "class-descriptions.csv", "/m/a,cat\n/m/b,dog\n/m/c,fox", "/m/b /m/a", "dog cat");
        add("one name twice", "class-descriptions.csv", "/m/a,bat\n/m/b,bat", "/m/b /m/a",
            "bat (/m/b) bat (/m/a)");
        add("name first", "classes.csv", "name;id\ncat;0\ndog;1", "1.0 0", "dog cat");
        add("already names", "classes.csv", "b52,0\nf16,1", "f16 b52", "f16 b52");
        add("list from 0", "classes.txt", "cat\ndog\nfox", "1 0", "dog cat");
        add("list from 1", "classes.txt", "cat\ndog\nfox", "3 1", "fox cat");
        add("list from either", "classes.txt", "cat\ndog\nfox", "2 1", "2 1");
    }

    void namesClassCodes() {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, codes);
        Scratch scratch;
        scratch.write(file, content);
        const ReadResult result =
            readTable(scratch, header + "a.png," + codes.replace(" ", ",1,2,3,4\na.png,") + ",5,6,7,8");
        QStringList names;
        for (const Object& object : result.dataset.images.at(0).objects) {
            names << result.dataset.classes.at(object.classIndex).name;
        }
        QTEST(names.join(' '), "names");
        QCOMPARE(messages(result.problems).contains("named by their numbers"), names.first() == u"2");
    }
};

BOXWRIGHT_TEST_SUITE(CsvTest)
#include "csv_test.moc"
