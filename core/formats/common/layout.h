#pragma once

#include "core/base/split.h"

#include <QHash>
#include <QSet>
#include <QStringList>

// What the names of files and folders say. Paths use "/", and nothing here touches the disk.

namespace boxwright::formats {

/// Keeps the order of the classes, and those without a box, for formats that have no list of their own.
inline const QString classListName = QStringLiteral("classes.txt");

QString folderOf(const QString& path);
QString nameOf(const QString& path);
/// The name without its last extension.
QString stemOf(const QString& path);
/// `extensions` are in lower case, without the dot.
bool hasExtension(const QString& path, const QStringList& extensions);
QStringList withExtension(const QStringList& paths, const QStringList& extensions);
QSet<QString> stemsOf(const QStringList& paths);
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
/// The folders whose names differ from a sibling's by a split's word, as "DET-train" and "DET-val" do. A
/// lone "wind-test" names no split.
QHash<QString, Split> splitsOfSiblings(const QStringList& folders);
QString nameOf(Split split);

} // namespace boxwright::formats
