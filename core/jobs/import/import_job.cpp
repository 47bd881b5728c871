#include "core/jobs/import/import_job.h"

#include "core/formats/coco/coco_results.h"
#include "core/formats/common/layout.h"
#include "core/imaging/box_contrast.h"
#include "core/imaging/decoder.h"
#include "core/imaging/video/video.h"
#include "core/jobs/backup_job.h"
#include "core/jobs/data/upgrade_job.h"
#include "core/jobs/files.h"
#include "core/jobs/import/importer.h"
#include "core/jobs/import/incoming_files.h"
#include "core/jobs/import/project_merge.h"
#include "core/jobs/labelled_set.h"

#include <QDir>

namespace boxwright {
namespace {

QStringList pathsIn(const std::vector<ReadResult>& datasets) {
    QStringList paths;
    for (const ReadResult& source : datasets) {
        std::ranges::transform(source.dataset.images, std::back_inserter(paths), &DatasetImage::path);
    }
    return paths;
}

/// Of several paths, one that fails becomes a problem.
template <class Read>
void readOneOf(const ImportOptions& options, std::vector<ReadResult>& datasets, const Read& read) {
    const JobResult<bool> result = runJob([&] {
        read();
        return true;
    });
    if (result.status == JobStatus::Cancelled) {
        throw Cancelled();
    }
    if (!result.value && options.paths.size() == 1) {
        throw Failure(result.error);
    }
    if (!result.value) {
        datasets.push_back({.problems = {{.message = result.error}}});
    }
}

bool isOtherProject(const QString& path, const ImportOptions& options) {
    return options.format.isEmpty() && Project::isAt(path) &&
           (options.project.isEmpty() ||
            Project::open(path).folder() != QDir(options.project).canonicalPath());
}

QString unpackFolderOf(const QString& project) {
    std::error_code ignored;
    return project.isEmpty()
               ? QString()
               : QDir(std::filesystem::weakly_canonical(toPath(QDir(project).absolutePath()), ignored))
                     .filePath("imported");
}

bool anyLabelled(const ReadResult& source) {
    return std::ranges::any_of(source.dataset.images, &DatasetImage::labelled);
}

/// A name that no file has is a slip, which would otherwise go unnoticed.
void requireClasses(const ImportSources& sources) {
    for (const QString& name : sources.options.classNames.keys()) {
        if (std::ranges::none_of(sources.datasets, [&](const ReadResult& source) {
                return std::ranges::contains(source.dataset.classes, name, &DatasetClass::name);
            })) {
            throw Failure(Importer::tr("The label files have no class named “%1”.").arg(name));
        }
    }
}

/// Adds to the options what earlier imports of the sources chose, unless the user now chooses otherwise.
void recallClassMappings(const Project& project, ImportSources& sources) {
    for (const ReadResult& source : sources.datasets) {
        const ClassRenames earlier = readClassMapping(project, source.source);
        for (const DatasetClass& named : source.dataset.classes) {
            const QString target = earlier.value(named.name, named.name);
            if (target != named.name && sources.options.classNames.tryInsert(named.name, target).inserted) {
                sources.remembered.insert(named.name, target);
            }
        }
    }
}

void rememberClassMappings(const Project& project, const ImportSources& sources) {
    for (const ReadResult& source : sources.datasets) {
        ClassRenames mapping;
        for (const DatasetClass& named : source.dataset.classes) {
            mapping.insert(named.name, sources.options.classNames.value(named.name, named.name));
        }
        if (!source.source.isEmpty() && !mapping.isEmpty()) {
            writeClassMapping(project, source.source, mapping);
        }
    }
}

/// Only these types have pages, and a file that cannot be read is reported when its size is probed.
int pagesOf(const QString& path) {
    try {
        return formats::hasExtension(path, {"tif", "tiff", "heic", "heif"}) ? countPages(toPath(path)) : 1;
    } catch (const Error&) {
        return 1;
    }
}

std::vector<double> contrastsOf(const QString& path, const std::vector<Box>& boxes) {
    return runJob([&] { return boxContrasts(toPath(path), boxes); }).value.value_or(std::vector<double>());
}

/// COCO results name no files, so their ids must be those of the project's images.
ReadResult readResults(const QString& file, const ImportOptions& options) {
    ReadResult read;
    read.format = "coco";
    read.dataset = datasetOfIds(Project::open(options.project), options.split);
    CocoResults results = readCocoResults(file, read.dataset);
    read.problems = std::move(results.problems);
    for (const auto& [image, detections] : std::views::zip(read.dataset.images, results.detections)) {
        for (const auto& [box, classIndex, score] : detections) {
            image.objects.push_back({{box, classIndex}, {}, score});
        }
    }
    std::erase_if(read.dataset.images, [](const DatasetImage& image) { return image.objects.empty(); });
    return read;
}

} // namespace

UnpackedFolders::~UnpackedFolders() {
    for (const QString& folder : std::as_const(folders_)) {
        QDir(folder).removeRecursively();
        QDir().rmdir(QFileInfo(folder).path());
    }
}

void UnpackedFolders::keepThoseUsedBy(const Project& project) {
    if (folders_.isEmpty()) {
        return;
    }
    // If the project cannot be read, all of them stay.
    QStringList unused = std::exchange(folders_, {});
    const std::vector<ImageRecord> images = project.images();
    unused.removeIf([&](const QString& folder) {
        const QString start = folder + '/';
        return std::ranges::any_of(images,
                                   [&](const ImageRecord& image) { return image.path.startsWith(start); });
    });
    folders_ = unused;
}

bool ImportSources::hasLabels() const {
    return std::ranges::any_of(datasets, anyLabelled);
}

QString describe(const ImportReport& report) {
    QString text = Importer::tr("Added %1.").arg(imagesAndBoxes(report.images, report.boxes));
    for (const QString& sentence : describe(report.counts)) {
        text += ' ' + sentence;
    }
    if (report.suggestions > 0) {
        text += ' ' + Importer::tr("%Ln suggestion(s) wait on the Label page.", nullptr, report.suggestions);
    }
    if (report.alreadyDone > 0) {
        text += ' ' +
                Importer::tr("Left out the suggestions for %Ln done image(s).", nullptr, report.alreadyDone);
    }
    if (report.counts.presumedEmpty > 0) {
        text += ' ' + Importer::tr("%Ln image(s) without a label file stay unlabelled.", nullptr,
                                   report.counts.presumedEmpty);
    }
    if (report.rememberedClasses > 0) {
        text += ' ' + Importer::tr("Renamed or left out %Ln class(es), as in the last import of this source.",
                                   nullptr, report.rememberedClasses);
    }
    if (report.known > 0) {
        text += ' ' + Importer::tr("The project already had %Ln image(s).", nullptr, report.known);
    }
    if (report.relinked > 0) {
        text += ' ' + Importer::tr("Found %Ln moved file(s).", nullptr, report.relinked);
    }
    if (report.replaced > 0) {
        text += ' ' + Importer::tr("Replaced the labels of %Ln image(s).", nullptr, report.replaced);
    }
    if (report.outlines > 0 && report.boxes > 0) {
        text += ' ' + Importer::tr("Took the bounding box of %Ln polygon(s) or other shape(s).", nullptr,
                                   report.outlines);
    }
    if (report.updated > 0) {
        text += ' ' + Importer::tr("Took the newer labels of %Ln image(s).", nullptr, report.updated);
    }
    if (const int conflicts = static_cast<int>(report.conflicts.size()); conflicts > 0) {
        text += ' ' + Importer::tr("Kept this project's labels in %Ln conflict(s).", nullptr, conflicts);
    }
    if (report.stillFrames > 0) {
        text += ' ' + Importer::tr("Skipped %Ln nearly identical frame(s).", nullptr, report.stillFrames);
    }
    return text;
}

ImportSources readForImport(const ImportOptions& options, const std::stop_token& stop,
                            const OnProgress& onProgress) {
    const QString stage = Importer::tr("Reading");
    ImportSources sources{.options = options};
    for (const QString& path : options.paths) {
        readOneOf(options, sources.datasets, [&] {
            if (isVideoFile(path) && !QFileInfo(path).isDir()) {
                const VideoReader opens(toPath(path));
                sources.videos << path;
            } else if (options.asSuggestions && isCocoResults(path)) {
                sources.datasets.push_back(readResults(path, options));
            } else if (isOtherProject(path, options)) {
                if (options.asSuggestions) {
                    throw Failure(Importer::tr("%1 is a project, which can only be merged. Export its "
                                               "labels, and import those as suggestions.")
                                      .arg(QDir::toNativeSeparators(path)));
                }
                sources.projects << Project::open(path).folder();
            } else {
                sources.datasets.push_back(
                    readDataset({.path = path,
                                 .format = options.format,
                                 .imageFolder = options.imageFolder,
                                 .probe = probeImage,
                                 .stop = stop,
                                 .progress = [&](int done, int total) { onProgress({stage, done, total}); },
                                 .unpackFolder = unpackFolderOf(options.project),
                                 .countPages = pagesOf,
                                 .measureContrasts = contrastsOf}));
                sources.unpacked->add(sources.datasets.back().unpacked);
            }
        });
    }
    // An image that comes twice then comes with its labels first.
    std::ranges::stable_partition(sources.datasets, anyLabelled);
    requireClasses(sources);
    if (!options.project.isEmpty() && Project::isAt(options.project)) {
        const Project project = Project::open(options.project);
        sources.unpacked->keepThoseUsedBy(project);
        recallClassMappings(project, sources);
        sources.copies = findCopies(project, pathsIn(sources.datasets), stop, onProgress);
    }
    return sources;
}

ImportReport importInto(const EditLock& lock, ImportSources sources, const std::stop_token& stop,
                        const OnProgress& onProgress) {
    const Project project = Project::open(lock.projectFolder());
    const ImportOptions& options = sources.options;
    finishUpgrade(project);
    const bool isFirst = project.images({}, 1).empty();
    ImportReport report;
    for (const auto& [name, target] : std::as_const(sources.remembered).asKeyValueRange()) {
        report.rememberedClasses += options.classNames.value(name, name) == target ? 1 : 0;
    }
    for (ReadResult& source : sources.datasets) {
        for (DatasetImage& image : source.dataset.images) {
            image.labelled = options.takesAsLabelled(image);
        }
    }
    // All that is slow comes before the changeset, which keeps other writers waiting.
    for (const QString& video : std::as_const(sources.videos)) {
        readOneOf(options, sources.datasets, [&] {
            VideoFrames taken = extractFrames(video, project.folder(), options.video, stop, onProgress);
            report.stillFrames += taken.skipped;
            sources.datasets.push_back(std::move(taken.frames));
        });
    }
    std::vector<OtherProject> others;
    for (const QString& path : std::as_const(sources.projects)) {
        others.push_back(OtherProject::read(path, stop, onProgress));
    }
    const Fingerprints prints = surveyIncomingFiles(project, sources, others, stop, onProgress);

    {
        Changeset changes(project, lock);
        Importer importer(changes, sources, prints, report);
        for (const ReadResult& source : sources.datasets) {
            importer.add(source, stop, onProgress);
        }
        for (const OtherProject& other : others) {
            mergeProject(other, options.split, changes, report, stop, onProgress);
        }
        if (report.images + report.updated + report.relinked + report.suggestions > 0) {
            report.revision = changes.commit();
            sources.unpacked->keepThoseUsedBy(project);
        }
    }
    // A mapping that the project's own labels contradict is not worth keeping.
    if (report.revision || report.conflicts.empty()) {
        if (const auto failure = attempt([&] { rememberClassMappings(project, sources); })) {
            report.problems.push_back({.message = *failure});
        }
    }
    if (isFirst && report.revision) {
        report.problems.append_range(backUpAfterJob(project));
    }
    return report;
}

} // namespace boxwright
