#pragma once

#include "core/jobs/job.h"
#include "core/project/file_table.h"

#include <QHash>

namespace boxwright {

/// The image that a file is a copy of.
struct Original {
    ImageId id;
    QString path;
    FileRecord file;
};

/// By the path of the copy.
using Copies = QHash<QString, Original>;

/// Those of these files that have the name and the content of one of the project's images, but lie elsewhere,
/// as in an export or a second download. It reads only files whose name and length fit. A copy of several
/// images counts only if its path ends most like one of them.
Copies findCopies(const Project& project, const QStringList& paths, const std::stop_token& stop,
                  const OnProgress& onProgress);

} // namespace boxwright
