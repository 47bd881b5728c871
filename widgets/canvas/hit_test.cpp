#include "widgets/canvas/hit_test.h"

namespace boxwright {
namespace {

constexpr double handleReach = 7;
constexpr double outlineReach = 3;

QRectF grown(const QRectF& rect, double margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}

std::optional<Handle> handleAt(const QRectF& rect, QPointF point) {
    // The handles of a small box would cover it, leaving nothing to move it by.
    const QRectF core(rect.center() - QPointF(rect.width(), rect.height()) / 4, rect.size() / 2);
    const auto distance = [&](Handle handle) {
        const QPointF offset = handle.positionOn(rect) - point;
        return std::max(std::abs(offset.x()), std::abs(offset.y()));
    };
    const Handle nearest = std::ranges::min(allHandles, {}, distance);
    if (core.contains(point) || distance(nearest) > handleReach) {
        return std::nullopt;
    }
    return nearest;
}

} // namespace

Qt::CursorShape Handle::cursor() const {
    if (x == 0 || y == 0) {
        return x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    return x == y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

const OverlayBox* findBox(std::span<const OverlayBox> boxes, std::int64_t key) {
    const auto found = std::ranges::find(boxes, key, &OverlayBox::key);
    return key == 0 || found == boxes.end() ? nullptr : &*found;
}

Grip gripAt(std::span<const OverlayBox> boxes, std::int64_t selection, const Viewport& view, QPointF point) {
    if (const OverlayBox* selected = findBox(boxes, selection)) {
        const QRectF rect = view.widgetFromImage(selected->box);
        const std::optional<Handle> handle = handleAt(rect, point);
        if (handle || grown(rect, outlineReach).contains(point)) {
            return {selected, handle};
        }
    }
    return {};
}

const OverlayBox* boxAt(std::span<const OverlayBox> boxes, const Viewport& view, QPointF point) {
    const OverlayBox* smallest = nullptr;
    for (const OverlayBox& candidate : boxes) {
        if (candidate.key != 0 && grown(view.widgetFromImage(candidate.box), outlineReach).contains(point) &&
            (!smallest || candidate.box.area() <= smallest->box.area())) {
            smallest = &candidate;
        }
    }
    return smallest;
}

} // namespace boxwright
