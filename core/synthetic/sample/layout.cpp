#include "core/synthetic/sample/layout.h"

#include "core/synthetic/sample/part_painter.h"

namespace boxwright::scenes {
namespace {

constexpr int fewestParts = 4;
constexpr int mostParts = 10;
constexpr double mostCovered = 0.25;
/// Less overlap than this would not hold a part up.
constexpr double minSupport = 0.07;
/// Overlap is judged on a grid of this many pixels.
constexpr int gridStep = 5;

struct Placed {
    Part part;
    /// Grid points at which the part shows, and how many there were before others covered any.
    std::vector<cv::Point2f> showing;
    std::size_t wholeCount = 0;
};

Placed placed(const Part& part, const Stage& stage) {
    const cv::Rect bounds = imageBounds(part, stage);
    std::vector<cv::Point2f> grid;
    for (int y = bounds.y; y < bounds.br().y; y += gridStep) {
        for (int x = bounds.x; x < bounds.br().x; x += gridStep) {
            grid.emplace_back(x, y);
        }
    }
    Placed result{part, coverageOf(part, stage, grid).covered};
    result.wholeCount = result.showing.size();
    return result;
}

/// Raises the side of `part` that lies on `support`.
Part leaningOn(Part part, const Part& support) {
    const Vector towards = unit({support.centre.x - part.centre.x, support.centre.y - part.centre.y, 0});
    const float rise = std::min(support.top(), 0.7F * part.shape.extent.x) / 2;
    part.rotate(towards.cross({0, 0, 1}) * (rise / part.shape.extent.x));
    part.centre.z += rise;
    return part;
}

class Layout {
public:
    Layout(Size size, const Stage& stage) : frame_(0, 0, size.width, size.height), stage_(stage) {}

    [[nodiscard]] int count() const { return static_cast<int>(placed_.size()); }
    [[nodiscard]] const Part& part(int index) const { return placed_.at(index).part; }

    /// Adds the part unless it leaves the image or touches any other than `support`, which may be null.
    bool tryAdd(const Part& part, const Part* support) {
        const cv::Rect bounds = imageBounds(part, stage_);
        if ((bounds & frame_) != bounds) {
            return false;
        }
        std::vector<std::vector<cv::Point2f>> stillShowing;
        for (const Placed& other : placed_) {
            const double whole = other.wholeCount;
            Coverage coverage = coverageOf(part, stage_, other.showing);
            const double covered = coverage.covered.size();
            const bool fits = &other.part == support ? covered >= minSupport * whole &&
                                                           coverage.clear.size() >= (1 - mostCovered) * whole
                                                     : covered == 0;
            if (!fits) {
                return false;
            }
            stillShowing.push_back(std::move(coverage.clear));
        }
        for (std::size_t index = 0; index < placed_.size(); ++index) {
            placed_[index].showing = std::move(stillShowing[index]);
        }
        placed_.push_back(placed(part, stage_));
        return true;
    }

private:
    cv::Rect frame_;
    Stage stage_;
    std::vector<Placed> placed_;
};

void addOnTop(Layout& layout, Part part, Random& random) {
    constexpr int attempts = 12;
    const Part& support = layout.part(random.index(layout.count()));
    // A nut would slide off anything but a washer.
    if (part.shape.kind == PartKind::Nut && support.shape.kind != PartKind::Washer) {
        return;
    }
    const float reach = part.shape.extent.x + support.shape.extent.x;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        part.centre.x = support.centre.x + between(random, -reach, reach);
        part.centre.y = support.centre.y + between(random, -reach, reach);
        if (layout.tryAdd(leaningOn(part, support), &support)) {
            return;
        }
    }
}

void addApart(Layout& layout, Part part, Size size, Random& random) {
    // Several tries for one part keep the large kinds as common as the small.
    constexpr int attempts = 12;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        part.centre.x = between(random, 0, size.width);
        part.centre.y = between(random, 0, size.height);
        if (layout.tryAdd(part, nullptr)) {
            return;
        }
    }
}

} // namespace

std::vector<Part> scatterParts(Size size, const Stage& stage, Random& random) {
    const int count = fewestParts + random.index(mostParts - fewestParts + 1);
    Layout layout(size, stage);
    while (layout.count() < count) {
        const Part part = randomPart(random);
        if (layout.count() > 0 && random.chance(0.22)) {
            addOnTop(layout, part, random);
        } else {
            addApart(layout, part, size, random);
        }
    }
    std::vector<Part> parts;
    parts.reserve(count);
    for (int index = 0; index < count; ++index) {
        parts.push_back(layout.part(index));
    }
    return parts;
}

} // namespace boxwright::scenes
