#pragma once

#include "core/formats/common/file_search.h"
#include "core/formats/common/json_kind.h"
#include "core/formats/registry.h"

#include <QHash>

namespace boxwright::formats {

/// Whether images and labels may lie outside the folder that is read.
enum class Reach { Around, Inside };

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
    Reach reach = Reach::Around;
    /// Of the JSON files among `files`.
    QHash<QString, JsonKind> jsonKinds;
    /// Everything under `folder`.
    FileListing listing;
    /// Folders such as "DET-train" and "DET-val", whose names give a split only beside each other.
    QHash<QString, Split> splitFolders;

    void throwIfStopped() const;
    /// Whether the user pointed at a folder that holds the path.
    [[nodiscard]] bool isPointedAt(const QString& path) const;
    /// Without the folders above the data set, whose names mean nothing. Unchanged for a path outside it.
    [[nodiscard]] QString relative(const QString& path) const;
    /// What the innermost folder with a split's name says about a file.
    [[nodiscard]] std::optional<Split> splitByFolder(const QString& path) const;
    /// What the name of a file that labels many images says, or else its folder.
    [[nodiscard]] std::optional<Split> splitOfLabels(const QString& path) const;
    [[nodiscard]] bool holds(JsonKind kind) const;
    /// The JSON files of that kind, or the one file that the user pointed at, whatever it is.
    [[nodiscard]] QStringList filesOf(JsonKind kind) const;
};

/// Throws Failure when a path is missing, and Cancelled.
Source scanSource(const ReadOptions& options, Reach reach);

} // namespace boxwright::formats
