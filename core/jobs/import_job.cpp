#include "core/jobs/import_job.h"

#include "core/base/random.h"
#include "core/imaging/decoder.h"
#include "core/project/changeset.h"

#include <QDir>
#include <QHash>

namespace boxwright {
namespace {

std::expected<Size, QString> probeImage(const QString& path) {
    try {
        return readImageSize(toPath(path));
    } catch (const Error& error) {
        return std::unexpected(problemFrom(error).message);
    }
}

/// The deepest folder that holds all of a data set's images.
QString commonFolder(const Dataset& dataset) {
    QString folder = QFileInfo(dataset.images.front().path).path();
    for (const DatasetImage& image : dataset.images) {
        while (!image.path.startsWith(folder + '/') && !QDir(folder).isRoot()) {
            folder = QFileInfo(folder).path();
        }
    }
    return folder;
}

/// One of every five images validates, at a seeded place among them. So whoever labels in order has
/// validation images from the start.
Split seededSplit(std::int64_t position) {
    constexpr int block = 5;
    // The very first image always trains.
    const int place =
        position < block ? 2 : Random{static_cast<std::uint64_t>(position / block)}.index(block);
    return position % block == place ? Split::Val : Split::Train;
}

class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    explicit Importer(const EditLock& lock)
        : project_(Project::open(lock.projectFolder())), changes_(project_, lock) {
        for (const ClassRecord& record : project_.classes()) {
            classes_.insert(record.name, record.id);
        }
        for (const ImageRecord& image : project_.images()) {
            images_.insert(identity(image.path), image);
        }
    }

    void add(const ReadResult& source, const std::stop_token& stop, const OnProgress& onProgress) {
        const Dataset& dataset = source.dataset;
        report_.problems.insert(report_.problems.end(), source.problems.begin(), source.problems.end());
        if (dataset.images.empty()) {
            return;
        }
        std::vector<ClassId> classIds;
        for (const DatasetClass& named : dataset.classes) {
            if (!classes_.contains(named.name)) {
                classes_.insert(named.name,
                                changes_.addClass({.name = named.name, .sourceId = named.sourceId}));
            }
            classIds.push_back(classes_.value(named.name));
        }
        const QString root = commonFolder(dataset);
        Progress progress{.stage = tr("Storing labels"), .total = static_cast<int>(dataset.images.size())};
        for (const DatasetImage& image : dataset.images) {
            throwIfStopped(stop);
            addImage(image, root, classIds);
            ++progress.done;
            onProgress(progress);
        }
    }

    ImportReport finish() {
        if (report_.images > 0) {
            report_.revision = changes_.commit();
        }
        return report_;
    }

private:
    /// The same for every way to reach a file through linked folders.
    QString identity(const QString& path) {
        const qsizetype slash = path.lastIndexOf('/');
        QString& real = realFolders_[path.left(slash)];
        if (real.isNull()) {
            const QDir folder(path.left(slash + 1));
            real = folder.exists() ? folder.canonicalPath() : folder.path();
        }
        return real + path.mid(slash);
    }

    void addImage(const DatasetImage& image, const QString& root, const std::vector<ClassId>& classIds) {
        const qsizetype position = images_.size();
        ImageRecord& record = images_[identity(image.path)];
        if (!record.id) {
            record = {.path = image.path,
                      .size = image.size,
                      .declaredSize = image.declaredSize,
                      .sourceId = image.sourceId,
                      .state = image.labelled ? ImageState::Done : ImageState::Unlabelled,
                      .split = image.split.value_or(seededSplit(position))};
            record.id = changes_.addImage(record, root);
        } else if (image.labelled && record.state == ImageState::Unlabelled) {
            // No run has seen an unlabelled image, so it is still free to take the split that its labels
            // name.
            record.state = ImageState::Done;
            changes_.setState(record.id, record.state);
            changes_.setSplit(record.id, image.split.value_or(record.split));
        } else {
            ++report_.known;
            if (image.labelled && !hasSameLabels(record.id, image, classIds)) {
                report_.problems.push_back(
                    {.file = image.path,
                     .message = tr("The project already has other labels for this image, and keeps them.")});
            }
            return;
        }
        for (const DatasetObject& object : image.objects) {
            changes_.addLabel({.image = record.id,
                               .classId = classIds[object.classIndex],
                               .box = object.box,
                               .origin = LabelOrigin::Imported,
                               .crowd = object.crowd,
                               .difficult = object.difficult,
                               .sourceId = object.sourceId,
                               .sourceArea = object.sourceArea});
            ++report_.boxes;
        }
        ++report_.images;
    }

    [[nodiscard]] bool hasSameLabels(ImageId id, const DatasetImage& image,
                                     const std::vector<ClassId>& classIds) const {
        const std::vector<Label> labels = project_.labelsOf(id);
        // Formats round differently.
        return labels.size() == image.objects.size() &&
               std::ranges::all_of(image.objects, [&](const Object& object) {
                   return std::ranges::any_of(labels, [&](const Label& label) {
                       return label.classId == classIds[object.classIndex] &&
                              iou(label.box, object.box) > 0.99;
                   });
               });
    }

    Project project_;
    Changeset changes_;
    QHash<QString, ClassId> classes_;
    QHash<QString, ImageRecord> images_;
    QHash<QString, QString> realFolders_;
    ImportReport report_;
};

} // namespace

QString describe(const ImportReport& report) {
    QString text = Importer::tr("Added %1.").arg(imagesAndBoxes(report.images, report.boxes));
    if (report.known > 0) {
        text += ' ' + Importer::tr("The project already had %Ln image(s).", nullptr, report.known);
    }
    return text;
}

std::vector<ReadResult> readForImport(const ImportOptions& options, const std::stop_token& stop,
                                      const OnProgress& onProgress) {
    const QString stage = Importer::tr("Reading");
    std::vector<ReadResult> sources;
    for (const QString& path : options.paths) {
        try {
            sources.push_back(
                readDataset({.path = path,
                             .format = options.format,
                             .imageFolder = options.imageFolder,
                             .probe = probeImage,
                             .stop = stop,
                             .progress = [&](int done, int total) { onProgress({stage, done, total}); }}));
        } catch (const Failure& failure) {
            if (options.paths.size() == 1) {
                throw;
            }
            sources.push_back({.problems = {{.message = QString::fromUtf8(failure.what())}}});
        }
        for (DatasetImage& image : sources.back().dataset.images) {
            image.split = options.split ? options.split : image.split;
        }
    }
    return sources;
}

ImportReport importInto(const EditLock& lock, const std::vector<ReadResult>& sources,
                        const std::stop_token& stop, const OnProgress& onProgress) {
    Importer importer(lock);
    for (const ReadResult& source : sources) {
        importer.add(source, stop, onProgress);
    }
    return importer.finish();
}

} // namespace boxwright
