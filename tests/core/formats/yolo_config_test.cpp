#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// An image with a box for each of the class numbers.
void addImage(Scratch& scratch, const QString& image, std::initializer_list<int> numbers) {
    scratch.writeImage(image + ".png", 10, 10);
    QByteArray rows;
    for (const int number : numbers) {
        rows += QByteArray::number(number) + " 0.5 0.5 1 1\n";
    }
    scratch.write(QString(image).replace("images", "labels") + ".txt", rows);
}

/// With the classes of the boxes, and without their corners.
QStringList linesOf(const ReadResult& result, const QString& folder) {
    return imageLines(result.dataset, folder).replaceInStrings(" 0 0 10 10", "");
}

} // namespace

class YoloConfigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineOfTheListIsAClassNumber() {
        Scratch scratch;
        addImage(scratch, "a", {0, 2});
        scratch.write("classes.txt", "cat\n\ndog\nbird\n");
        QCOMPARE(linesOf(readPath(scratch.path()), scratch.path()), QStringList{"a.png: cat; dog"});
        addImage(scratch, "a", {0, 1, 2});
        for (const char* spaced : {"\ncat\ndog\nbird", "cat\r\r\ndog\r\r\nbird\r\r\n"}) {
            scratch.write("classes.txt", spaced);
            QCOMPARE(linesOf(readPath(scratch.path()), scratch.path()), QStringList{"a.png: cat; dog; bird"});
        }
    }

    void reportsANameThatIsGivenTwice() {
        Scratch scratch;
        addImage(scratch, "a", {2, 3});
        scratch.write("classes.txt", "cat\ndog\ncat\nbird");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(linesOf(result, scratch.path()), QStringList{"a.png: cat; bird"});
        QCOMPARE(places(result.problems), QStringList{"classes.txt:3"});
    }

    void labelStudiosNotesGiveTheNumbers() {
        Scratch scratch;
        addImage(scratch, "images/a", {0, 1});
        scratch.write("classes.txt", "crate\ndrum");
        scratch.write("notes.json",
                      R"({"categories": [{"id": 1, "name": "crate"}, {"id": 0, "name": "drum"}]})");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(linesOf(result, scratch.path()), QStringList{"images/a.png: drum; crate"});
        QCOMPARE(messages(result.problems), "");
    }

    void theListAmongTheLabelsBeatsAReorderedYaml() {
        Scratch scratch;
        addImage(scratch, "images/train/a", {0});
        addImage(scratch, "images/val/b", {1});
        scratch.write("labels/train/classes.txt", "dog\ncat");
        scratch.write("data.yaml", "train: images/train\nval: images/val\nnames: [cat, dog]");
        for (const char* pointedAt : {"", "data.yaml"}) {
            const ReadResult result = readPath(scratch.path(pointedAt));
            QCOMPARE(linesOf(result, scratch.path("images")),
                     QStringList({"train/a.png train: dog", "val/b.png val: cat"}));
            VERIFY_CONTAINS(messages(result.problems), "classes.txt and data.yaml disagree");
        }
        scratch.write("labels/train/classes.txt", "Katze\nHund");
        QCOMPARE(classNames(readPath(scratch.path()).dataset), QStringList({"cat", "dog"}));
    }

    void refusesTwoOrdersThatNothingDecides() {
        Scratch scratch;
        addImage(scratch, "images/a", {0});
        const QString list = scratch.write("classes.txt", "dog\ncat");
        const QString yaml = scratch.write("data.yaml", "train: images\nnames: [cat, dog]");
        VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path()); }), "classes.txt and data.yaml disagree");
        QCOMPARE(linesOf(readPath(list), scratch.path()), QStringList{"images/a.png train: dog"});
        QCOMPARE(linesOf(readPath(yaml), scratch.path()), QStringList{"images/a.png train: cat"});
    }

    void aYamlDecidesWhatIsRead() {
        Scratch scratch;
        for (const char* image :
             {"datasets/mine/images/1", "datasets/mine/images/2", "datasets/other/images/1"}) {
            addImage(scratch, image, {0});
        }
        scratch.write("datasets/mine/chosen.txt", "./images/1.png");
        scratch.write("data.yaml", "path: datasets/mine\ntrain: chosen.txt\nnames: [cat]");
        for (const char* pointedAt : {"", "data.yaml"}) {
            const ReadResult result = readPath(scratch.path(pointedAt));
            QCOMPARE(linesOf(result, scratch.path("datasets")), QStringList{"mine/images/1.png train: cat"});
            QCOMPARE(places(result.problems), QStringList{"2.png:0"});
            QCOMPARE(result.files, (FileCounts{.used = 4, .reported = 4}));
        }
    }

    void aValidPathBeatsAGuess() {
        Scratch scratch;
        addImage(scratch, "real/images/a", {0});
        addImage(scratch, "code/images/demo", {0});
        const QString yaml = scratch.write("code/data.yaml", "path: ../real\ntrain: images\nnames: [cat]");
        QCOMPARE(linesOf(readPath(yaml), scratch.path()), QStringList{"real/images/a.png train: cat"});
    }

    void namesATabInAYaml() {
        Scratch scratch;
        addImage(scratch, "images/a", {0});
        for (const QByteArray names : {"\t0: cat\n\t1: dog\n", "\t- cat\n\t- dog\n"}) {
            scratch.write("data.yaml", "train: images\nnames:\n" + names);
            VERIFY_CONTAINS(failureOf([&] { readPath(scratch.path()); }),
                            "data.yaml:3: The line is indented with a tab");
        }
    }

    void followsDarknetsData() {
        Scratch scratch;
        addImage(scratch, "obj/a", {0});
        addImage(scratch, "obj/b", {1});
        scratch.write("cfg/kinds.list", "cat\ndog");
        scratch.write("one.txt", "/gone/obj/a.png");
        scratch.write("two.txt", "obj\\b.png");
        scratch.write("pets.data",
                      "classes = 2\r\ntrain  = /gone/one.txt\r\nvalid=two.txt\r\nnames = cfg/kinds.list");
        for (const char* pointedAt : {"", "pets.data"}) {
            const ReadResult result = readPath(scratch.path(pointedAt));
            QCOMPARE(linesOf(result, scratch.path("obj")),
                     QStringList({"a.png train: cat", "b.png val: dog"}));
            QCOMPARE(messages(result.problems), "");
        }
    }

    void leavesOutDarkMarksCache() {
        Scratch scratch;
        addImage(scratch, "set/a", {0});
        addImage(scratch, "darkmark_image_cache/zoom/0", {0});
        scratch.write("p.names", "cat");
        scratch.write("p_train.txt", "/nn/darkmark_image_cache/zoom/0.png");
        scratch.write("p.data", "train = /nn/p_train.txt\nnames = /nn/p.names");
        const ReadResult result = readPath(scratch.path());
        QCOMPARE(linesOf(result, scratch.path()), QStringList{"set/a.png: cat"});
        QCOMPARE(result.files, (FileCounts{.used = 5, .irrelevant = 2}));
        QCOMPARE(messages(result.problems), "");
    }
};

BOXWRIGHT_TEST_SUITE(YoloConfigTest)
#include "yolo_config_test.moc"
