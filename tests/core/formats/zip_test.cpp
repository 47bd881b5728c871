#include "core/formats/common/zip_archive.h"
#include "tests/core/formats/reading.h"
#include "tests/support/suite.h"
#include "tests/support/zip_writing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

using namespace boxwright;
using namespace boxwright::test;

namespace {

std::vector<ZipEntry> yoloEntries() {
    Scratch scratch;
    return {{"set/images/val/Größe 猫.png", readFile(scratch.writeImage("a.png", 20, 10))},
            {"./set\\labels\\val\\Größe 猫.txt", "0 0.5 0.5 0.5 0.2"},
            {"set/classes.txt", "cat"},
            {"__MACOSX/set/labels/val/._Größe 猫.txt", "resource fork"}};
}

ReadOptions zipOptions(Scratch& scratch, const QByteArray& zip) {
    ReadOptions options = readOptions(scratch.write("my set.ZIP", zip));
    options.unpackFolder = scratch.path("labels/imports");
    return options;
}

QStringList entriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

} // namespace

class ZipTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unpacksOnceUnderItsDigest() {
        Scratch scratch;
        const QByteArray zip = zipOf(yoloEntries());
        const ReadOptions options = zipOptions(scratch, zip);
        const QString folder = options.unpackFolder + "/my set-" +
                               QCryptographicHash::hash(zip, QCryptographicHash::Sha256).toHex().left(12);
        const QStringList expected{"set/images/val/Größe 猫.png val: cat 5 4 15 6"};
        const ReadResult first = readDataset(options);
        QCOMPARE(imageLines(first.dataset, folder), expected);
        QCOMPARE(first.unpacked, QStringList{folder});
        QCOMPARE(messages(first.problems), "");
        QCOMPARE(entriesOf(folder), QStringList{"set"});

