#pragma once

#include <QStringList>

#include <stop_token>

namespace boxwright {

/// By extension, in any case: jpg, jpeg, png, bmp, webp, tif, tiff.
bool isImageFile(const QString& path);

/// Every file under the folder, absolute and in natural order (2 before 10). Leaves out hidden files,
/// __MACOSX, and a project's cache and runs. Follows links, but enters no folder twice. Throws Cancelled.
QStringList findFiles(const QString& folder, const std::stop_token& stop = {});

/// The images among findFiles().
QStringList findImages(const QString& folder, const std::stop_token& stop = {});

} // namespace boxwright
