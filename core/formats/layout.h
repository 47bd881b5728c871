#pragma once

#include "core/base/split.h"

#include <QStringList>

// What the names of files and folders say. Paths use "/", and nothing here touches the disk.

namespace boxwright::formats {

QString folderOf(const QString& path);
QString nameOf(const QString& path);
/// The name without its last extension.
QString stemOf(const QString& path);
/// `extensions` are in lower case, without the dot.
bool hasExtension(const QString& path, const QStringList& extensions);
QStringList withExtension(const QStringList& paths, const QStringList& extensions);
bool isInside(const QString& path, const QString& folder);
/// A path as a label file gives it, with "/" for each backslash.
QString withSlashes(QString path);

/// Such as "images" or "JPEGImages".
bool isImageFolder(const QString& name);
/// Such as "labels" or "Annotations".
bool isLabelFolder(const QString& name);

/// Such as "valid", "train2017" or "obj_train_data".
std::optional<Split> splitOfFolder(const QString& name);
/// The one split that a word in the file's name gives, as in "instances_val2017.json".
std::optional<Split> splitOfFile(const QString& path);
QString nameOf(Split split);

} // namespace boxwright::formats
