#pragma once

#include "core/formats/common/file_search.h"
#include "core/jobs/import/import_job.h"

#include <unordered_set>

namespace boxwright {

/// A project's images by their files, against which an import and its preview judge those that come in.
class KnownImages {
public:
    enum class Fate {
        Added,
        /// It is there, but nobody has worked on it.
        GainsLabels,
        /// It is there, and the import has the same labels for it or none.
        Unchanged,
        /// An import left it in progress, nobody has edited it since, and this import has other labels.
        Repaired,
        Conflict,
    };

    KnownImages(const Project& project, const ImportOptions& options, const Copies& copies);

    /// The same for every path and copy of an image.
    QString keyOf(const QString& path);
    /// Without an id for a file that is not there. The caller keeps it up to date.
    ImageRecord& recordOf(const QString& path) { return images_[keyOf(path)]; }
    /// The image that has lost its file and can have this copy of it, if any. Each is given out once.
    const Original* takeLostOriginal(const QString& path);

    /// `classIds` is parallel to the classes of the image's data set, and has no id for one that is left out.
    [[nodiscard]] Fate fateOf(const DatasetImage& image, const ImageRecord& record,
                              const std::vector<ClassId>& classIds) const;
    /// Likewise, for an image that is known and has these labels. `awaitsRepair` is as for Fate::Repaired.
    [[nodiscard]] static Fate fateBeside(std::vector<Label> labels, const DatasetImage& image,
                                         const std::vector<ClassId>& classIds, bool awaitsRepair);
    /// An image's labels, but for those of the classes that the import leaves out.
    [[nodiscard]] std::vector<Label> labelsAtStake(ImageId image) const;

private:
    [[nodiscard]] bool isAsImported(ImageId image) const;

    const Project& project_;
    const ImportOptions& options_;
    Copies copies_;
    std::unordered_set<ImageId> found_;
    std::vector<ClassId> leftOut_;
    QHash<QString, ImageRecord> images_;
    FileIdentities identity_;
};

/// Those of its boxes whose classes are not left out.
int keptBoxes(const DatasetImage& image, const std::vector<ClassId>& classIds);

/// The ids that a data set's classes go by, as `fateOf` takes them. `idOf` gives that of a name in the
/// project.
std::vector<ClassId> classIdsOf(const Dataset& dataset, const ImportOptions& options,
                                const std::function<ClassId(const DatasetClass&)>& idOf);

/// None for a box of a class that is left out, a crowd, which is no one object, or a box outside the image.
std::optional<Suggestion> suggestionOf(const DatasetObject& object, const std::vector<ClassId>& classIds,
                                       Size image);

} // namespace boxwright
