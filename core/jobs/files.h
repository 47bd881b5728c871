#pragma once

#include "core/base/box.h"

#include <QDir>

#include <expected>

namespace boxwright {

/// Writes the whole file or nothing. Throws Error: FileUnwritable.
void saveFile(const QString& path, QByteArrayView bytes);

/// For one of very many files: it does not wait for the disk, and never replaces a file. Throws likewise.
void writeNewFile(const QString& path, QByteArrayView bytes);

/// With its parents. Throws a Failure.
QDir makeFolder(const QString& path);

/// An image file's upright size, or the translated reason why it cannot be had.
std::expected<Size, QString> probeImage(const QString& path);

/// The deepest folder that holds all of these absolute paths.
QString commonFolder(const QStringList& paths);

/// How many whole folder and file names two paths end with alike.
int sharedEnding(const QString& a, const QString& b);

/// Changes whenever the file is written, even if its size and modification time are kept. None when the file
/// is missing.
std::optional<std::int64_t> fileStampOf(const QString& path);

} // namespace boxwright
