#include "core/formats/common/file_search.h"

#include "core/base/natural_order.h"
#include "core/base/stop.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/problem_group.h"
#include "core/formats/common/text.h"

#include <QDir>
#include <QSet>

#include <deque>
#include <filesystem>

namespace boxwright {
namespace {

using formats::Formats;

bool isPassedOver(const QString& folder) {
    const QString name = formats::nameOf(folder);
    return name == u"__MACOSX" || name == darkMarkCacheName ||
           QFileInfo::exists(folder + '/' + outputMarkerName) ||
           ((name == u"cache" || name == u"frames" || name == u"runs") &&
            QFileInfo::exists(formats::folderOf(folder) + "/project.sqlite"));
}

void addEntry(const QString& folder, const std::filesystem::directory_entry& entry, FileListing& listing) {
    const std::u8string name = entry.path().filename().u8string();
    const QByteArrayView bytes(reinterpret_cast<const char*>(name.data()), std::ssize(name));
    const QString path = folder + (folder.endsWith('/') ? "" : "/") + QString::fromUtf8(bytes);
    std::error_code error;
    if (bytes.startsWith('.')) {
        listing.passedOver << path;
    } else if (!bytes.isValidUtf8()) {
        listing.problems.push_back(
            {path, 0, Formats::tr("The name is not in UTF-8, so it was left out. Rename it.")});
    } else if (entry.is_regular_file(error)) {
        listing.files << path;
    } else if (entry.is_directory(error)) {
        (isPassedOver(path) ? listing.passedOver : listing.folders) << path;
    } else {
        listing.problems.push_back({path, 0, Formats::tr("It is a dead link, or no ordinary file.")});
    }
}

void sortNaturally(QStringList& paths, const QString& top) {
    std::vector<std::pair<QString, QString>> keysAndPaths;
    for (const QString& path : std::as_const(paths)) {
        keysAndPaths.emplace_back(naturalKey(QStringView(path).mid(top.size())), path);
    }
    std::ranges::sort(keysAndPaths);
    std::ranges::transform(keysAndPaths, paths.begin(), [](const auto& pair) { return pair.second; });
}

FileListing unsortedEntries(const QString& folder, const std::stop_token& stop) {
    FileListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(QDir(folder).filesystemPath(), error);
         !error && entry != std::default_sentinel; entry.increment(error)) {
        throwIfStopped(stop);
        addEntry(folder, *entry, listing);
    }
    if (error) {
        listing.problems.push_back(
            {folder, 0,
             Formats::tr("The folder cannot be listed: %1").arg(QString::fromLocal8Bit(error.message()))});
    }
    return listing;
}

} // namespace

const QStringList& imageExtensions() {
    static const QStringList extensions{"jpg",  "jpeg", "png",  "bmp",  "webp", "tif",
                                        "tiff", "heic", "heif", "avif", "jfif", "mpo"};
    return extensions;
}

bool isImageFile(const QString& path) {
    return formats::hasExtension(path, imageExtensions());
}

const QStringList& videoExtensions() {
    static const QStringList extensions{"mp4",  "mov", "m4v", "avi",  "mkv", "webm", "mpg",
                                        "mpeg", "mts", "wmv", "m2ts", "ts",  "dv",   "mxf",
                                        "vob",  "3gp", "flv", "asf",  "ogv"};
    return extensions;
}

bool isVideoFile(const QString& path) {
    return formats::hasExtension(path, videoExtensions());
}

QString FileIdentities::of(const QString& path) {
    const qsizetype slash = path.lastIndexOf('/');
    QString& real = realFolders_[path.left(slash)];
    if (real.isNull()) {
        const QDir folder(path.left(slash + 1));
        real = folder.exists() ? folder.canonicalPath() : folder.path();
    }
    return real + path.mid(slash);
}

FileListing listFolder(const QString& folder, const std::stop_token& stop) {
    FileListing listing = unsortedEntries(folder, stop);
    sortNaturally(listing.files, folder);
    return listing;
}

FileListing listFiles(const QString& folder, const std::stop_token& stop) {
    const QString top = QDir::cleanPath(QDir(folder).absolutePath());
    const QString realTop = QFileInfo(top).canonicalFilePath();
    FileListing all;
    QSet<QString> entered;
    // Links wait at the back, so that a folder with two names is found under its own.
    std::deque<QString> waiting{top};
    while (!waiting.empty()) {
        const QString current = waiting.front();
        waiting.pop_front();
        const QString real = QFileInfo(current).canonicalFilePath();
        if (entered.contains(real) || formats::isInside(realTop, real)) {
            continue;
        }
        entered.insert(real);
        const FileListing own = unsortedEntries(current, stop);
        all.files << own.files;
        all.passedOver << own.passedOver;
        all.problems.append_range(own.problems);
        for (const QString& path : own.folders) {
            waiting.insert(QFileInfo(path).isSymLink() ? waiting.end() : waiting.begin(), path);
        }
    }
    sortNaturally(all.files, top);
    std::ranges::sort(all.problems, {}, &Problem::file);
    return all;
}

std::vector<Problem> summariseUnusable(const std::vector<Problem>& problems) {
    formats::ProblemGroup group;
    for (const Problem& problem : problems) {
        group.add(problem);
    }
    std::vector<Problem> summary;
    group.appendTo(summary, [](int count) {
        return Formats::tr("%Ln file(s) or folder(s) cannot be used. The first:", nullptr, count);
    });
    return summary;
}

int countFiles(const QString& path, const std::stop_token& stop) {
    namespace fs = std::filesystem;
    const QFileInfo info(path);
    if (!info.isDir() || info.isSymLink()) {
        return 1;
    }
    int count = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(info.filesystemFilePath(),
                                                fs::directory_options::skip_permission_denied, error);
         !error && entry != std::default_sentinel; entry.increment(error)) {
        throwIfStopped(stop);
        std::error_code ignored;
        count += entry->is_directory(ignored) ? 0 : 1;
    }
    return count;
}

QStringList findFiles(const QString& folder, const std::stop_token& stop) {
    return listFiles(folder, stop).files;
}

QStringList findImages(const QString& folder, const std::stop_token& stop) {
    QStringList paths = findFiles(folder, stop);
    paths.removeIf([](const QString& path) { return !isImageFile(path); });
    return paths;
}

} // namespace boxwright
