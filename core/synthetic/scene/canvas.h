#pragma once

#include "core/base/box.h"
#include "core/synthetic/renderer.h"

#include <span>

namespace boxwright::synthetic {

/// A shape, with the box around it in pixels.
struct PlacedShape {
    Shape shape;
    Box bounds;
};

/// The frame in which `centre + x` is (1, 0) and `centre + y` is (0, 1).
Frame frameOf(Vec2 centre, Vec2 x, Vec2 y);

PlacedShape blob(Vec2 centre, Vec2 x, Vec2 y, const Outline& outline = {});
PlacedShape rectangle(Vec2 centre, Vec2 x, Vec2 y);
PlacedShape capsule(Vec2 from, Vec2 to, float fromRadius, float toRadius);

/// Builds a Drawing, image by image and from back to front.
class Canvas {
public:
    /// `images` is only a guess, for reserving memory.
    Canvas(int side, int images);

    [[nodiscard]] int side() const { return drawing_.side; }
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }

    /// Lays a surface of these shapes over all that the current image has so far.
    void paint(Surface surface, std::span<const PlacedShape> placed);
    void paint(const Surface& surface, const PlacedShape& placed) { paint(surface, {&placed, 1}); }
    /// Ends the current image and starts the next.
    void photograph(const Camera& camera);

private:
    Drawing drawing_;
    /// Of the current image.
    std::size_t firstSurface_ = 0;
};

} // namespace boxwright::synthetic
