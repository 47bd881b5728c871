#pragma once

#include "core/jobs/import/import_job.h"

namespace boxwright {

/// What importing the data sets of some sources would do, under these options. Videos and other projects are
/// not counted.
struct ImportPreview {
    struct Class {
        /// As the files have it.
        QString name;
        int boxes = 0;
    };

    /// Of the label files.
    QStringList formats;
    /// As in ImportReport.
    int images = 0;
    int boxes = 0;
    int suggestions = 0;
    int known = 0;
    int relinked = 0;
    int outlines = 0;
    ImportCounts counts;
    std::vector<Class> classes;
    /// Images that the project has with other labels.
    QStringList conflicts;
    std::vector<Problem> problems;
};

/// Changes nothing.
ImportPreview previewImport(const Project& project, const ImportSources& sources,
                            const ImportOptions& options, const std::stop_token& stop);

} // namespace boxwright
