#pragma once

#include "core/formats/dataset.h"

#include <QStringList>

#include <expected>
#include <functional>
#include <stop_token>

namespace boxwright {

/// Upright size of an image file, or the translated reason why it cannot be had.
using ImageProbe = std::function<std::expected<Size, QString>(const QString& path)>;

struct ReadOptions {
    /// A file, a folder or a zip file.
    QString path;
    /// Empty to detect it.
    QString format;
    /// Where the images are; empty to look near the labels.
    QString imageFolder;
    /// Called on the reading thread, once for each image.
    ImageProbe probe;
    std::stop_token stop;
    /// Counts images. May be empty.
    std::function<void(int done, int total)> progress;
    /// Where a zip file, and images that exist only inside their label files, are unpacked. It is made when
    /// needed. Each gets a sub-folder named by its content, so a second read finds that of the first.
    QString unpackFolder;
    /// How many pages an image file has. May be empty.
    std::function<int(const QString& path)> countPages;
    /// For each of an image's boxes, how much it stands out from what is around it; none if the file cannot
    /// be read. May be empty.
    std::function<std::vector<double>(const QString& path, const std::vector<Box>& boxes)> measureContrasts;
};

/// What became of the files under the path that was read. Each counts once.
struct FileCounts {
    int used = 0;
    /// Known to hold no images or labels of the data set, as a README, a hidden file or a tool's cache.
    int irrelevant = 0;
    /// Not used. A problem names each, or counts it with others of its kind.
    int reported = 0;

    bool operator==(const FileCounts&) const = default;
};

struct ReadResult {
    QString format;
    Dataset dataset;
    std::vector<Problem> problems;
    /// Boxes that are the bounds of a polygon, a rotated box or another shape.
    int outlines = 0;
    /// The folders that this read made in ReadOptions::unpackFolder.
    QStringList unpacked;
    FileCounts files;
    /// Pages after the first in image files, which are not imported.
    int skippedPages = 0;
    /// What the user pointed at, as a canonical path. A data.yaml stands for its folder.
    QString source;
};

/// Throws Failure when nothing can be read, the path is missing or the format unknown, and Cancelled; either
/// way it has removed what it unpacked.
ReadResult readDataset(const ReadOptions& options);

struct WriteOptions {
    /// Must be new or empty.
    QString folder;
    QString format;
    std::stop_token stop;
    /// Counts images. May be empty.
    std::function<void(int done, int total)> progress;
    /// For an image that other tools may see otherwise, such as a turned or a deep one, the bytes to export
    /// in its place. May be empty, and may throw Error.
    std::function<std::optional<QByteArray>(const QString& path)> upright;
};

struct WriteResult {
    int images = 0;
    int boxes = 0;
    /// Missing images, renamed files, and counts of what the format cannot carry.
    std::vector<Problem> problems;
};

/// Writes every image as a labelled one; each must have a split. Throws Failure or Cancelled, having
/// removed what it wrote.
WriteResult writeDataset(const Dataset& dataset, const WriteOptions& options);

QStringList readableFormats();
QStringList writableFormats();
/// A label format's name as its makers write it.
QString titleOfFormat(const QString& name);
/// Of the label files and archives that a user may point at, in lower case and without the dot.
QStringList labelExtensions();

} // namespace boxwright
