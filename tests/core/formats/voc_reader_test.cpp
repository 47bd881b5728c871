#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

QByteArray annotation(const QByteArray& imageName, const QByteArray& objects) {
    return "<annotation><filename>" + imageName +
           "</filename><size><width>20</width><height>10</height></size>" + objects + "</annotation>";
}

/// On a line of its own.
QByteArray object(const QByteArray& name, const QByteArray& left) {
    return "\n<object><name>" + name + "</name><bndbox><xmin>" + left +
           "</xmin><ymin>2</ymin><xmax>5</xmax><ymax>6</ymax></bndbox></object>";
}

} // namespace

class VocReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsObjectsButNotTheirParts() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.write("a.xml", annotation("a.png", R"(
            <object><part><name>head</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>2</xmax><ymax>2</ymax></bndbox></part>
              <difficult>1</difficult><name> R&amp;D </name>
              <bndbox><ymax>2</ymax><xmax>1.5</xmax><ymin> 1.2e1 </ymin><xmin>9</xmin></bndbox></object>)"));
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(result.format, "voc");
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.png: R&D 1.5 2 9 12 difficult"});
        QCOMPARE(messages(result.problems), "");
    }

    void boundsRotatedBoxesAndPolygons() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        const ReadResult result = readPath(scratch.write("a.xml", annotation("a.png", R"(
            <object><name>a</name><robndbox><cx>9</cx><cy>5</cy><w>8</w><h>2</h><angle>1.5707963</angle></robndbox></object>
            <object><name>b</name><polygon><x1>1</x1><y1>7</y1><x2>6</x2><y2>2</y2><x3>4</x3><y3>9</y3></polygon></object>
            <object><name>c</name><bndbox><xmin>5</xmin><ymin>4</ymin><xmax>13</xmax><ymax>6</ymax></bndbox>
              <attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes></object>)")));
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList{"a.png: a 8 1 10 9; b 1 2 6 9; c 8 1 10 9"});
        QCOMPARE(result.outlines, 3);
    }

    void takesSplitsFromTheMainLists() {
        Scratch scratch;
        for (const QByteArray stem : {"a", "b", "c d", "e", "f"}) {
            scratch.writeImage("JPEGImages/" + stem + ".jpg", 20, 10);
            scratch.writeImage("SegmentationClass/" + stem + ".png", 20, 10);
            scratch.write("Annotations/" + stem + ".xml", annotation(stem + ".jpg", {}));
        }
        scratch.writeImage("JPEGImages/g.jpg", 20, 10);
        scratch.write("ImageSets/Main/train.txt", "\xEF\xBB\xBF"
                                                  "a\r\n\r\n");
        scratch.write("ImageSets/Main/val.txt", "b");
        scratch.write("ImageSets/Main/trainval.txt", "a\nb\nc d\n");
        scratch.write("ImageSets/Main/test.txt", "e\ng\nlost\n");
        scratch.write("ImageSets/Main/cat_test.txt", "f  1\n");
        scratch.write("ImageSets/Layout/test.txt", "f\n");
        const QStringList expected{"a.jpg train", "b.jpg val", "c d.jpg train",
                                   "e.jpg test",  "f.jpg",     "g.jpg test unlabelled"};
        const QString images = scratch.path("JPEGImages");
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, images), expected);
        const ReadResult part = readPath(scratch.path("Annotations"));
        QCOMPARE(imageLines(part.dataset, images), expected);
        QCOMPARE(places(part.problems), QStringList{"test.txt:3"});
        QCOMPARE(imageLines(readPath(scratch.path("Annotations/b.xml")).dataset, images),
                 QStringList{"b.jpg val"});
    }

    void trustsItsOwnStemOverFilename() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png", "photo.png", "twin.jpg", "twin.png"}) {
            scratch.writeImage(name, 20, 10);
        }
        scratch.write("a.xml", annotation("b.png", object("one", "1")));
        scratch.write("b.xml", annotation("b.png", object("two", "1")));
        scratch.write("c.xml", annotation("b.png", object("three", "1")));
        scratch.write("d.xml", annotation("D:\\old\\photo.png", object("four", "1")));
        scratch.write("twin.xml", annotation("twin.png", object("five", "1")));
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"a.png: one 1 2 5 6", "b.png: two 1 2 5 6", "c.png: three 1 2 5 6",
                              "photo.png: four 1 2 5 6", "twin.png: five 1 2 5 6", "twin.jpg unlabelled"}));
        QCOMPARE(places(result.problems), QStringList{"c.xml:0"});
    }

    void takesNoMaskForAMissingImage() {
        Scratch scratch;
        scratch.writeImage("JPEGImages/other.jpg", 20, 10);
        scratch.writeImage("SegmentationClass/a.png", 20, 10);
        scratch.write("Annotations/a.xml", annotation("a.jpg", {}));
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList({"JPEGImages/a.jpg", "JPEGImages/other.jpg unlabelled"}));
    }

    void goesOnPastWhatIsBroken() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.writeImage("b.png", 20, 10);
        scratch.write("c.png", "no picture");
        scratch.write("a.xml",
                      annotation("a.png", object("cat", "1,500") + object("", "1") + object("cat", "1")));
        scratch.write("b.xml", annotation("b.png", object("cat", "1")).chopped(20));
        scratch.write("c.xml", annotation("c.png", object("cat", "5")));
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()),
                 QStringList({"a.png: cat 1 2 5 6", "c.png", "b.png unlabelled"}));
        QCOMPARE(places(result.problems),
                 QStringList({"a.xml:2", "a.xml:3", "b.xml:2", "c.png:0", "c.xml:2"}));
    }

    void readsLabelMesXml() {
        Scratch scratch;
        scratch.write("a.xml", R"(<annotation><imagesize><nrows>10</nrows><ncols>20</ncols></imagesize>
            <object><name>a</name><polygon><username>x</username><pt><x>1</x><y>7</y></pt><pt><x>6</x><y>2</y></pt></polygon></object>
            <object><name>b</name><deleted>1</deleted><polygon><pt><x>1</x><y>7</y></pt><pt><x>6</x><y>2</y></pt></polygon></object>
            <object><name>c</name><segm><box><xmin>1</xmin><ymin>2</ymin><xmax>3</xmax><ymax>4</ymax></box></segm></object>
            </annotation>)");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList{"a.jpg: a 1 2 6 7; c 1 2 3 4"});
        QCOMPARE(result.dataset.images[0].size, Size(20, 10));
        QCOMPARE(result.outlines, 2);
    }

    void findsObjectsInsideAWrapper() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.write("a.xml", annotation("a.png", "<objects>" + object("cat", "1") + "</objects>"));
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"a.png: cat 1 2 5 6"});
    }

    void scalesShares() {
        Scratch scratch;
        scratch.writeImage("a.png", 20, 10);
        scratch.write("a.xml", annotation("a.png", R"(<object><name>cat</name>
            <bndbox><xmin>0.1</xmin><ymin>0.2</ymin><xmax>0.5</xmax><ymax>1</ymax></bndbox></object>)"));
        QCOMPARE(imageLines(readPath(scratch.path()).dataset, scratch.path()),
                 QStringList{"a.png: cat 2 2 10 10"});
    }
};

BOXWRIGHT_TEST_SUITE(VocReaderTest)
#include "voc_reader_test.moc"
