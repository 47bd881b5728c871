#pragma once

#include "core/project/project.h"

#include <QHash>

namespace boxwright {

/// By a class's name in the label files, its name in the project; empty when its boxes are left out.
using ClassRenames = QHash<QString, QString>;

/// How earlier imports of this path, or of a folder around or inside it, mapped their classes. It follows
/// later renames and merges, and omits classes that the project no longer has.
ClassRenames readClassMapping(const Project& project, const QString& source);

void writeClassMapping(const Project& project, const QString& source, const ClassRenames& mapping);

} // namespace boxwright
