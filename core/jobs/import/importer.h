#pragma once

#include "core/jobs/import/known_images.h"
#include "core/project/changeset.h"

namespace boxwright {

using Fingerprints = QHash<QString, Fingerprint>;

/// Writes data sets into a changeset, and counts what it does in a report.
class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    /// `prints` holds what is already known of the files.
    Importer(Changeset& changes, const ImportSources& sources, const Fingerprints& prints,
             ImportReport& report);

    void add(const ReadResult& source, const std::stop_token& stop, const OnProgress& onProgress);

private:
    ClassId idOf(const DatasetClass& named);
    void addImage(const DatasetImage& image, const QString& root, const std::vector<ClassId>& classIds);
    void addSuggestions(const ImageRecord& record, const DatasetImage& image,
                        const std::vector<ClassId>& classIds);
    void reportConflict(const ImageRecord& record);
    void removeLabels(ImageId image);

    Changeset& changes_;
    const ImportOptions& options_;
    const Fingerprints& prints_;
    ImportReport& report_;
    QHash<QString, ClassId> classes_;
    KnownImages known_;
    FileRecords files_;
};

} // namespace boxwright
