#include "core/engine/recipe.h"

#include "core/base/random.h"
#include "core/engine/label_statistics.h"

#include <algorithm>
#include <cmath>

namespace boxwright {
namespace {

constexpr double finishingFrom = 0.8;
constexpr double multiScaleRange = 0.25;

Size scaled(Size input, double factor) {
    return {roundToMultiple(input.width * factor, 32), roundToMultiple(input.height * factor, 32)};
}

} // namespace

double Recipe::rateFactor(std::int64_t step, double progress) const {
    const double warmUp = std::lerp(0.1, 1.0, std::min(1.0, static_cast<double>(step) / warmUpSteps));
    if (schedule == Schedule::Steps) {
        return warmUp * (progress < 75.0 / 135 ? 1 : progress < 105.0 / 135 ? 0.1 : 0.01);
    }
    return warmUp * std::lerp(1.0, 0.02, std::clamp((progress - 0.3) / 0.7, 0.0, 1.0));
}

Augmentation Recipe::augmentationAt(double progress) const {
    Augmentation now = augmentation;
    if (progress >= finishingFrom) {
        now.mosaic = 0;
    }
    return now;
}

Size Recipe::inputAt(Size usual, std::uint64_t seed, std::int64_t position, double progress) const {
    if (!multiScale || progress >= finishingFrom) {
        return usual;
    }
    Random random{seed, static_cast<std::uint64_t>(position / batch / 10)};
    return scaled(usual, 1 + random.uniform(-multiScaleRange, multiScaleRange));
}

Size Recipe::largestInput(Size usual) const {
    return multiScale ? scaled(usual, 1 + multiScaleRange) : usual;
}

} // namespace boxwright
