#pragma once

#include "core/project/database.h"

namespace boxwright {

/// Gives a project's database the images, classes, labels and settings of an earlier copy of it, by one new
/// changeset. Its history and its runs stay, so every model keeps the revision that it trained on.
/// Both must have the latest schema. Returns false, having changed nothing, if the database is damaged or its
/// history does not begin with exactly that of the copy.
bool rewind(const Database& database, const QString& earlierCopy);

} // namespace boxwright
