#pragma once

#include "core/base/error.h"

#include <QSaveFile>

namespace boxwright {

/// Writes the whole file or nothing. Throws Error: FileUnwritable.
inline void saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit()) {
        throw Error(ErrorCode::FileUnwritable, {path.toStdString(), file.errorString().toStdString()});
    }
}

} // namespace boxwright
