#pragma once

#include "core/project/level_setting.h"

namespace boxwright {

/// The project's levels. If images were added, it first measures a sample of them, which may take seconds.
LevelSetting levelsOf(const Project& project);

/// Such as "29,000 to 31,200".
QString describe(const Levels& levels);

} // namespace boxwright
