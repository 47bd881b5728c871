#include "core/imaging/scenes/part_painter.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <optional>

namespace boxwright::scenes {
namespace {

/// In the shape's frame.
struct Hit {
    Vector point;
    Vector view;
};

/// Follows the camera's ray through an image point, in steps of the distance to the surface.
std::optional<Hit> trace(const Part& part, const Stage& stage, cv::Point2f point) {
    constexpr float touching = 0.08F;
    constexpr float leastStep = 0.3F;
    const Vector onBench(point.x, point.y, 0);
    const Vector view = part.shapeFromBenchDirection(unit(onBench - stage.camera));
    const Vector origin = part.shapeFromBenchDirection(onBench - part.centre);
    const float halfHeight = part.shape.extent.z;
    for (Vector at = origin + view * ((halfHeight - origin.z) / view.z); at.z > -halfHeight;) {
        const float distance = part.shape.distance(at);
        if (distance < touching) {
            return Hit{at + view * distance, view};
        }
        at += view * std::max(distance, leastStep);
    }
    return std::nullopt;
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
    cv::Mat_<float> light(area.size() / coarseness);
    const cv::Point2f cell(static_cast<float>(area.width) / light.cols,
                           static_cast<float>(area.height) / light.rows);
    for (int y = 0; y < light.rows; ++y) {
        for (int x = 0; x < light.cols; ++x) {
            light(y, x) =
                lightBeside(part, {area.x + (x + 0.5F) * cell.x, area.y + (y + 0.5F) * cell.y, 0}, stage);
        }
    }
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

bool showsAt(const Part& part, const Stage& stage, cv::Point2f point) {
    return trace(part, stage, point).has_value();
}

Box paintPart(const Part& part, const Stage& stage, const Noise& noise, Canvas& canvas) {
    paintShadow(part, stage, canvas);

    // A rotated grid. The second pair of rays is only cast where the first pair disagrees.
    const std::array<cv::Point2f, 4> offsets{
        {{0.375F, 0.125F}, {0.625F, 0.875F}, {0.875F, 0.375F}, {0.125F, 0.625F}}};
    const cv::Rect area = imageBounds(part, stage) & cv::Rect({}, canvas.size());
    cv::Rect covered;
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            int hits = 0;
            const auto ray = [&](int index) {
                const std::optional<Hit> hit = trace(part, stage, cv::Point2f(x, y) + offsets.at(index));
                hits += hit ? 1 : 0;
                return hit ? shadeMetal(part, hit->point, hit->view, stage, noise) : canvas(y, x);
            };
            const Colour first = ray(0);
            const Colour second = ray(1);
            const bool isEdge = hits == 1 || std::abs(first.y - second.y) > 0.3F * (first.y + second.y);
            canvas(y, x) = isEdge ? (first + second + ray(2) + ray(3)) / 4 : (first + second) / 2;
            if (hits >= 2) {
                covered |= cv::Rect(x, y, 1, 1);
            }
        }
    }
    return Box::fromCorner(covered.x, covered.y, covered.width, covered.height);
}

} // namespace boxwright::scenes
