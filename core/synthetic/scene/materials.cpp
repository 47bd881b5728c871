#include "core/synthetic/scene/materials.h"

#include <array>

namespace boxwright::synthetic {
namespace {

Rgb clamped(Rgb colour) {
    return {saturate(colour.x), saturate(colour.y), saturate(colour.z)};
}

/// One frequency for each axis. Unequal ones give streaks.
Vec2 randomFrequency(float low, float high, double streakChance, Traits& traits) {
    const float frequency = traits.scale(low, high);
    const float slower = traits.chance(streakChance) ? frequency / traits.scale(2, 10) : frequency;
    return traits.chance(0.5) ? Vec2{frequency, slower} : Vec2{slower, frequency};
}

} // namespace

Rgb randomColour(Traits& traits) {
    const float brightness = traits.between(0.06F, 0.92F);
    const float chroma = traits.chance(0.3) ? traits.between(0.15F, 0.5F) : traits.scale(0.015F, 0.25F);
    const float hue = traits.chance(0.4) ? traits.between(0.2F, 1.9F) : traits.angle();
    const Rgb tint{std::cos(hue), std::cos(hue - fullTurn / 3), std::cos(hue + fullTurn / 3)};
    return clamped(grey(brightness) + tint * (chroma * std::min(1.0F, 0.2F + 2 * brightness)));
}

Rgb colourNear(Rgb colour, float spread, Traits& traits) {
    const float change = spread * traits.within(1);
    const Rgb shaded = change < 0 ? colour * (1 + 0.9F * change) : mix(colour, grey(1), 0.7F * change);
    const Rgb other = randomColour(traits);
    return clamped(mix(shaded, other, spread * traits.scale(0.05F, 0.8F)));
}

Material randomMaterial(Rgb base, Traits& traits) {
    using enum Pattern;
    constexpr std::array patterns{Clouds,  Clouds, Clouds, Clouds, Clouds,  Veins,  Stripes,
                                  Stripes, Spots,  Spots,  Cracks, Pebbles, Bricks, Print};
    Material material{.base = base};
    material.marking = colourNear(base, traits.chance(0.3) ? 0.12F : traits.between(0.4F, 1), traits);
    material.pattern = patterns.at(traits.count(0, patterns.size() - 1));
    material.frequency = randomFrequency(material.pattern == Clouds ? 1 : 2.5F, 14, 0.35, traits);
    const bool manMade = material.pattern == Bricks || material.pattern == Print;
    material.warp = traits.chance(manMade ? 0.1 : 0.75) ? traits.scale(0.3F, 2.5F) : 0;
    material.disorder = traits.between(0, 1);
    material.threshold = traits.between(-0.25F, 0.5F);
    material.sharpness = traits.scale(0.5F, 8);

    material.patch = colourNear(base, traits.between(0.4F, 1), traits);
    if (traits.chance(0.55)) {
        material.patchThreshold = traits.between(0.1F, 0.7F);
        material.patchSharpness = traits.scale(0.6F, 10);
        material.patchSlope = traits.chance(0.5) ? traits.within(3) : 0;
    }
    if (traits.chance(0.75)) {
        material.grainFrequency = randomFrequency(4, 40, 0.5, traits);
        material.grain = traits.scale(0.04F, 0.55F);
        material.relief = traits.chance(0.4) ? traits.scale(0.04F, 0.35F) : 0;
    }
    material.gloss = traits.chance(0.35) ? traits.between(0.1F, 0.8F) : 0;
    material.seed = traits.seed();
    return material;
}

Material plainMaterial(Rgb colour) {
    return {.base = colour, .marking = colour, .patch = colour, .pattern = Pattern::Stripes};
}

} // namespace boxwright::synthetic
