#include "core/synthetic/sample/part_painter.h"

#include "core/synthetic/sample/lanes.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <ranges>

namespace boxwright::scenes {
namespace {

/// Follows the camera's rays through points on the bench, in steps of the distance to the surface. Gives
/// where each ends in the shape's frame: on the surface, or else below the shape. The shape is grown by
/// `margin`.
Vectors trace(const Part& part, const Stage& stage, const Vectors& targets, float margin) {
    constexpr float touching = 0.08F;
    constexpr float minStep = 0.3F;
    const float halfHeight = part.shape.extent.z + margin;
    const Vectors views =
        packetOf([&](int lane) { return part.shapeFromBenchDirection(unit(targets[lane] - stage.camera)); });
    Vectors ends = packetOf([&](int lane) {
        const Vector origin = part.shapeFromBenchDirection(targets[lane] - part.centre);
        return origin + views[lane] * ((halfHeight - origin.z) / views.z[lane]);
    });
    Floats moving;
    moving.fill(1);
    while (moving != Floats{}) {
        const Floats distances = part.shape.distances(ends);
        forEachLane(packetSize, [&, halfHeight, margin](int lane) {
            const float distance = distances[lane] - margin;
            const float step = distance < touching ? distance : greater(distance, minStep);
            const float wasMoving = moving[lane];
            const Vector end = ends[lane] + views[lane] * (wasMoving * step);
            ends.set(lane, end);
            moving[lane] = lesser(distance - touching, end.z + halfHeight) > 0 ? wasMoving : 0;
        });
    }
    return ends;
}

/// Where the camera's rays through some image points meet a part, in the shape's frame.
struct Hits {
    std::vector<Vector> points;
    /// For each point, the index of its ray.
    std::vector<int> rays;
};

/// Neighbouring targets should follow each other, since a packet takes as many steps as its slowest ray.
Hits truePositivesAt(const Part& part, const Stage& stage, std::span<const Vector> targets,
                     float margin = 0) {
    Hits truePositives;
    truePositives.points.reserve(targets.size());
    truePositives.rays.reserve(targets.size());
    forEachPacket(targets, [&](const Vectors& packet, int first, int count) {
        const Vectors ends = trace(part, stage, packet, margin);
        for (int lane = 0; lane < count; ++lane) {
            if (ends.z[lane] > -part.shape.extent.z - margin) {
                truePositives.points.push_back(ends[lane]);
                truePositives.rays.push_back(first + lane);
            }
        }
    });
    return truePositives;
}

/// What two rays through a pixel see.
struct RayPair {
    std::array<Colour, 2> colours;
    int truePositives = 0;
};

std::vector<RayPair> castPairs(const Part& part, const Stage& stage, const Noise& noise, const Canvas& canvas,
                               std::span<const cv::Point> pixels, const std::array<cv::Point2f, 2>& offsets) {
    std::vector<RayPair> pairs(pixels.size());
    std::vector<Vector> targets(2 * pixels.size());
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        const cv::Point2f corner = pixels[index];
        pairs[index].colours.fill(canvas(pixels[index]));
        targets[2 * index] = Vector(corner + offsets[0]);
        targets[2 * index + 1] = Vector(corner + offsets[1]);
    }
    const Hits truePositives = truePositivesAt(part, stage, targets);
    forEachPacket(truePositives.points, [&](const Vectors& packet, int first, int count) {
        const Vectors colours = shadeMetal(part, packet, stage, noise);
        for (int lane = 0; lane < count; ++lane) {
            const int ray = truePositives.rays[first + lane];
            pairs[ray / 2].colours[ray % 2] = colours[lane];
            ++pairs[ray / 2].truePositives;
        }
    });
    return pairs;
}

/// The pixels of an area that the part may cover, block by block. One ray at a thicker part rules out a
/// block.
std::vector<cv::Point> pixelsNear(const Part& part, const Stage& stage, const cv::Rect& area) {
    constexpr int side = 4;
    constexpr float halfDiagonal = side / std::numbers::sqrt2_v<float>;
    std::vector<cv::Rect> blocks;
    std::vector<Vector> centres;
    for (int top = area.y; top < area.br().y; top += side) {
        for (int left = area.x; left < area.br().x; left += side) {
            blocks.push_back(cv::Rect(left, top, side, side) & area);
            centres.emplace_back(left + side / 2.0F, top + side / 2.0F, 0);
        }
    }
    std::vector<cv::Point> pixels;
    pixels.reserve(area.area());
    for (const int ray : truePositivesAt(part, stage, centres, halfDiagonal).rays) {
        const cv::Rect& block = blocks[ray];
        for (int y = block.y; y < block.br().y; ++y) {
            for (int x = block.x; x < block.br().x; ++x) {
                pixels.emplace_back(x, y);
            }
        }
    }
    return pixels;
}

/// The pixels around the corners of a part's bounding box, as `project` carries them into the image.
cv::Rect projectedBounds(const Part& part, int margin, const auto& project) {
    std::vector<cv::Point2f> corners;
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            for (const float z : {-1.0F, 1.0F}) {
                const Vector& extent = part.shape.extent;
                corners.push_back(project(
                    part.centre + part.benchFromShapeDirection({x * extent.x, y * extent.y, z * extent.z})));
            }
        }
    }
    return cv::boundingRect(corners) - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin);
}

