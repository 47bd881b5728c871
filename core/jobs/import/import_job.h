#pragma once

#include "core/jobs/data/copies.h"
#include "core/jobs/import/import_counts.h"
#include "core/jobs/import/video_frames.h"
#include "core/project/class_mappings.h"
#include "core/project/edit_lock.h"
#include "core/project/project.h"

namespace boxwright {

struct ImportOptions {
    /// Label files, images, folders or zip files of either, videos and other projects.
    QStringList paths;
    /// Empty to detect it.
    QString format;
    /// Where the images are, when they are not beside the labels.
    QString imageFolder;
    /// Puts every image in this split, whatever the files say.
    std::optional<Split> split;
    VideoOptions video;
    /// The project to import into, which need not exist yet. Zip files are unpacked in its folder, and that
    /// folder counts as one of images.
    QString project;
    /// For classes of the label files, another name in the project, or an empty one to leave their boxes out.
    /// The project remembers them, and readForImport() adds those of earlier imports of the same source.
    ClassRenames classNames;
    /// Lets the label files win where the project has other labels for an image.
    bool replaces = false;
    /// Takes the images that a YOLO data set gives no label file as empty, and so as done.
    bool confirmsEmpty = false;
    /// Stores the boxes as suggestions of this origin, which leave every image's labels and state as they
    /// are.
    std::optional<StoredSuggestion::Origin> asSuggestions;

    [[nodiscard]] bool takesAsLabelled(const DatasetImage& image) const {
        return !asSuggestions && (image.labelled || (confirmsEmpty && image.presumedEmpty));
    }
};

/// Folders that were unpacked for an import. Those that are not kept are removed.
class UnpackedFolders {
public:
    UnpackedFolders() = default;
    ~UnpackedFolders();
    Q_DISABLE_COPY_MOVE(UnpackedFolders)

    void add(const QStringList& folders) { folders_ += folders; }
    /// Keeps those that hold one of its images.
    void keepThoseUsedBy(const Project& project);

private:
    QStringList folders_;
};

struct ImportSources {
    std::vector<ReadResult> datasets;
    QStringList videos;
    QStringList projects;
    ImportOptions options;
    /// The images of `datasets` that the project has in another place.
    Copies copies;
    std::shared_ptr<UnpackedFolders> unpacked = std::make_shared<UnpackedFolders>();
    /// The classes that earlier imports renamed or left out, and that `options` now map likewise.
    ClassRenames remembered;

    /// Whether any data set has labels.
    [[nodiscard]] bool hasLabels() const;
};

struct ImportReport {
    /// The images that were added or that gained their labels, and the boxes on them.
    int images = 0;
    int boxes = 0;
    /// Boxes that were stored as suggestions, and images that got none because they are done.
    int suggestions = 0;
    int alreadyDone = 0;
    /// Images that the project already had, and that stay as they were.
    int known = 0;
    /// Images whose file was missing, and that now refer to the import's copy of it.
    int relinked = 0;
    /// Images whose labels another project had carried further.
    int updated = 0;
    /// Those of `images` whose labels were replaced, as the options allowed or as a repaired file does.
    int replaced = 0;
    /// Polygons, rotated boxes and other shapes that were read as their bounding boxes.
    int outlines = 0;
    /// Frames of videos that were left out as nearly identical.
    int stillFrames = 0;
    ImportCounts counts;
    /// Classes that were renamed or left out because an earlier import of the source did so.
    int rememberedClasses = 0;
    /// Images that keep their labels although the import has others, with their files. Each is also a
    /// problem.
    std::map<ImageId, QString> conflicts;
    std::vector<Problem> problems;
    /// None when nothing changed.
    Revision revision;
};

QString describe(const ImportReport& report);

/// The first half of an import, which changes no labels. Of several paths, one that cannot be read becomes
/// a problem.
ImportSources readForImport(const ImportOptions& options, const std::stop_token& stop,
                            const OnProgress& onProgress);

/// The second half, as one changeset. Classes are matched by name and images by path or as copies. Labels
/// that the project already has are replaced only as the options allow, as mergeProject() describes, and on
/// an image that an import left in progress and that nobody has edited since.
ImportReport importInto(const EditLock& lock, ImportSources sources, const std::stop_token& stop,
                        const OnProgress& onProgress);

} // namespace boxwright
