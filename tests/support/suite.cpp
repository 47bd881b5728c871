#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace boxwright::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), std::move(make)).second;
}

} // namespace boxwright::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);

    // Tests must neither read nor change the user's own settings.
    const QTemporaryDir settings;
    QApplication::setOrganizationName("Boxwright tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    // Nor may they reach the network, or a model that the user has downloaded.
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("HF_HUB_CACHE", settings.filePath("hub").toLocal8Bit());
    qputenv("XDG_DATA_HOME", settings.filePath("data").toLocal8Bit());

    QStringList arguments = QApplication::arguments();
    const auto& suites = boxwright::test::suites();
    const auto suite = suites.find(arguments.value(1));
    if (suite == suites.end()) {
        qWarning("Name one suite:");
        for (const auto& [name, make] : suites) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