        const ReadResult second = readDataset(options);
        QCOMPARE(imageLines(second.dataset, folder), expected);
        QCOMPARE(second.unpacked, QStringList());
        QCOMPARE(entriesOf(options.unpackFolder).size(), 1);
    }

    void refusesAndLeavesNothing_data() {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("cause");
        const auto with = [](const ZipEntry& extra) {
            std::vector<ZipEntry> entries = yoloEntries();
            entries.push_back(extra);
            return zipOf(entries, "zip:compression=store");
        };
        QTest::addRow("parent") << with({"set/../../../../x.txt"}) << "points outside";
        QTest::addRow("backslashes") << with({"..\\x.txt"}) << "points outside";
        QTest::addRow("absolute") << with({"/gone/x.txt"}) << "points outside";
        QTest::addRow("drive") << with({"C:\\x.txt"}) << "points outside";
        QTest::addRow("deep") << with({QByteArray("a/").repeated(200) + 'x'}) << "100 levels";
        QTest::addRow("twice") << with({"set/classes.txt", "dog"}) << "twice";
        QTest::addRow("file as folder") << with({"set/classes.txt/x"}) << "cannot be written";
        QTest::addRow("flipped bytes") << with({"x.txt", "sound"}).replace("sound", "wrong") << "damaged";
        QTest::addRow("cut short") << zipOf(yoloEntries()).chopped(30) << "cut short";
        QTest::addRow("no zip") << QByteArray("text") << "no zip file";
        QTest::addRow("password") << zipOf(yoloEntries(), "zip:encryption=zipcrypt") << "password";
        QTest::addRow("no labels") << zipOf({{"notes.md", "text"}}) << "holds no images";
        QTest::addRow("broken labels") << zipOf({{"a.xml", "<annotation>"}}) << "my set.ZIP/a.xml";
    }

    void refusesAndLeavesNothing() {
        QFETCH(QByteArray, zip);
        QFETCH(QString, cause);
        Scratch scratch;
        const QString message = failureOf([&] { readDataset(zipOptions(scratch, zip)); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "my set.ZIP");
        QCOMPARE(entriesOf(scratch.path()), QStringList{"my set.ZIP"});
    }

    void readsNamesAsWindowsWritesThem() {
        Scratch scratch;
        const QByteArray image = readFile(scratch.writeImage("a.png", 20, 10));
        QByteArray zip =
            zipOf({{"K~fer.png", image}, {"K~fer.txt", "0 0.5 0.5 1 1"}}, "zip:compression=store");
        const ReadResult result = readDataset(zipOptions(scratch, zip.replace("K~fer", "K\204fer")));
        QCOMPARE(imageLines(result.dataset, result.unpacked.value(0)), QStringList{"Käfer.png: 0 0 0 20 10"});
    }

    void sweepsWhatAKilledProcessLeft() {
        Scratch scratch;
        scratch.write("labels/imports/.unpacking-dead/content/a.png", "half");
        scratch.write("labels/imports/.unpacking-busy/content/a.png", "half");
        QLockFile busy(scratch.path("labels/imports/.unpacking-busy/lock"));
        QVERIFY(busy.tryLock());
        const ReadOptions options = zipOptions(scratch, zipOf(yoloEntries()));
        const QString made = QFileInfo(readDataset(options).unpacked.value(0)).fileName();
        QCOMPARE(entriesOf(options.unpackFolder), QStringList({".unpacking-busy", made}));
    }

    void makesNoLinks() {
        Scratch scratch;
        scratch.write("mine/kept.txt", "mine");
        std::vector<ZipEntry> entries = yoloEntries();
        entries.push_back({"door", scratch.path("mine").toUtf8(), true});
        entries.push_back({"door/kept.txt", "theirs"});
        const ReadResult result = readDataset(zipOptions(scratch, zipOf(entries)));
        QCOMPARE(readFile(scratch.path("mine/kept.txt")), "mine");
        QVERIFY(!QFileInfo(result.unpacked.value(0) + "/door").isSymLink());
        VERIFY_CONTAINS(messages(result.problems), "“door” is a link");
    }

    void takesNoImagesFromOutside() {
        Scratch scratch;
        scratch.writeImage("private/b.png", 20, 10);
        std::vector<ZipEntry> entries = yoloEntries();
        entries.push_back({"data.yaml", "names: [cat]\ntrain: " + scratch.path("private").toUtf8()});
        QCOMPARE(readDataset(zipOptions(scratch, zipOf(entries))).dataset.images.size(), 1);
    }

    void refusesBeyondItsLimitsBeforeWriting() {
        Scratch scratch;
        const QString zip = scratch.write("a.zip", zipOf({{"a", QByteArray(1 << 20, 'a')}, {"b", "b"}}));
        formats::UnpackFolder target(scratch.path("imports"));
        const auto refusal = [&](const formats::ZipLimits& limits) {
            return failureOf([&] { formats::unpackZip(zip, target, {}, limits); });
        };
        VERIFY_CONTAINS(refusal({.entries = 1}), "more entries than the limit of 1");
        VERIFY_CONTAINS(refusal({.bytes = 1 << 20}), "unpacks to more than");
        VERIFY_CONTAINS(refusal({.bytesAtAnyRatio = 1000}), "unpacks to more than");
        VERIFY_CONTAINS(failureOf([&] { target.requireRoom(zip, 1LL << 62); }), "has only");
        QCOMPARE(entriesOf(scratch.path()), QStringList{"a.zip"});
        QCOMPARE(refusal({}), "");
    }

    void aStoppedReadRemovesOnlyWhatItMade() {
        Scratch scratch;
        ReadOptions options = zipOptions(scratch, zipOf(yoloEntries()));
        ReadOptions stopped = options;
        stopped.progress = [](int, int) { throw Cancelled(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, readDataset(stopped));
        QCOMPARE(entriesOf(scratch.path()), QStringList{"my set.ZIP"});

        const QString image = readDataset(options).dataset.images.at(0).path;
        QVERIFY_THROWS_EXCEPTION(Cancelled, readDataset(stopped));
        QVERIFY(QFile::exists(image));

        options.unpackFolder.clear();
        VERIFY_CONTAINS(failureOf([&] { readDataset(options); }), "no folder was given");
    }
};

BOXWRIGHT_TEST_SUITE(ZipTest)
#include "zip_test.moc"
