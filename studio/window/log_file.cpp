#include "studio/window/log_file.h"

#include "core/base/cores.h"

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>

#include <mutex>

namespace boxwright {
namespace {

QtMessageHandler earlierHandler = nullptr;

void writeToLog(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    static const QString path = logFilePath();
    static std::mutex mutex;
    {
        const std::scoped_lock lock(mutex);
        // Opened for each line, so that a crash loses none and several studios can share it.
        if (QFile file(path); file.open(QIODevice::Append | QIODevice::Text)) {
            file.write(
                (QDateTime::currentDateTime().toString(Qt::ISODateWithMs) + ' ' + message + '\n').toUtf8());
        }
    }
    if (type != QtInfoMsg) {
        earlierHandler(type, context, message);
    }
}

} // namespace

QString logFilePath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/boxwright.log";
}

void startLogging() {
    const QFileInfo file(logFilePath());
    file.dir().mkpath(".");
    if (file.size() > 1 << 20) {
        QFile::remove(file.filePath() + ".old");
        QFile::rename(file.filePath(), file.filePath() + ".old");
    }
    earlierHandler = qInstallMessageHandler(writeToLog);
    qInfo().noquote() << "Boxwright" << QCoreApplication::applicationVersion() << "with Qt" << qVersion()
                      << "on" << QSysInfo::prettyProductName() << QSysInfo::currentCpuArchitecture()
                      << QGuiApplication::platformName() << QLocale::system().name() << "and" << usableCores()
                      << "cores";
}

} // namespace boxwright
