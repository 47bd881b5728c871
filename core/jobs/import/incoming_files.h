#pragma once

#include "core/jobs/import/project_merge.h"

#include <QHash>

namespace boxwright {

/// The fingerprints of the files that an import may add, by path. They let a rescan see any later change.
///
/// If the import has to choose splits, this also compares the pictures, since their groups must be known by
/// then. Otherwise it decodes none, and leaves that to the first job that trains or scores.
QHash<QString, Fingerprint> surveyIncomingFiles(const Project& project, const ImportSources& sources,
                                                const std::vector<OtherProject>& others,
                                                const std::stop_token& stop, const OnProgress& onProgress);

} // namespace boxwright
