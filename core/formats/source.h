#pragma once

#include "core/formats/registry.h"

namespace boxwright::formats {

/// The files at and around the path that a user pointed at, listed once. Paths are absolute and clean.
struct Source {
    /// Empty when the user pointed at a folder.
    QString file;
    /// That folder, or the file's.
    QString folder;
    /// The top of the data set: above `folder` when that is a part such as labels/train.
    QString root;
    /// The folder that the user gave for the images, or empty.
    QString imageFolder;
    /// The one file, or all that is no image under the folder.
    QStringList files;
    /// All that is no image under the folder and around it: class lists and split lists are among them.
    QStringList nearbyFiles;
    /// Those that labels may refer to.
    QStringList images;
    std::stop_token stop;

    void throwIfStopped() const;
    /// Without the folders above the data set, whose names mean nothing. Unchanged for a path outside it.
    [[nodiscard]] QString relative(const QString& path) const;
    /// What the innermost folder with a split's name says about a file.
    [[nodiscard]] std::optional<Split> splitByFolder(const QString& path) const;
};

/// Throws Failure when a path is missing, and Cancelled.
Source scanSource(const ReadOptions& options);

} // namespace boxwright::formats
