#pragma once

#include "core/synthetic/shader/surface.h"

#include <cstddef>

/// The two passes that turn drawings into pixels. Each pixel of a pass is independent of the others.
namespace boxwright::synthetic {

/// Surfaces are listed for each square tile of this side, so that a pixel tries only those near it.
inline constexpr int tileSide = 16;
inline constexpr int lensRadius = 2;
inline constexpr int lensSide = 2 * lensRadius + 1;

/// How a scene is lit and photographed.
struct Camera {
    Lighting lighting;
    /// Patches of light and shade over the whole picture.
    float dapple = 0;
    float dappleFrequency = 0;
    float dappleSharpness = 1;
    float vignette = 0;
    /// Blurs or sharpens. The weights sum to 1.
    std::array<std::array<float, lensSide>, lensSide> lens{};
    std::array<Rgb, 3> colourMatrix{};
    Rgb blackLevel;
    float gamma = 1;
    /// Around mid-grey. A very high one gives a black-and-white scan.
    float contrast = 1;
    float noise = 0;
    float colourNoise = 0;
    /// Outside these corners there is only the grey of a letterbox.
    Vec2 topLeft;
    Vec2 bottomRight;
    float padding = 0;
    std::uint32_t seed = 0;
};

/// The drawings of some square images and the buffers for their pixels, all in one device's memory.
struct RenderTarget {
    /// A multiple of `tileSide`.
    int side = 0;
    const Camera* cameras = nullptr;
    const Shape* shapes = nullptr;
    const Surface* surfaces = nullptr;
    /// For each tile of each image, and one more: where its surfaces start in `tileSurfaces`, front first.
    const int* tileStarts = nullptr;
    const int* tileSurfaces = nullptr;

    Rgb* radiance = nullptr;
    InstanceId* instances = nullptr;
    std::uint8_t* pixels = nullptr;
};

BOXWRIGHT_SHADER std::size_t pixelIndex(const RenderTarget& target, int image, int column, int row) {
    return (static_cast<std::size_t>(image) * target.side + row) * target.side + column;
}

template <class Bounded>
BOXWRIGHT_SHADER bool contains(const Bounded& bounded, Vec2 pixel) {
    return pixel.x >= bounded.topLeft.x && pixel.x < bounded.bottomRight.x && pixel.y >= bounded.topLeft.y &&
           pixel.y < bounded.bottomRight.y;
}

/// The first pass: composites the surfaces front to back into `radiance` and `instances`.
BOXWRIGHT_SHADER void compositePixel(const RenderTarget& target, int image, int column, int row) {
    const Camera& camera = target.cameras[image];
    const Vec2 pixel{column + 0.5F, row + 0.5F};
    const int tiles = target.side / tileSide;
    const int tile = (image * tiles + row / tileSide) * tiles + column / tileSide;

    Rgb colour;
    InstanceId instance = 0;
    float transmittance = 1;
    for (int entry = target.tileStarts[tile]; entry < target.tileStarts[tile + 1] && transmittance > 0.01F;
         ++entry) {
        const Surface& surface = target.surfaces[target.tileSurfaces[entry]];
        if (!contains(surface, pixel)) {
            continue;
        }
        Edge edge =
            edgeOfUnion(target.shapes + surface.firstShape, surface.shapeCount, surface.fillet, pixel);
        const float covered = coverage(surface, pixel, edge);
        if (covered <= 0) {
            continue;
        }
        if (instance == 0 && covered > 0.45F && transmittance > 0.25F) {
            instance = surface.instance;
        }
        const float alpha = covered * surface.opacity;
        colour = colour + shade(surface, camera.lighting, pixel, edge) * (transmittance * alpha);
        transmittance *= 1 - alpha;
    }

    const Vec2 offCentre = pixel * (2.0F / static_cast<float>(target.side)) - Vec2{1, 1};
    const float patches = fractalNoise(pixel * camera.dappleFrequency, 3, 0.5F, 0, camera.seed).value;
    const float light = (1 + camera.dapple * (saturate(0.5F + patches * camera.dappleSharpness) - 0.6F)) *
                        (1 - camera.vignette * dot(offCentre, offCentre));
    const std::size_t index = pixelIndex(target, image, column, row);
    target.radiance[index] = colour * light;
    target.instances[index] = contains(camera, pixel) ? instance : 0;
}

/// The second pass: the lens and the sensor, from `radiance` into `pixels`.
BOXWRIGHT_SHADER void exposePixel(const RenderTarget& target, int image, int column, int row) {
    const Camera& camera = target.cameras[image];
    const auto clamped = [&](int place) { return std::min(std::max(place, 0), target.side - 1); };
    Rgb light;
    for (int down = 0; down < lensSide; ++down) {
        for (int across = 0; across < lensSide; ++across) {
            light = light + target.radiance[pixelIndex(target, image, clamped(column + across - lensRadius),
                                                       clamped(row + down - lensRadius))] *
                                camera.lens[down][across];
        }
    }
    const auto noiseAt = [&](int x, int y, std::uint32_t seed) {
        return whiteNoise(x, y, camera.seed + seed) + whiteNoise(x, y, camera.seed + seed + 4);
    };
    const float noise = camera.noise * noiseAt(column, row, 8);
    const std::array<float, 3> black{camera.blackLevel.x, camera.blackLevel.y, camera.blackLevel.z};
    const bool shows = contains(camera, {column + 0.5F, row + 0.5F});
    std::uint8_t* out = target.pixels + 3 * pixelIndex(target, image, column, row);
    for (int channel = 0; channel < 3; ++channel) {
        const float exposed =
            std::pow(saturate(dot(camera.colourMatrix[channel], light) + black[channel]), camera.gamma);
        // Compression keeps colour at half the resolution, and so its noise comes in blocks.
        const float value = 0.5F + (exposed - 0.5F) * camera.contrast + noise +
                            camera.colourNoise * noiseAt(column / 2, row / 2, 9 + channel);
        out[channel] = static_cast<std::uint8_t>(std::rint(255 * (shows ? saturate(value) : camera.padding)));
    }
}

} // namespace boxwright::synthetic
