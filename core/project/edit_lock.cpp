#include "core/project/edit_lock.h"

#include "core/project/storage.h"

#include <QDir>

namespace boxwright {
namespace {

QString lockIn(const QString& projectFolder) {
    return QDir(projectFolder).filePath("edit.lock");
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Holder {
    qint64 process = 0;
    QString host;

    explicit Holder(const QString& projectFolder) {
        QLockFile(lockIn(projectFolder)).getLockInfo(&process, &host, nullptr);
    }

    [[nodiscard]] bool isRemote() const { return !host.isEmpty() && host != QSysInfo::machineHostName(); }
};

} // namespace

EditLock::EditLock(const QString& projectFolder)
    : projectFolder_(projectFolder), file_(lockIn(projectFolder)) {
    // By default Qt removes any lock that is 30 seconds old. That is kept for a file that a crash left empty,
    // and for one with our own process id, which a restarted container gives out again.
    const Holder before(projectFolder);
    if (before.process != 0 && before.process != QCoreApplication::applicationPid()) {
        file_.setStaleLockTime(std::chrono::seconds(0));
    }
    // Qt would take a clone of this machine, which has the same machine id, for this machine after a reboot.
    if (!before.isRemote() && file_.tryLock()) {
        content_ = contentOf(file_.fileName());
        return;
    }
    const QString name = QDir::toNativeSeparators(projectFolder);
    const Holder holder(projectFolder);
    if (!QFileInfo(projectFolder).isWritable()) {
        throw Unwritable(projectFolder);
    }
    if (!holder.isRemote() && file_.error() != QLockFile::LockFailedError) {
        throw Unwritable(file_.fileName());
    }
    throw Failure(
        tr("%1 is being edited by another Boxwright (process %2 on %3). If that one has ended, choose "
           "File › Take over editing, or add --take-over.")
            .arg(name, QString::number(holder.process), holder.host));
}

EditLock::~EditLock() {
    // QLockFile removes the file even if it is now the lock of someone who took over.
    if (const QByteArray content = contentOf(file_.fileName()); !content.isEmpty() && content != content_) {
        file_.unlock();
        if (QFile theirs(file_.fileName()); theirs.open(QIODevice::NewOnly)) {
            theirs.write(content);
        }
    }
}

QString EditLock::otherHostEditing(const QString& projectFolder) {
    const Holder holder(projectFolder);
    return holder.isRemote() ? holder.host : QString();
}

void EditLock::takeOver(const QString& projectFolder) {
    if (Holder(projectFolder).isRemote()) {
        // A file server may keep the system's lock of a host that has crashed, and Qt would respect that.
        QFile::remove(lockIn(projectFolder));
    } else {
        QLockFile(lockIn(projectFolder)).removeStaleLockFile();
    }
}

void EditLock::requireHeld() const {
    if (contentOf(file_.fileName()) != content_) {
        throw Failure(
            tr("Someone else has taken over the editing of %1. Close the project and open it again.")
                .arg(QDir::toNativeSeparators(projectFolder_)));
    }
}

} // namespace boxwright
