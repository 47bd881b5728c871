#include "core/synthetic/scene/canvas.h"

#include <numeric>

namespace boxwright::synthetic {
namespace {

template <class Visit>
void forEachTile(const Surface& surface, int side, const Visit& visit) {
    const int tiles = side / tileSide;
    const auto tileAt = [&](float place) {
        return static_cast<int>(std::clamp(place / tileSide, 0.0F, static_cast<float>(tiles - 1)));
    };
    for (int row = tileAt(surface.topLeft.y); row <= tileAt(surface.bottomRight.y); ++row) {
        for (int column = tileAt(surface.topLeft.x); column <= tileAt(surface.bottomRight.x); ++column) {
            visit(row * tiles + column);
        }
    }
}

} // namespace

Frame frameOf(Vec2 centre, Vec2 x, Vec2 y) {
    // Something flat that is seen edge-on keeps a little thickness, or the map would have no inverse.
    if (length(x) < 0.2F) {
        x = perpendicular(normalized(y + Vec2{1e-3F, 0})) * 0.2F;
    }
    const Vec2 across = perpendicular(normalized(x));
    if (std::abs(dot(y, across)) < 0.2F) {
        y = y + across * (0.2F - dot(y, across));
    }
    const float area = dot(perpendicular(x), y);
    return {centre, perpendicular(y) * (-1 / area), perpendicular(x) * (1 / area)};
}

PlacedShape blob(Vec2 centre, Vec2 x, Vec2 y, const Outline& outline) {
    float reach = 2;
    for (const Vec2 harmonic : outline.harmonics) {
        reach += 2 * length(harmonic);
    }
    return {
        {ShapeKind::Blob, frameOf(centre, x, y), outline},
        Box::fromCentre(centre.x, centre.y, reach * length(Vec2{x.x, y.x}), reach * length(Vec2{x.y, y.y}))};
}

PlacedShape rectangle(Vec2 centre, Vec2 x, Vec2 y) {
    return {{ShapeKind::Rectangle, frameOf(centre, x, y)},
            Box::fromCentre(centre.x, centre.y, 2 * (std::abs(x.x) + std::abs(y.x)),
                            2 * (std::abs(x.y) + std::abs(y.y)))};
}

PlacedShape capsule(Vec2 from, Vec2 to, float fromRadius, float toRadius) {
    // Thinner strokes would break into dots.
    const Vec2 radii{std::max(0.3F, fromRadius), std::max(0.3F, toRadius)};
    return {{ShapeKind::Capsule, {from, to - from, radii}},
            hull(Box::fromCentre(from.x, from.y, 2 * radii.x, 2 * radii.x),
                 Box::fromCentre(to.x, to.y, 2 * radii.y, 2 * radii.y))};
}

Canvas::Canvas(int side, int images) : drawing_{.side = side} {
    drawing_.surfaces.reserve(std::size_t{200} * images);
    drawing_.shapes.reserve(std::size_t{350} * images);
}

void Canvas::paint(Surface surface, std::span<const PlacedShape> placed) {
    Box bounds = placed.front().bounds;
    for (const PlacedShape& one : placed) {
        bounds = hull(bounds, one.bounds);
    }
    const double margin = surface.softness + 1.2 * surface.fraying + surface.fillet / 2;
    bounds = intersection(Box::fromCentre(bounds.centreX(), bounds.centreY(), bounds.width() + 2 * margin,
                                          bounds.height() + 2 * margin),
                          Box::covering({side(), side()}));
    if (bounds.isEmpty()) {
        return;
    }
    surface.topLeft = {static_cast<float>(bounds.left), static_cast<float>(bounds.top)};
    surface.bottomRight = {static_cast<float>(bounds.right), static_cast<float>(bounds.bottom)};
    surface.firstShape = static_cast<int>(drawing_.shapes.size());
    surface.shapeCount = static_cast<int>(placed.size());
    std::ranges::transform(placed, std::back_inserter(drawing_.shapes), &PlacedShape::shape);
    drawing_.surfaces.push_back(surface);
}

void Canvas::photograph(const Camera& camera) {
    // A counting sort. Each tile's list is filled from its end, which puts the last surface first.
    const int tiles = side() / tileSide;
    std::vector<int> ends(static_cast<std::size_t>(tiles) * tiles);
    for (const Surface& surface : std::span(drawing_.surfaces).subspan(firstSurface_)) {
        forEachTile(surface, side(), [&](int tile) { ++ends[tile]; });
    }
    std::inclusive_scan(ends.begin(), ends.end(), ends.begin(), std::plus{}, drawing_.tileStarts.back());
    drawing_.tileStarts.insert(drawing_.tileStarts.end(), ends.begin(), ends.end());
    drawing_.tileSurfaces.resize(ends.back());
    for (; firstSurface_ < drawing_.surfaces.size(); ++firstSurface_) {
        forEachTile(drawing_.surfaces[firstSurface_], side(),
                    [&](int tile) { drawing_.tileSurfaces[--ends[tile]] = static_cast<int>(firstSurface_); });
    }
    drawing_.cameras.push_back(camera);
}

} // namespace boxwright::synthetic
