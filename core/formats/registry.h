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
    /// A file or a folder.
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
};

struct ReadResult {
    QString format;
    Dataset dataset;
    std::vector<Problem> problems;
};

/// Throws Failure when nothing can be read, the path is missing or the format unknown, and Cancelled.
ReadResult readDataset(const ReadOptions& options);

struct WriteOptions {
    /// Must be new or empty.
    QString folder;
    QString format;
    std::stop_token stop;
    /// Counts images. May be empty.
    std::function<void(int done, int total)> progress;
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

} // namespace boxwright
