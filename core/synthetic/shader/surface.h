#pragma once

#include "core/synthetic/shader/material.h"
#include "core/synthetic/shader/shape.h"

namespace boxwright::synthetic {

/// The number of the object that a pixel shows, from 1, or 0 for none.
using InstanceId = std::uint8_t;

/// One flat layer of a scene: some shapes, filled with a material and lit as if they had depth.
struct Surface {
    /// No pixel outside these corners is touched.
    Vec2 topLeft;
    Vec2 bottomRight;
    int firstShape = 0;
    int shapeCount = 0;
    /// In pixels: the rounding between shapes, the width of the edge, and how far noise moves the edge.
    float fillet = 0.5F;
    float softness = 1;
    float fraying = 0;
    float frayFrequency = 1;
    float opacity = 1;

    Material material;
    Frame texture;
    /// The texture recedes like a floor: its scale changes by this share for each pixel down.
    float perspective = 0;
    /// In pixels. Only a surface that is out of focus has more than 1.
    float textureBlur = 1;
    /// 0 is flat, 1 a ball and −1 a bowl.
    float roundness = 0;
    float brightness = 1;
    /// How much darker, or under 0 brighter, the surface is within `rimWidth` pixels of its edge.
    float rim = 0;
    float rimWidth = 1;
    /// The share of its colour that the scene's haze replaces.
    float haze = 0;
    InstanceId instance = 0;
};

struct Lighting {
    Vec3 toLight{0, 0, 1};
    /// The share of the light that comes from no direction.
    float ambient = 1;
    Rgb haze;
};

/// How brightly a face with this normal is lit. It is about 1 for one that faces the camera.
BOXWRIGHT_SHADER float diffuse(const Lighting& lighting, Vec3 normal) {
    return mix(1.35F * saturate(0.25F + 0.75F * dot(normal, lighting.toLight)), 1.0F, lighting.ambient);
}

BOXWRIGHT_SHADER Rgb shade(const Surface& surface, const Lighting& lighting, Vec2 pixel, const Edge& edge) {
    const float nearness = std::max(0.08F, 1 + surface.perspective * (pixel.y - surface.texture.origin.y));
    const float footprint = std::max(length(surface.texture.u), length(surface.texture.v)) *
                            surface.textureBlur / (nearness * std::min(1.0F, nearness));
    const Vec2 slope = edge.slope * surface.roundness;
    const Vec3 normal{slope.x, slope.y, std::sqrt(std::max(0.0F, 1 - dot(slope, slope)))};
    // Towards the edge of a round surface, its texture is seen at a slant.
    const Vec2 point = inFrame(surface.texture, pixel) * ((1.2F - 0.2F * normal.z) / nearness);
    const Rgb colour = colourAt(surface.material, point, footprint, {lighting.toLight.x, lighting.toLight.y});

    const float rim = surface.rim * saturate(1.5F + edge.distance / surface.rimWidth);
    const float mirrored = saturate(dot(normal, normalized(lighting.toLight + Vec3{0, 0, 1})));
    const float highlight =
        surface.material.gloss * std::abs(surface.roundness) * std::exp(40 * (mirrored - 1));
    const float light = surface.brightness * diffuse(lighting, normal) * (1 - rim);
    return mix(colour * light + grey(highlight), lighting.haze, surface.haze);
}

/// The share of a pixel that the surface covers, whatever its opacity. Moves the edge by the fraying.
BOXWRIGHT_SHADER float coverage(const Surface& surface, Vec2 pixel, Edge& edge) {
    if (surface.fraying > 0 && std::abs(edge.distance) < 1.5F * surface.fraying + surface.softness) {
        const float frequency = surface.frayFrequency;
        edge.distance +=
            surface.fraying *
            fractalNoise(pixel * frequency, 3, 0.65F, frequency * surface.textureBlur, surface.material.seed)
                .value;
    }
    return smoothstep(0.5F - edge.distance / (1.4F * surface.softness));
}

} // namespace boxwright::synthetic
