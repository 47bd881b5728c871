#include "core/base/cores.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QThread>

using namespace boxwright;

class CoresTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

private Q_SLOTS:
    void theTightestQuotaCounts_data() {
        QTest::addColumn<QByteArray>("mounts");
        QTest::addColumn<QByteArray>("groups");
        QTest::addColumn<Files>("files");
        QTest::addColumn<double>("quota");
        const QByteArray v2 = "30 24 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n";
        const QByteArray v1 = "31 24 0:27 /docker/ab /sys/fs/cgroup/cpuset ro - cgroup cgroup rw,cpuset\n"
                              "32 24 0:28 /docker/ab /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup "
                              "rw,cpu,cpuacct\n";
        const QByteArray inV1 = "5:cpuset:/other\n4:cpu,cpuacct:/docker/ab/job\n0::/\n";
        QTest::newRow("v2 in a container")
            << v2 << QByteArray("0::/\n") << Files{{"cpu.max", "50000 100000\n"}} << 0.5;
        QTest::newRow("v2 with a tighter parent") << v2 << QByteArray("0::/slice/a:b/job\n")
                                                  << Files{{"slice/cpu.max", "150000 100000\n"},
                                                           {"slice/a:b/cpu.max", "max 100000\n"},
                                                           {"slice/a:b/job/cpu.max", "400000 100000\n"},
                                                           {"other/cpu.max", "1000 100000\n"}}
                                                  << 1.5;
        QTest::newRow("v2 without a limit")
            << v2 << QByteArray("0::/job\n") << Files{{"job/cpu.max", "max 100000\n"}} << 0.0;
        QTest::newRow("v1 mounted in part") << v1 << inV1
                                            << Files{{"cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                                                     {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
                                                     {"cpu,cpuacct/job/cpu.cfs_quota_us", "20000\n"},
                                                     {"cpu,cpuacct/job/cpu.cfs_period_us", "20000\n"}}
                                            << 1.0;
        QTest::newRow("v1 without a limit")
            << v1 << inV1
            << Files{{"cpu,cpuacct/cpu.cfs_quota_us", "-1\n"}, {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}
            << 0.0;
        QTest::newRow("no cgroups") << QByteArray() << QByteArray() << Files() << 0.0;
    }

    void theTightestQuotaCounts() {
        QFETCH(QByteArray, mounts);
        QFETCH(QByteArray, groups);
        QFETCH(Files, files);
        QFETCH(double, quota);
        test::Scratch root;
        root.write("proc/self/mountinfo", "24 1 8:1 / / rw - ext4 /dev/sda1 rw\n" + mounts);
        root.write("proc/self/cgroup", groups);
        for (const auto& [name, content] : files.asKeyValueRange()) {
            root.write("sys/fs/cgroup/" + name, content);
        }
        QCOMPARE(cpuQuota(root.filesystemPath()).value_or(0), quota);
        const int all = QThread::idealThreadCount();
        QCOMPARE(usableCores(root.filesystemPath()), quota > 0 ? std::min(all, qCeil(quota)) : all);
    }
};

BOXWRIGHT_TEST_SUITE(CoresTest)
#include "cores_test.moc"
