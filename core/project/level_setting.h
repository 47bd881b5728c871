#pragma once

#include "core/base/levels.h"
#include "core/project/project.h"

namespace boxwright {

/// The one range in which a project shows, trains on and exports its images of over 8 bits.
struct LevelSetting {
    /// None while the project has no such image.
    std::optional<Levels> levels;
    /// Whether the user set them. Otherwise they follow the images.
    bool isCustom = false;

    [[nodiscard]] LevelRule rule() const { return levels ? LevelRule(*levels) : LevelRule(); }
    bool operator==(const LevelSetting&) const = default;
};

/// None when the levels follow the images, and images were added since they were measured.
std::optional<LevelSetting> storedLevels(const Project& project);

/// `lastImage` is the highest id among the images that were measured. It never replaces custom levels.
void storeMeasuredLevels(const Project& project, const std::optional<Levels>& levels, ImageId lastImage);

/// None goes back to levels that follow the images. Throws a Failure unless white is above black.
void setCustomLevels(const Project& project, const std::optional<Levels>& levels);

} // namespace boxwright
