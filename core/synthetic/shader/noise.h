#pragma once

#include "core/synthetic/shader/maths.h"

#include <cstdint>

namespace boxwright::synthetic {

/// From −1 to 1, and unrelated for each cell and seed.
BOXWRIGHT_SHADER float whiteNoise(int column, int row, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(column) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(row) * 0x85ebca77U + seed * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) * 0x1p-23F - 1;
}

/// The unit square that a point lies in, and its place there from 0 to 1.
struct GridCell {
    int column = 0;
    int row = 0;
    Vec2 inside;
};

BOXWRIGHT_SHADER GridCell gridCellAt(Vec2 point) {
    const Vec2 corner{std::floor(point.x), std::floor(point.y)};
    return {static_cast<int>(corner.x), static_cast<int>(corner.y), point - corner};
}

struct Noise {
    float value = 0;
    Vec2 slope;
};

/// Smooth, from −1 to 1, with features about one unit wide.
BOXWRIGHT_SHADER Noise valueNoise(Vec2 point, std::uint32_t seed) {
    const auto [column, row, inside] = gridCellAt(point);
    const float topLeft = whiteNoise(column, row, seed);
    const float topRight = whiteNoise(column + 1, row, seed);
    const float bottomLeft = whiteNoise(column, row + 1, seed);
    const float bottomRight = whiteNoise(column + 1, row + 1, seed);
    const Vec2 share{smoothstep(inside.x), smoothstep(inside.y)};
    const float top = mix(topLeft, topRight, share.x);
    const float bottom = mix(bottomLeft, bottomRight, share.x);
    return {mix(top, bottom, share.y),
            {mix(topRight - topLeft, bottomRight - bottomLeft, share.y) * 6 * inside.x * (1 - inside.x),
             (bottom - top) * 6 * inside.y * (1 - inside.y)}};
}

/// How much shows of a pattern whose features are one unit wide, when a pixel spans `footprint` units.
/// Fading it out keeps fine patterns from aliasing.
BOXWRIGHT_SHADER float resolved(float footprint) {
    return saturate(1.5F - 1.5F * footprint);
}

/// Octaves of value noise, each `persistence` times as strong as the last.
BOXWRIGHT_SHADER Noise fractalNoise(Vec2 point, int octaves, float persistence, float footprint,
                                    std::uint32_t seed) {
    Noise sum;
    float amplitude = std::sqrt(1 - 0.8F * persistence * persistence);
    for (int octave = 0; octave < octaves && footprint < 1; ++octave) {
        const Noise noise = valueNoise(point, seed + octave);
        const float weight = amplitude * resolved(footprint);
        sum = {sum.value + noise.value * weight, sum.slope + noise.slope * weight};
        // Turning each octave hides the grid.
        point = rotated(point, {1.85F, 0.95F}) + Vec2{0.37F, 0.71F};
        footprint *= 2.08F;
        amplitude *= persistence;
    }
    return sum;
}

/// The distances to the two nearest sites of a jittered grid, and a random value of the nearest.
struct Voronoi {
    float nearest = 9;
    float second = 9;
    float value = 0;
};

BOXWRIGHT_SHADER Voronoi voronoi(Vec2 point, float jitter, std::uint32_t seed) {
    const GridCell cell = gridCellAt(point);
    Voronoi found;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            const Vec2 offset{whiteNoise(cell.column + across, cell.row + down, seed),
                              whiteNoise(cell.column + across, cell.row + down, seed + 1)};
            const Vec2 site = Vec2{across + 0.5F, down + 0.5F} + offset * (jitter / 2);
            const float distance = length(site - cell.inside);
            found = distance < found.nearest
                        ? Voronoi{distance, found.nearest, offset.x}
                        : Voronoi{found.nearest, std::min(found.second, distance), found.value};
        }
    }
    return found;
}

} // namespace boxwright::synthetic
