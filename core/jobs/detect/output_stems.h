#pragma once

#include <QStringList>

namespace boxwright {

/// For each of these images and videos, the name without extension of what is written for it, with its
/// folders below those that all share. No two files or frames get the same, also when case is ignored.
QStringList outputStems(const QStringList& files);

/// Such as "clip-000042".
QString stemOfFrame(const QString& stemOfVideo, int number);

} // namespace boxwright
