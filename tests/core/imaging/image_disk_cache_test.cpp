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
            const auto firstTicket = diskCache.put(first);
            std::vector<std::uint8_t> read(3);
            QVERIFY(diskCache.get(firstTicket.value(), read) && read == first);
            const auto secondTicket = diskCache.put(second);
            QVERIFY(!diskCache.put(first));
            QVERIFY(diskCache.get(secondTicket.value(), read) && read == second);
            QVERIFY(diskCache.get(*firstTicket, read) && read == first);
        }
        QVERIFY(QDir(scratch.path("cache")).isEmpty());
    }

    void keepsNothingWhereItCannotWrite() {
        test::Scratch scratch;
        scratch.write("cache", "a file, not a folder");
        QVERIFY(!ImageDiskCache(scratch.filesystemPath("cache"), 100).put(std::vector<std::uint8_t>{1}));
    }
};

BOXWRIGHT_TEST_SUITE(ImageDiskCacheTest)
#include "image_disk_cache_test.moc"
