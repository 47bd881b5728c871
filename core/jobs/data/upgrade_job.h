#pragma once

#include "core/project/project.h"

namespace boxwright {

/// The part of a migration that needs the image files. Call it before reading a project's boxes; it costs one
/// query once it is done. A project that cannot be written is left as it is.
void finishUpgrade(const Project& project);

} // namespace boxwright
