#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

#include <fstream>

using namespace boxwright;
using namespace boxwright::test;

namespace {

QByteArray voc(Size declared, std::initializer_list<Box> boxes) {
    QString text = QString("<annotation><size><width>%1</width><height>%2</height></size>")
                       .arg(declared.width)
                       .arg(declared.height);
    for (const Box& box : boxes) {
        text +=
            QString::asprintf("<object><name>cat</name><bndbox><xmin>%g</xmin><ymin>%g</ymin><xmax>%g</xmax>"
                              "<ymax>%g</ymax></bndbox></object>",
                              box.left, box.top, box.right, box.bottom);
    }
    return text.toUtf8() + "</annotation>";
}

} // namespace

class AccountingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileCountsOnce() {
        Scratch scratch;
        scratch.writeImage("images/a.png", 10, 10);
        scratch.write("labels/a.txt", "0 0.5 0.5 1 1");
        scratch.write("classes.txt", "cat");
        for (const char* irrelevant :
             {"README.dataset.txt", "labels.cache", ".git/a", ".git/b/c", "images/Thumbs.db",
              "images/found/.boxwright-output", "images/found/a.png", ".out.partial/a.png"}) {
            scratch.write(irrelevant, "x");
        }
        for (const char* reported :
             {"images/broken.png", "masks/a.png", "b.gif", "clip.mp4", "gt.mat", "c.xyz"}) {
            scratch.write(reported, "x");
        }
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(result.files, (FileCounts{.used = 3, .irrelevant = 8, .reported = 6}));
        QCOMPARE(places(result.problems),
                 QStringList({"broken.png:0", "gt.mat:0", "a.png:0", "b.gif:0", "clip.mp4:0", "c.xyz:0"}));
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path(".out.partial")); }), "was not finished");
    }

    void aLabelFileOfNoBytesIsReported() {
        Scratch scratch;
        scratch.writeImage("a.png", 10, 10);
        scratch.write("annotations.json", "");
        scratch.write("notes.txt", "");
        QCOMPARE(places(readPath(scratch.path()).problems), QStringList{"annotations.json:0"});
    }

    void goesOnAfterANameThatIsNotUtf8() {
        Scratch scratch;
        constexpr int count = 20;
        for (int number = 0; number < count; ++number) {
            scratch.writeImage(QString("%1.png").arg(number), 4, 3);
            std::ofstream(scratch.filesystemPath() / ("Ma\337e" + std::to_string(number) + ".doc")) << 'x';
        }
        const ReadResult result = readPath(scratch.path());
        for (const auto& entry : std::filesystem::directory_iterator(scratch.filesystemPath())) {
            // Qt could not clear them away.
            std::filesystem::remove(entry);
        }
        QCOMPARE(result.files, (FileCounts{.used = count, .reported = count}));
        VERIFY_CONTAINS(messages(result.problems), "not in UTF-8");
    }

    void findsNewerImageTypesAndCountsSkippedPages() {
        Scratch scratch;
        for (const char* name : {"a.HEIC", "b.heif", "c.avif", "d.jfif", "e.mpo", "f.tif"}) {
            scratch.write(name, "x");
        }
        ReadOptions options = readOptions(scratch.path());
        options.probe = [](const QString&) { return Size{4, 3}; };
        options.countPages = [](const QString& path) { return path.endsWith("tif") ? 5 : 1; };
        const ReadResult result = readDataset(options);
        QCOMPARE(result.dataset.images.size(), 6U);
        QCOMPARE(result.skippedPages, 4);
        QCOMPARE(places(result.problems), QStringList{"f.tif:0"});
    }

    void aBoxWithoutAreaIsNoLostObject() {
        Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        scratch.write("a.xml", voc({100, 50}, {{5, 5, 5, 5}}));
        QCOMPARE(stateLines(readPath(scratch.path()).dataset), QStringList{"a.png unlabelled"});
        scratch.writeImage("b.png", 100, 50);
        scratch.write("b.xml", voc({100, 50}, {{5, 5, 5, 9}, {1, 2, 3, 4}}));
        QCOMPARE(stateLines(readPath(scratch.path()).dataset), QStringList({"a.png empty", "b.png done"}));
    }

    void weighsADeclaredSizeAgainstTheBoxes() {
        const auto read = [](Size declared, const Box& box) {
            Scratch scratch;
            scratch.writeImage("a.png", 100, 50);
            scratch.write("a.xml", voc(declared, {box}));
            const Dataset dataset = readPath(scratch.path()).dataset;
            return stateLines(dataset).at(0) + imageLines(dataset, scratch.path()).at(0).mid(5);
        };
        QCOMPARE(read({200, 100}, {20, 20, 180, 60}), "a.png done: cat 10 10 90 30");
        QCOMPARE(read({50, 100}, {20, 20, 90, 40}), "a.png done: cat 20 20 90 40");
        QCOMPARE(read({200, 100}, {20, 20, 90, 40}), "a.png in-progress: cat 20 20 90 40");
        QCOMPARE(read({50, 100}, {20, 20, 40, 90}), "a.png in-progress: cat 20 20 40 90");
    }

    void anImageWithASecondSetOfBoxesIsNotDone() {
        Scratch scratch;
        for (const char* name : {"a.png", "b.png"}) {
            scratch.writeImage(name, 100, 50);
        }
        const QByteArray header = "file,class,x1,y1,x2,y2\n";
        scratch.write("1.csv", header + "a.png,cat,5,5,20,20\nb.png,cat,5,5,20,20\nb.png,dog,1,1,9,9");
        scratch.write("2.csv", header + "a.png,dog,1,1,9,9\nb.png,dog,1,1,9,9");
        QCOMPARE(stateLines(readPath(scratch.path()).dataset),
                 QStringList({"a.png in-progress", "b.png done"}));
    }

    void foldersWithAPrefixNameSplitsOnlyBesideEachOther() {
        Scratch scratch;
        for (const QString folder : {"Port26-DET-train", "Port26-DET-val", "train_station", "wind-test"}) {
            scratch.writeImage(folder + "/a.png", 4, 3);
        }
        QCOMPARE(
            imageLines(readPath(scratch.path()).dataset, scratch.path()).replaceInStrings(" unlabelled", ""),
            QStringList({"Port26-DET-train/a.png train", "Port26-DET-val/a.png val", "train_station/a.png",
                         "wind-test/a.png"}));
    }

    void listsGiveSplitsInAnyFormat() {
        Scratch scratch;
        for (const QString stem : {"a", "b"}) {
            scratch.writeImage(stem + ".png", 100, 50);
            scratch.write(stem + ".xml", voc({100, 50}, {}));
        }
        scratch.write("depot_train.txt", "data/a.png");
        scratch.write("depot_valid.txt", "b");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(imageLines(result.dataset, scratch.path()), QStringList({"a.png train", "b.png val"}));
        QCOMPARE(messages(result.problems), "");
    }
};

BOXWRIGHT_TEST_SUITE(AccountingTest)
#include "accounting_test.moc"
