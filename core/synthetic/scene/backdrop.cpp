#include "core/synthetic/scene/backdrop.h"

#include "core/synthetic/scene/forms.h"
#include "core/synthetic/scene/materials.h"

namespace boxwright::synthetic {
namespace {

class BackdropPainter {
public:
    BackdropPainter(Canvas& canvas, Rgb tone, Traits& traits)
        : canvas_(canvas),
          traits_(traits),
          tone_(tone),
          side_(static_cast<float>(canvas.side())),
          spread_(traits.between(0.35F, 1)),
          blur_(traits.chance(0.3) ? traits.scale(1.3F, 6) : 1),
          haze_(traits.chance(0.25) ? traits.between(0.1F, 0.6F) : 0) {}

    void paintGround() {
        Surface ground =
            surfaceOf(randomMaterial(tone_, traits_), middle(), side_ * traits_.scale(0.12F, 0.9F));
        if (traits_.chance(0.45)) {
            ground.material.marking = mix(tone_, ground.material.marking, 0.2F);
            ground.material.patch = mix(tone_, ground.material.patch, 0.3F);
            ground.material.grain *= 0.4F;
            ground.material.relief *= 0.4F;
        }
        canvas_.paint(ground, rectangle(middle(), {side_, 0}, {0, side_}));
    }

    /// A floor, a wall or a bank that fills the picture on one side of a line.
    void paintRegion() {
        const bool level = traits_.chance(0.6);
        const Vec2 inward = direction(level ? fullTurn / 4 + traits_.within(0.2F) : traits_.angle());
        Surface region = surfaceOf(anyMaterial(), middle(), side_ * traits_.scale(0.1F, 0.6F));
        region.perspective = level ? traits_.between(0.3F, 1.7F) / side_ : 0;
        if (traits_.chance(0.55)) {
            fray(region, side_ * traits_.scale(0.01F, 0.2F));
        }
        region.softness *= traits_.chance(0.2) ? traits_.scale(2, 30) : 1;
        canvas_.paint(region, rectangle(middle() + inward * (side_ * traits_.between(0.8F, 1.35F)),
                                        perpendicular(inward) * side_, inward * side_));
    }

    /// The dead leaves model: shapes whose sizes follow a power law, which gives the statistics of photos.
    void paintRubble() {
        const std::array materials{anyMaterial(), anyMaterial(), anyMaterial()};
        const float largest = side_ * traits_.scale(0.05F, 0.35F);
        const float roundness = traits_.between(0, 0.9F);
        const float fraying = traits_.chance(0.65) ? traits_.scale(0.08F, 0.5F) : 0;
        const float rim = traits_.chance(0.4) ? traits_.between(0.1F, 0.6F) : 0;
        const int count = static_cast<int>(traits_.scale(6, 160));
        for (int index = 0; index < count; ++index) {
            const float radius = largest * std::pow(static_cast<float>(traits_.count(1, count)), -0.5F);
            const Vec2 centre = anywhere();
            Surface leaf =
                surfaceOf(materials.at(traits_.count(0, 2)), centre, std::max(radius, largest / 2));
            leaf.brightness = traits_.between(0.35F, 1.35F);
            leaf.roundness = roundness;
            leaf.rim = rim;
            leaf.rimWidth = 0.15F * radius + blur_;
            fray(leaf, fraying * radius);
            const Vec2 axis = direction(traits_.angle()) * radius;
            const Vec2 across = perpendicular(axis) * traits_.between(0.3F, 1);
            canvas_.paint(leaf, blob(centre, axis * 1.3F, across, randomOutline(traits_)));
        }
    }

    /// Boards, frames and shelves that share two directions, as in a room or a street.
    void paintStructure() {
        const Vec2 along = direction(traits_.chance(0.7) ? traits_.within(0.35F) : traits_.angle());
        const Vec2 across = traits_.chance(0.6) ? Vec2{0, 1} : perpendicular(along);
        for (int count = static_cast<int>(traits_.scale(3, 45)); count > 0; --count) {
            const Vec2 centre = anywhere();
            const float extent = side_ * traits_.scale(0.04F, 0.6F);
            const float thickness = extent * traits_.scale(0.02F, 0.8F);
            Surface board = surfaceOf(anyMaterial(), centre, std::max(extent, side_ / 6));
            board.texture = frameOf(centre, along * (side_ / 4), across * (side_ / 4));
            board.roundness = traits_.chance(0.2) ? 0.9F : 0;
            board.rim = traits_.chance(0.4) ? traits_.between(-0.4F, 0.7F) : 0;
            board.rimWidth = blur_ * traits_.scale(1, 3);
            canvas_.paint(board, traits_.chance(0.5) ? rectangle(centre, along * extent, across * thickness)
                                                     : rectangle(centre, across * extent, along * thickness));
        }
    }

