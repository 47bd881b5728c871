#include "core/loading/image_disk_cache.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

class ImageDiskCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesBackWhatFitsAndLeavesNoFile() {
        const test::Scratch scratch;
        const std::vector<std::uint8_t> first{1, 2, 3};
        const std::vector<std::uint8_t> second{4, 5, 6};
        {
            ImageDiskCache diskCache(scratch.filesystemPath("cache"), 8);
            QVERIFY(diskCache.put("first", {1, 1}, first) && diskCache.put("second", {2, 3}, second));
            QVERIFY(diskCache.put("first", {1, 1}, first) && !diskCache.put("third", {1, 1}, first));
            QVERIFY(diskCache.get("second")->bytes == second &&
                    (diskCache.get("second")->size == Size{2, 3}));
            QVERIFY(diskCache.get("first")->bytes == first && !diskCache.get("third"));
        }
        QVERIFY(QDir(scratch.path("cache")).isEmpty());
    }

    void keepsNothingWhereItCannotWrite() {
        test::Scratch scratch;
        scratch.write("cache", "a file, not a folder");
        QVERIFY(!ImageDiskCache(scratch.filesystemPath("cache"), 100)
                     .put("key", {}, std::vector<std::uint8_t>{1}));
    }

    void aKeyChangesWithTheFileAndTheLevels() {
        test::Scratch scratch;
        const auto key = [&](const LevelRule& levels = {}) {
            return ImageDiskCache::keyOf(scratch.filesystemPath("a.png"), "whole", levels);
        };
        QVERIFY(!key());
        scratch.write("a.png", "old");
        const auto before = key();
        QVERIFY(before && key() == before && key(Levels{0, 9}) != before &&
                key(Levels{0, 9}) != key(Levels{0, 8}));
        scratch.write("a.png", "newer");
        QVERIFY(key() != before);
    }
};

BOXWRIGHT_TEST_SUITE(ImageDiskCacheTest)
#include "image_disk_cache_test.moc"