void paintShadow(const Part& part, const Stage& stage, Canvas& canvas) {
    const int margin = cvCeil(0.7F * part.top()) + 4;
    const cv::Rect below =
        projectedBounds(part, margin, [](const Vector& at) { return cv::Point2f(at.x, at.y); });
    const cv::Rect cast = projectedBounds(part, margin, [&](const Vector& at) {
        const Vector onBench = at - stage.toLight * (at.z / stage.toLight.z);
        return cv::Point2f(onBench.x, onBench.y);
    });
    const cv::Rect area = (below | cast) & cv::Rect({}, canvas.size());

    // Shadows are soft, so a coarse grid holds them.
    constexpr int coarseness = 3;
    const cv::Size grid = area.size() / coarseness;
    const cv::Point2f cell(static_cast<float>(area.width) / grid.width,
                           static_cast<float>(area.height) / grid.height);
    std::vector<Vector> points;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            points.emplace_back(area.x + (x + 0.5F) * cell.x, area.y + (y + 0.5F) * cell.y, 0);
        }
    }
    cv::Mat_<float> light(grid);
    forEachPacket(points, [&](const Vectors& packet, int first, int count) {
        std::copy_n(lightBeside(part, packet, stage).begin(), count, light[0] + first);
    });
    cv::resize(light, light, area.size());
    cv::blur(light, light, {3, 3});
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            canvas(area.y + y, area.x + x) *= light(y, x);
        }
    }
}

} // namespace

cv::Rect imageBounds(const Part& part, const Stage& stage) {
    return projectedBounds(part, 1, [&](const Vector& at) { return stage.imageFromBench(at); });
}

Coverage coverageOf(const Part& part, const Stage& stage, std::span<const cv::Point2f> points) {
    const cv::Rect bounds = imageBounds(part, stage);
    Coverage coverage;
    std::vector<Vector> near;
    for (const cv::Point2f& point : points) {
        if (bounds.contains(point)) {
            near.emplace_back(point);
        } else {
            coverage.clear.push_back(point);
        }
    }
    const Hits truePositives = truePositivesAt(part, stage, near);
    for (int ray = 0; ray < std::ssize(near); ++ray) {
        (std::ranges::binary_search(truePositives.rays, ray) ? coverage.covered : coverage.clear)
            .emplace_back(near[ray].x, near[ray].y);
    }
    return coverage;
}

Box paintPart(const Part& part, const Stage& stage, const Noise& noise, Canvas& canvas) {
    paintShadow(part, stage, canvas);

    // A rotated grid. The second pair of rays is only cast where the first pair disagrees.
    const std::array<cv::Point2f, 2> firstPair{{{0.375F, 0.125F}, {0.625F, 0.875F}}};
    const std::array<cv::Point2f, 2> secondPair{{{0.875F, 0.375F}, {0.125F, 0.625F}}};
    cv::Rect covered;
    const auto paint = [&](cv::Point pixel, const Colour& colour, int truePositives) {
        canvas(pixel) = colour;
        if (truePositives >= 2 && !covered.contains(pixel)) {
            covered |= cv::Rect(pixel, cv::Size(1, 1));
        }
    };

    const std::vector<cv::Point> pixels =
        pixelsNear(part, stage, imageBounds(part, stage) & cv::Rect({}, canvas.size()));
    std::vector<cv::Point> edges;
    std::vector<RayPair> atEdges;
    for (const auto& [pixel, pair] :
         std::views::zip(pixels, castPairs(part, stage, noise, canvas, pixels, firstPair))) {
        const auto& [first, second] = pair.colours;
        if (pair.truePositives == 1 || std::abs(first.y - second.y) > 0.3F * (first.y + second.y)) {
            edges.push_back(pixel);
            atEdges.push_back(pair);
        } else {
            paint(pixel, (first + second) / 2, pair.truePositives);
        }
    }
    for (const auto& [pixel, first, second] :
         std::views::zip(edges, atEdges, castPairs(part, stage, noise, canvas, edges, secondPair))) {
        paint(pixel, (first.colours[0] + first.colours[1] + second.colours[0] + second.colours[1]) / 4,
              first.truePositives + second.truePositives);
    }
    return Box::fromCorner(covered.x, covered.y, covered.width, covered.height);
}

} // namespace boxwright::scenes