    /// Grass, branches, cables or scratches.
    void paintStalks(float most, float thickest) {
        const Material material = anyMaterial();
        const float lean = traits_.chance(0.5) ? fullTurn / 4 : traits_.angle();
        const float disorder = traits_.scale(0.05F, 3);
        const float step = side_ * traits_.scale(0.03F, 0.3F);
        const float thickness = traits_.scale(0.4F, thickest);
        for (int count = static_cast<int>(traits_.scale(1.5F, most)); count > 0; --count) {
            const Vec2 joint = anywhere();
            const float angle = lean + traits_.within(disorder);
            const float radius = thickness * traits_.scale(0.5F, 1.5F);
            const Vec2 tip = joint + direction(angle + traits_.within(std::min(disorder, 0.6F))) * step;
            Surface stalk = surfaceOf(material, joint, step);
            stalk.brightness = traits_.scale(0.55F, 1.45F);
            stalk.roundness = 0.7F;
            canvas_.paint(stalk,
                          std::array{capsule(joint - direction(angle) * step, joint, radius, 0.8F * radius),
                                     capsule(joint, tip, 0.8F * radius, 0.4F * radius)});
        }
    }

    /// A soft, translucent patch of glare or shadow.
    void paintVeil() {
        const float radius = side_ * traits_.scale(0.03F, 0.4F);
        Surface veil{.softness = radius * traits_.scale(0.05F, 1),
                     .opacity = traits_.between(0.1F, 0.5F),
                     .material = plainMaterial(grey(traits_.chance(0.5) ? 1 : 0))};
        const Vec2 axis = direction(traits_.angle()) * radius;
        const Vec2 centre = anywhere();
        canvas_.paint(veil, blob(centre, axis * traits_.scale(1, 3), perpendicular(axis) * 0.6F));
    }

private:
    [[nodiscard]] Vec2 middle() const { return {side_ / 2, side_ / 2}; }
    Vec2 anywhere() { return {traits_.between(0, side_), traits_.between(0, side_)}; }
    Material anyMaterial() {
        const bool unrelated = traits_.chance(spread_ * spread_);
        return randomMaterial(unrelated ? randomColour(traits_) : colourNear(tone_, spread_, traits_),
                              traits_);
    }

    Surface surfaceOf(const Material& material, Vec2 centre, float textureUnit) {
        const Vec2 axis = direction(traits_.chance(0.4) ? 0 : traits_.angle()) * textureUnit;
        Surface surface{.softness = blur_,
                        .material = material,
                        .texture = frameOf(centre, axis, perpendicular(axis)),
                        .textureBlur = blur_,
                        .haze = haze_};
        surface.material.seed = traits_.seed();
        return surface;
    }

    void fray(Surface& surface, float depth) {
        surface.fraying = depth;
        surface.frayFrequency = 1 / (1 + depth * traits_.between(0.8F, 2.5F));
    }

    Canvas& canvas_;
    Traits& traits_;
    Rgb tone_;
    float side_;
    float spread_;
    float blur_;
    float haze_;
};

} // namespace

void paintBackdrop(Canvas& canvas, Rgb tone, Traits& traits) {
    BackdropPainter painter(canvas, tone, traits);
    painter.paintGround();
    if (traits.chance(0.18)) {
        return;
    }
    for (int regions = traits.count(0, 4); regions > 0; --regions) {
        painter.paintRegion();
    }
    if (traits.chance(0.35)) {
        painter.paintStructure();
    }
    if (traits.chance(0.55)) {
        painter.paintRubble();
    }
    if (traits.chance(0.35)) {
        painter.paintStalks(120, 7);
    }
    for (int veils = traits.count(-2, 3); veils > 0; --veils) {
        painter.paintVeil();
    }
}

void paintForeground(Canvas& canvas, Rgb tone, Traits& traits) {
    BackdropPainter painter(canvas, tone, traits);
    if (traits.chance(0.15)) {
        painter.paintStalks(14, 3);
    }
    if (traits.chance(0.15)) {
        painter.paintVeil();
    }
}

} // namespace boxwright::synthetic
