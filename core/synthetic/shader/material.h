#pragma once

#include "core/synthetic/shader/noise.h"

namespace boxwright::synthetic {

enum class Pattern { Clouds, Veins, Stripes, Spots, Cracks, Pebbles, Bricks, Print };

/// A procedural texture: a pattern in two colours, patches of a third, and a fine grain over all of it.
struct Material {
    Rgb base;
    Rgb marking;
    Rgb patch;
    Pattern pattern = Pattern::Clouds;
    /// Features in a unit of the texture's frame, along its two axes.
    Vec2 frequency{1, 1};
    /// How far noise bends the pattern, in features.
    float warp = 0;
    /// From 0 to 1: how ragged the pattern's noise is, or how irregular its grid.
    float disorder = 0.5F;
    /// The marking shows where the pattern, which runs from about −1 to 1, is over the threshold.
    float threshold = 0;
    float sharpness = 1;
    /// The patches likewise. They gather on one side when `patchSlope` is not 0, like a pale belly.
    float patchThreshold = 9;
    float patchSharpness = 1;
    float patchSlope = 0;
    Vec2 grainFrequency{1, 1};
    /// How much the grain changes brightness by itself, and as a relief that catches the light.
    float grain = 0;
    float relief = 0;
    float gloss = 0;
    std::uint32_t seed = 0;
};

BOXWRIGHT_SHADER float patternAt(const Material& material, Vec2 point, float footprint) {
    const std::uint32_t seed = material.seed;
    switch (material.pattern) {
    case Pattern::Clouds:
        return 1.5F * fractalNoise(point, 5, 0.3F + 0.6F * material.disorder, footprint, seed).value;
    case Pattern::Veins:
        return 0.7F - 4 * std::abs(fractalNoise(point, 4, 0.7F * material.disorder, footprint, seed).value);
    case Pattern::Stripes:
        return 0.8F * std::sin(point.x * fullTurn / 2);
    case Pattern::Spots: {
        const Voronoi cell = voronoi(point * 0.5F, material.disorder, seed);
        return 1.1F - 3.5F * cell.nearest + 0.5F * material.disorder * cell.value;
    }
    case Pattern::Cracks: {
        const Voronoi cell = voronoi(point * 0.4F, material.disorder, seed);
        return 0.7F - 4 * (cell.second - cell.nearest);
    }
    case Pattern::Pebbles: {
        const Voronoi cell = voronoi(point * 0.6F, 1, seed);
        return cell.value + 3 * material.disorder * (cell.nearest - 0.45F);
    }
    case Pattern::Bricks: {
        const float shift = material.disorder > 0.5F ? std::floor(point.y * 0.3F) * 0.5F : 0;
        const GridCell cell = gridCellAt(point * 0.3F + Vec2{shift, 0});
        return 5 * std::max(std::abs(cell.inside.x - 0.5F), std::abs(cell.inside.y - 0.5F)) - 1.9F +
               0.4F * whiteNoise(cell.column, cell.row, seed);
    }
    case Pattern::Print: {
        // Rows of random blocks, as in text, windows or bar codes.
        const GridCell cell = gridCellAt(point);
        return cell.row % 4 == 0 ? -1 : whiteNoise(cell.column, cell.row, seed);
    }
    }
    return 0;
}

/// The colour at a point of the texture's frame, where a pixel spans `footprint` units.
BOXWRIGHT_SHADER Rgb colourAt(const Material& material, Vec2 point, float footprint, Vec2 toLight) {
    const auto scaled = [point](Vec2 frequency) {
        return Vec2{point.x * frequency.x, point.y * frequency.y};
    };
    const auto finest = [footprint](Vec2 frequency) {
        return footprint * std::max(frequency.x, frequency.y);
    };

    const Noise bend = valueNoise(scaled(material.frequency) * 0.35F, material.seed + 8);
    const Noise patches = fractalNoise(point * 1.3F, 3, 0.5F, footprint * 1.3F, material.seed + 16);
    const float span = finest(material.frequency);
    const float pattern = patternAt(
        material, scaled(material.frequency) + Vec2{bend.value, patches.value} * material.warp, span);
    const float marked = saturate(0.5F + (pattern * resolved(span) - material.threshold) *
                                             std::min(material.sharpness, 0.6F / span));
    const float patched =
        saturate(0.5F + (patches.value + material.patchSlope * point.y - material.patchThreshold) *
                            std::min(material.patchSharpness, 0.5F / footprint));
    const Rgb colour = mix(mix(material.base, material.marking, marked), material.patch, patched);
    if (material.grain + material.relief == 0) {
        return colour;
    }
    const Noise grain = fractalNoise(scaled(material.grainFrequency) + patches.slope * material.warp, 4, 0.8F,
                                     finest(material.grainFrequency), material.seed + 24);
    return colour * (1 + material.grain * grain.value + material.relief * dot(grain.slope, toLight));
}

} // namespace boxwright::synthetic
