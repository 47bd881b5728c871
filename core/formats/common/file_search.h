#pragma once

#include "core/formats/dataset.h"

#include <QHash>
#include <QStringList>

#include <stop_token>

namespace boxwright {

/// A file of this name marks a folder of pictures that Boxwright drew boxes on.
inline constexpr QLatin1StringView outputMarkerName(".boxwright-output");
/// Where DarkMark keeps resized, tiled and cropped copies of a data set's images.
inline constexpr QLatin1StringView darkMarkCacheName("darkmark_image_cache");

/// By extension, in any case.
bool isImageFile(const QString& path);
const QStringList& imageExtensions();

/// Likewise, for the usual containers.
bool isVideoFile(const QString& path);
const QStringList& videoExtensions();

/// Names files so that every way to reach one through linked folders gives the same name.
class FileIdentities {
public:
    QString of(const QString& path);

private:
    QHash<QString, QString> realFolders_;
};

/// Paths are absolute.
struct FileListing {
    /// In natural order (2 before 10).
    QStringList files;
    /// Only from listFolder().
    QStringList folders;
    /// Files and folders that are no part of a data set: hidden ones, __MACOSX, DarkMark's cache, marked
    /// output, and a project's cache, frames and runs.
    QStringList passedOver;
    /// One for each name that is not UTF-8, dead link and folder that cannot be listed.
    std::vector<Problem> problems;
};

/// The folder's own entries. Unlike Qt's listings, it goes on after a name that is not UTF-8.
FileListing listFolder(const QString& folder, const std::stop_token& stop = {});

/// Every file under the folder. Follows links, but enters no folder twice. Throws Cancelled.
FileListing listFiles(const QString& folder, const std::stop_token& stop = {});

/// A listing's problems as they are or, if there are many, as one.
std::vector<Problem> summariseUnusable(const std::vector<Problem>& problems);

/// Of every kind under a folder, without following links; 1 for a file. Throws Cancelled.
int countFiles(const QString& path, const std::stop_token& stop = {});

/// The `files` of listFiles().
QStringList findFiles(const QString& folder, const std::stop_token& stop = {});

/// The images among findFiles().
QStringList findImages(const QString& folder, const std::stop_token& stop = {});

} // namespace boxwright
