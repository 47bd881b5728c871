#include "core/synthetic/scene/camera.h"

#include "core/base/letterbox.h"
#include "core/synthetic/scene/materials.h"

namespace boxwright::synthetic {
namespace {

/// A Gaussian that motion may stretch, or its unsharp mask.
void chooseLens(Camera& camera, Traits& traits) {
    const bool sharpens = traits.chance(0.2);
    const float width = sharpens              ? 0.9F
                        : traits.chance(0.65) ? traits.between(0.25F, 0.55F)
                                              : traits.between(0.5F, 1.3F);
    const float stretch = traits.chance(0.12) ? traits.between(1.5F, 4) : 1;
    const Vec2 motion = direction(traits.angle());
    float sum = 0;
    for (int down = 0; down < lensSide; ++down) {
        for (int across = 0; across < lensSide; ++across) {
            const Vec2 offset{static_cast<float>(across - lensRadius), static_cast<float>(down - lensRadius)};
            const Vec2 spread =
                Vec2{dot(offset, motion) / stretch, dot(offset, perpendicular(motion))} * (1 / width);
            sum += camera.lens.at(down).at(across) = std::exp(-dot(spread, spread) / 2);
        }
    }
    const float gain = sharpens ? -traits.between(0.2F, 1) : 1;
    for (auto& row : camera.lens) {
        std::ranges::transform(row, row.begin(), [&](float weight) { return weight * gain / sum; });
    }
    camera.lens[lensRadius][lensRadius] += 1 - gain;
}

void chooseColour(Camera& camera, Rgb tone, Traits& traits) {
    const bool monochrome = traits.chance(0.11);
    const float saturation = monochrome ? 0 : traits.between(0.65F, 1.3F);
    const float cast = monochrome ? 0 : traits.chance(0.2) ? 0.45F : 0.08F;
    const float veiling = traits.chance(0.2) ? traits.between(0.1F, 0.55F) : 0;
    const Rgb luma{0.299F, 0.587F, 0.114F};
    // A camera makes up in part for a dark or a bright scene.
    const float metering = std::pow(0.6F / (0.15F + dot(luma, tone)), traits.between(0.1F, 0.6F));
    const float exposure = metering * traits.scale(0.85F, 1.25F) * (1 - veiling);
    constexpr std::array primaries{Rgb{1, 0, 0}, Rgb{0, 1, 0}, Rgb{0, 0, 1}};
    std::ranges::transform(primaries, camera.colourMatrix.begin(), [&](Rgb primary) {
        return mix(luma, primary, saturation) * (exposure * (1 + traits.within(cast)));
    });
    const Rgb veil = camera.lighting.haze;
    camera.blackLevel = (monochrome ? grey(dot(luma, veil)) : veil) * veiling;
    camera.gamma = traits.scale(0.75F, 1.4F);
    camera.contrast = monochrome && veiling == 0 && traits.chance(0.08) ? 30 : traits.between(0.9F, 1.35F);
    camera.noise = traits.scale(0.001F, 0.03F);
    camera.colourNoise = monochrome ? 0 : camera.noise * traits.between(0, 0.6F);
}

} // namespace

Camera randomCamera(int side, Rgb tone, Traits& traits) {
    const auto extent = static_cast<float>(side);
    Camera camera{.lighting = {.toLight = normalized(Vec3{traits.within(1), traits.between(-1.2F, 0.4F),
                                                          traits.between(0.3F, 1.2F)}),
                               .ambient = traits.between(0.2F, 0.9F),
                               .haze = colourNear(tone, 0.4F, traits)},
                  .dapple = traits.scale(0.05F, 0.8F),
                  .dappleFrequency = traits.scale(0.7F, 6) / extent,
                  .dappleSharpness = traits.scale(0.5F, 3),
                  .vignette = traits.chance(0.3) ? traits.between(0, 0.25F) : 0,
                  .padding = Letterbox::padding / 255.0F,
                  .seed = traits.seed()};
    chooseLens(camera, traits);
    chooseColour(camera, tone, traits);
    const auto bar = [&] { return traits.chance(0.12) ? std::round(extent * traits.between(0, 0.2F)) : 0; };
    camera.topLeft = {bar(), bar()};
    camera.bottomRight = {extent - bar(), extent - bar()};
    return camera;
}

} // namespace boxwright::synthetic
