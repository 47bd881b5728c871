#include "core/loading/image_disk_cache.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;

class SpoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesBackWhatFitsAndLeavesNoFile() {
        const test::Scratch scratch;
        const std::vector<std::uint8_t> first{1, 2, 3};
        const std::vector<std::uint8_t> second{4, 5, 6};
        {
            Spool spool(scratch.filesystemPath("cache"), 8);
            const auto firstTicket = spool.put(first);
            std::vector<std::uint8_t> read(3);
            QVERIFY(spool.get(firstTicket.value(), read) && read == first);
            const auto secondTicket = spool.put(second);
            QVERIFY(!spool.put(first));
            QVERIFY(spool.get(secondTicket.value(), read) && read == second);
            QVERIFY(spool.get(*firstTicket, read) && read == first);
        }
        QVERIFY(QDir(scratch.path("cache")).isEmpty());
    }

    void keepsNothingWhereItCannotWrite() {
        test::Scratch scratch;
        scratch.write("cache", "a file, not a folder");
        QVERIFY(!Spool(scratch.filesystemPath("cache"), 100).put(std::vector<std::uint8_t>{1}));
    }
};

BOXWRIGHT_TEST_SUITE(SpoolTest)
#include "spool_test.moc"
