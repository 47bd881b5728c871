#include "core/base/error.h"
#include "core/formats/common/file_search.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace boxwright;
using namespace boxwright::test;

class RegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsItsFormats() {
        const QStringList names{"coco", "yolo", "voc", "cvat", "labelme", "label-studio", "createml", "csv"};
        QCOMPARE(writableFormats(), names);
        QCOMPARE(readableFormats().join(' '),
                 "coco kitti visdrone yolo voc cvat labelme label-studio createml jsonl csv images");
        QCOMPARE(labelExtensions().join(' '), "json txt yaml yml names data xml jsonl ndjson csv tsv zip");
    }

    void findsImagesInNaturalOrder() {
        Scratch scratch;
        for (const char* name : {"b10.JPG", "b2.tiff", "A.webp", "sub/c.png", "runs/kept.png", "notes.txt",
                                 ".hidden.png", "._b2.tiff", ".git/d.png", "__MACOSX/e.png",
                                 "p/project.sqlite", "p/cache/f.png", "p/runs/1/g.png", "p/h.bmp"}) {
            scratch.write(name, {});
        }
        QVERIFY(QFile::link(scratch.path(), scratch.path("sub/loop")));
        QVERIFY(QFile::link(scratch.path(".."), scratch.path("sub/above")));
        QVERIFY(QFile::link(scratch.path("sub"), scratch.path("alias")));
        QCOMPARE(findImages(scratch.path()).replaceInStrings(scratch.path() + '/', ""),
                 QStringList({"A.webp", "b2.tiff", "b10.JPG", "p/h.bmp", "runs/kept.png", "sub/c.png"}));
    }

    void readsPlainImages() {
        Scratch scratch;
        scratch.writeImage("test/a.png", 4, 3);
        scratch.write("test/a.txt", "a caption, not a label");
        scratch.writeImage("test/valid/b.png", 4, 3);
        scratch.write("test/broken.png", "no picture");
        const ReadResult result = readPath(scratch.path("test"));
        QCOMPARE(result.format, "images");
        QCOMPARE(imageLines(result.dataset, scratch.path("test")),
                 QStringList({"a.png unlabelled", "valid/b.png val unlabelled"}));
        QCOMPARE(result.dataset.images[0].size, Size(4, 3));
        QCOMPARE(places(result.problems), QStringList({"broken.png:0", "a.txt:0"}));
        QCOMPARE(imageLines(readPath(scratch.path("test/a.png")).dataset, scratch.path("test")),
                 QStringList{"a.png unlabelled"});
    }

    void namesLabelsThatItDoesNotRead() {
        Scratch scratch;
        scratch.writeImage("a.png", 10, 10);
        scratch.write("a.json", R"({"shapes": []})");
        QCOMPARE(places(readPath(scratch.path()).problems), QStringList{"a.json:0"});

        scratch.write("a.txt", "0 0.5 0.5 1 1");
        scratch.write("a.xml", "<annotation/>");
        VERIFY_CONTAINS(messages(readPath(scratch.path()).problems), "both yolo and voc");
        QCOMPARE(readPath(scratch.path(), "voc").format, "voc");
    }

    void saysWhyNothingWasRead() {
        Scratch scratch;
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path()); }), "holds no images");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path("%1 gone")); }), "%1 gone");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path(), "dota"); }), "yolo, voc");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path(), {}, scratch.path("x")); }),
                        "no image folder");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.write("a.pdf", "text")); }), "known format");
        scratch.writeImage("a.png", 4, 3);
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path(), "coco"); }), "no coco labels");
    }

    void reportsProgressAndStops() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png"}) {
            scratch.writeImage(name, 4, 3);
        }
        std::stop_source stop;
        QStringList steps;
        ReadOptions options = readOptions(scratch.path());
        options.stop = stop.get_token();
        options.progress = [&](int done, int total) {
            steps << QString::asprintf("%d/%d", done, total);
            if (done == 2) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, readDataset(options));
        QCOMPARE(steps, QStringList({"1/3", "2/3"}));
    }
};

BOXWRIGHT_TEST_SUITE(RegistryTest)
#include "registry_test.moc"
