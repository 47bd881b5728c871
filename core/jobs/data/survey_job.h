#pragma once

#include "core/jobs/job.h"
#include "core/project/file_table.h"

#include <QFileInfo>

namespace boxwright {

/// Whether the record was read from a file of this length and time.
bool isUpToDate(const FileRecord& record, const QFileInfo& file);

/// Brings the project's file records up to date for these images: it reads the files that are new to it or
/// whose size or time has changed, and notes those that are missing. Then it finds what the new pictures are
/// copies of, or are like. What it has done stays stored when it is stopped. Returns whether any record
/// changed.
bool surveyFiles(const Project& project, const std::vector<ImageRecord>& images, const std::stop_token& stop,
                 const OnProgress& onProgress);

/// Surveys the labelled images, as every job must before it trains or scores.
void surveyLabelledFiles(const Project& project, const std::stop_token& stop, const OnProgress& onProgress);

/// On all cores. A file that cannot be read gives none.
std::vector<std::optional<Fingerprint>> fingerprintAll(const QStringList& paths, const std::stop_token& stop,
                                                       const OnProgress& onProgress);

} // namespace boxwright
