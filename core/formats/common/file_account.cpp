#include "core/formats/common/file_account.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace boxwright::formats {
namespace {

/// Documents, code, weights, lists of classes that the format does not need, and the leftovers of tools.
bool isIrrelevant(const QString& path) {
    static const QStringList extensions{
        "md",   "rst",   "pdf",     "htm", "html",   "doc",         "docx",  "odt",  "rtf",
        "bib",  "py",    "pyc",     "sh",  "bat",    "ps1",         "m",     "cfg",  "ini",
        "toml", "ipynb", "log",     "bak", "lock",   "cache",       "url",   "lnk",  "pt",
        "pth",  "onnx",  "weights", "md5", "sha256", "safetensors", "names", "pbtxt"};
    static const QRegularExpression name(
        R"(^((readme|licen[cs]e|copying|notice|citation|changelog|authors|requirements)\b.*|thumbs\.db|)"
        R"(project\.sqlite.*|(args|hyp\b.*|opt)\.yaml|_?classes\.txt|trainval\.txt|)"
        R"(.*label_config.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    // The lists that no reader took from VOC's ImageSets are those for other tasks and for single classes.
    return (!isImageFile(path) && (hasExtension(path, extensions) || nameOf(path).contains(name) ||
                                   path.contains("/ImageSets/", Qt::CaseInsensitive))) ||
           // An empty text file is an image without boxes. One of these is what a failed export leaves.
           (QFileInfo(path).size() == 0 && !hasExtension(path, {"json", "jsonl", "xml", "csv"}));
}

enum class Kind { Labels, Image, OtherImage, Video, Unknown };

/// Files of labels are grouped by their extension too, so that each format is named.
std::pair<Kind, QString> groupOf(const QString& path) {
    static const QStringList labels{"json", "jsonl", "ndjson", "geojson",  "xml",    "csv", "tsv",
                                    "txt",  "yaml",  "yml",    "xlsx",     "xls",    "mat", "parquet",
                                    "pkl",  "odgt",  "arrow",  "tfrecord", "record", "h5",  "manifest"};
    static const QStringList images{"gif", "jp2", "jxl", "pgm", "ppm", "pbm", "pnm", "exr", "dcm", "svg",
                                    "psd", "tga", "dng", "cr2", "cr3", "nef", "arw", "raf", "orf", "rw2"};
    if (hasExtension(path, labels)) {
        return {Kind::Labels, path.section('.', -1).toLower()};
    }
    if (isImageFile(path)) {
        return {Kind::Image, {}};
    }
    if (hasExtension(path, images)) {
        return {Kind::OtherImage, {}};
    }
    return {isVideoFile(path) ? Kind::Video : Kind::Unknown, {}};
}

QString unreadText(Kind kind, int count) {
    switch (kind) {
    case Kind::Labels:
        return Formats::tr("%n file(s), this one first, may hold labels, but in no known format.", nullptr,
                           count);
    case Kind::Image:
        return Formats::tr("%n image(s) in folders without labels, this one first, were left out.", nullptr,
                           count);
    case Kind::OtherImage:
        return Formats::tr("%Ln image(s), this one first, are of a type that cannot be read. Convert them to "
                           "PNG or JPEG.",
                           nullptr, count);
    case Kind::Video:
        return Formats::tr("%Ln video(s), this one first, were left out. Import a video by its own name.",
                           nullptr, count);
    case Kind::Unknown:
        break;
    }
    return Formats::tr("%Ln file(s), this one first, are of an unknown type and were not read.", nullptr,
                       count);
}

} // namespace

void FileAccount::mark(const QString& file, Use use) {
    if (!file.isEmpty()) {
        Use& stored = uses_.tryInsert(file, use).iterator.value();
        stored = std::max(stored, use);
    }
}

FileCounts FileAccount::close(const Source& source, std::vector<Problem>& problems) const {
    FileCounts counts{.used = static_cast<int>(std::ranges::count(uses_, Use::Used))};
    const FileListing one{.files = {source.file}};
    const FileListing& listing = source.file.isEmpty() ? source.listing : one;
    std::map<std::pair<Kind, QString>, QStringList> unread;
    for (const QString& path : listing.files) {
        source.throwIfStopped();
        if (const auto use = uses_.find(path); use != uses_.end()) {
            counts.irrelevant += *use == Use::Irrelevant ? 1 : 0;
            counts.reported += *use == Use::Reported ? 1 : 0;
        } else if (isIrrelevant(path)) {
            ++counts.irrelevant;
        } else {
            ++counts.reported;
            unread[groupOf(path)] << path;
        }
    }
    // When no labels could be read, that is the news, and not the images that wait for them.
    if (counts.used == 0) {
        unread.erase({Kind::Image, {}});
    }
    for (const QString& path : listing.passedOver) {
        counts.irrelevant += countFiles(path, source.stop);
    }
    counts.reported += static_cast<int>(listing.problems.size());
    problems.append_range(summariseUnusable(listing.problems));
    for (const auto& [group, paths] : unread) {
        problems.push_back({paths.first(), 0, unreadText(group.first, static_cast<int>(paths.size()))});
    }
    return counts;
}

} // namespace boxwright::formats
