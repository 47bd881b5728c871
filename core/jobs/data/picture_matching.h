#pragma once

#include "core/jobs/job.h"
#include "core/project/file_table.h"

namespace boxwright {

struct PictureFile {
    QString path;
    Fingerprint print;
};

/// The files of these images that have been read and are not missing.
std::vector<PictureFile> pictureFilesOf(const std::vector<ImageRecord>& images, const FileRecords& files);

/// Compares each picture that is new to the project with the earlier ones that it may be like, and stores the
/// matches. The files need not belong to images of the project yet. What it has done stays stored when it is
/// stopped. Returns whether it stored anything.
bool matchPictures(const Project& project, const std::vector<PictureFile>& files, const std::stop_token& stop,
                   const OnProgress& onProgress);

} // namespace boxwright
