#include "core/project/edit_lock.h"

#include "core/base/error.h"

#include <QDir>

namespace boxwright {

EditLock::EditLock(const QString& projectFolder)
    : projectFolder_(projectFolder), file_(QDir(projectFolder).filePath("edit.lock")) {
    if (file_.tryLock()) {
        return;
    }
    const QString name = QDir::toNativeSeparators(projectFolder);
    qint64 process = 0;
    QString host;
    QString program;
    if (file_.error() == QLockFile::LockFailedError && file_.getLockInfo(&process, &host, &program)) {
        throw Failure(tr("%1 is being edited by another Boxwright (process %2 on %3).")
                          .arg(name, QString::number(process), host));
    }
    throw Failure(tr("Cannot write to %1.").arg(name));
}

} // namespace boxwright
