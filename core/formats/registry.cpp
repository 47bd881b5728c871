#include "core/formats/registry.h"

#include "core/base/error.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/split_lists.h"
#include "core/formats/common/text.h"
#include "core/formats/common/zip_archive.h"
#include "core/formats/format.h"

#include <QFileInfo>

namespace boxwright {
namespace {

using namespace formats;

const QStringList archiveExtensions{"zip"};

struct Format {
    QString name;
    QString title;
    /// Of the files that a user may point at.
    QStringList extensions;
    bool (*holds)(const Source&) = nullptr;
    void (*read)(Source&, DatasetBuilder&) = nullptr;
    void (*write)(const Dataset&, ExportFolder&) = nullptr;
};

/// Detection takes the first that fits.
const std::vector<Format>& labelFormats() {
    static const std::vector<Format> all{
        {"coco", "COCO", {"json"}, holdsCoco, readCoco, writeCoco},
        {"kitti", "KITTI", {"txt"}, holdsKitti, readKitti},
        {"visdrone", "VisDrone", {"txt"}, holdsVisDrone, readVisDrone},
        {"yolo", "YOLO", {"yaml", "yml", "txt", "names", "data"}, holdsYolo, readYolo, writeYolo},
        {"voc", "VOC", {"xml"}, holdsVoc, readVoc, writeVoc},
        {"cvat", "CVAT", {"xml"}, holdsCvat, readCvat, writeCvat},
        {"labelme", "LabelMe", {"json"}, holdsLabelMe, readLabelMe, writeLabelMe},
        {"label-studio", "Label Studio", {"json"}, holdsLabelStudio, readLabelStudio, writeLabelStudio},
        {"createml", "CreateML", {"json"}, holdsCreateMl, readCreateMl, writeCreateMl},
        {"jsonl", "JSON Lines", {"jsonl", "ndjson"}, holdsJsonLines, readJsonLines},
        {"csv", "CSV", {"csv", "tsv", "txt"}, holdsCsv, readCsv, writeCsv},
    };
    return all;
}

void readPlainImages(Source& source, DatasetBuilder& builder) {
    // A folder of photos that happens to be called "test" names no split; its sub-folders do.
    source.root = source.folder;
    source.splitFolders.remove(source.folder);
    for (const QString& image : std::as_const(source.images)) {
        if (isInside(image, source.folder)) {
            builder.addUnlabelled(image);
        }
    }
}

const Format& plainImages() {
    static const Format format{.name = "images", .read = readPlainImages};
    return format;
}

const Format* formatNamed(const QString& name, const QStringList& known) {
    if (!known.contains(name)) {
        throw Failure(
            Formats::tr("The format “%1” is unknown. Choose one of: %2.").arg(name, known.join(", ")));
    }
    const auto format = std::ranges::find(labelFormats(), name, &Format::name);
    return format != labelFormats().end() ? &*format : &plainImages();
}

const Format& detectFile(const Source& source) {
    if (source.images.contains(source.file)) {
        return plainImages();
    }
    const Format* fallback = nullptr;
    for (const Format& format : labelFormats()) {
        if (hasExtension(source.file, format.extensions)) {
            if (format.holds(source)) {
                return format;
            }
            // The formats that are also written are the common ones.
            if (fallback == nullptr || (fallback->write == nullptr && format.write != nullptr)) {
                fallback = &format;
            }
        }
    }
    if (fallback == nullptr) {
        throw Failure(Formats::tr("%1 is neither an image nor a label file of a known format (%2).")
                          .arg(source.file, readableFormats().join(", ")));
    }
    // A file that no format recognises still goes to a reader, which can say what is wrong with it.
    return *fallback;
}

/// None when the user pointed at a file.
std::vector<const Format*> formatsInFolder(const Source& source) {
    std::vector<const Format*> held;
    for (const Format& format : labelFormats()) {
        if (source.file.isEmpty() && format.holds(source)) {
            held.push_back(&format);
        }
    }
    return held;
}

const Format& detectFolder(const Source& source, const std::vector<const Format*>& held) {
    if (!held.empty()) {
        return *held.front();
    }
    return describesYolo(source) ? *formatNamed("yolo", readableFormats()) : plainImages();
}

/// Accounts for the folder's labels in another format, which are no problem if the user named the format.
void passOver(const Format& other, const Format& read, bool isNamed, const Source& source,
              DatasetBuilder& builder) {
    for (const QString& path : withExtension(source.files, other.extensions)) {
        isNamed ? builder.markIrrelevant(path) : builder.markReported(path);
    }
    if (!isNamed) {
        builder.report({source.folder, 0,
                        Formats::tr("The folder holds both %1 and %2 labels. Those in %1 were read; name "
                                    "the format to read the others.")
                            .arg(read.name, other.name)});
    }
}

} // namespace

ReadResult readDataset(const ReadOptions& options) {
    const Format* format =
        options.format.isEmpty() ? nullptr : formatNamed(options.format, readableFormats());
    UnpackFolder unpackFolder(options.unpackFolder);
    const bool isArchive = hasExtension(options.path, archiveExtensions) && QFileInfo(options.path).isFile();
    ReadOptions inner = options;
    UnpackedZip archive;
    if (isArchive) {
        archive = unpackZip(options.path, unpackFolder, options.stop);
        inner.path = archive.folder;
    }
    Source source = scanSource(inner, isArchive ? Reach::Inside : Reach::Around);
    DatasetBuilder builder(source, options, unpackFolder);
    for (const Problem& problem : archive.problems) {
        builder.report(problem);
    }
    const bool isNamed = format != nullptr;
    const std::vector<const Format*> held = formatsInFolder(source);
    if (!isNamed) {
        format = source.file.isEmpty() ? &detectFolder(source, held) : &detectFile(source);
    }
    format->read(source, builder);
    readSplitLists(source, builder);
    for (const Format* other : held) {
        if (other != format) {
            passOver(*other, *format, isNamed, source, builder);
        }
    }
    ReadResult result = builder.finish();
    result.format = format->name;
    result.source =
        QFileInfo(isArchive || !source.file.isEmpty() ? options.path : source.folder).canonicalFilePath();
    if (!result.dataset.images.empty()) {
        result.unpacked = unpackFolder.keep();
        return result;
    }
    if (!result.problems.empty()) {
        Problem first = result.problems.front();
        if (isArchive) {
            // The unpacked file is about to go.
            first.file.replace(archive.folder, options.path);
        }
        throw Failure(Formats::tr("Nothing could be imported. %1").arg(describe(first)));
    }
    throw Failure(format == &plainImages()
                      ? Formats::tr("%1 holds no images and no labels.").arg(options.path)
                      : Formats::tr("%1 holds no %2 labels.").arg(options.path, format->name));
}

WriteResult writeDataset(const Dataset& dataset, const WriteOptions& options) {
    const Format* format = formatNamed(options.format, writableFormats());
    ExportFolder folder(dataset, options);
    format->write(dataset, folder);
    return folder.finish();
}

QStringList readableFormats() {
    QStringList names;
    std::ranges::transform(labelFormats(), std::back_inserter(names), &Format::name);
    return names << plainImages().name;
}

QStringList writableFormats() {
    QStringList names;
    for (const Format& format : labelFormats()) {
        if (format.write != nullptr) {
            names << format.name;
        }
    }
    return names;
}

QString titleOfFormat(const QString& name) {
    return formatNamed(name, readableFormats())->title;
}

QStringList labelExtensions() {
    QStringList extensions;
    for (const Format& format : labelFormats()) {
        extensions << format.extensions;
    }
    extensions.removeDuplicates();
    return extensions << archiveExtensions;
}

} // namespace boxwright
