#include "core/engine/recipe.h"

#include <algorithm>
#include <cmath>

namespace boxwright {

double Recipe::rateFactor(std::int64_t step, double progress) const {
    const double warmUp = std::lerp(0.1, 1.0, std::min(1.0, static_cast<double>(step) / warmUpSteps));
    if (schedule == Schedule::Steps) {
        return warmUp * (progress < 75.0 / 135 ? 1 : progress < 105.0 / 135 ? 0.1 : 0.01);
    }
    return warmUp * std::lerp(1.0, 0.02, std::clamp((progress - 0.3) / 0.7, 0.0, 1.0));
}

Augmentation Recipe::augmentationAt(double progress) const {
    Augmentation now = augmentation;
    if (progress >= 0.8) {
        now.mosaic = 0;
    }
    return now;
}

} // namespace boxwright
