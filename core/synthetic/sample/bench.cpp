#include "core/synthetic/sample/bench.h"

#include "core/synthetic/sample/lanes.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace boxwright::scenes {
namespace {

/// Colours each pixel by `texture(along, across)`, in a frame that is a little askew or turned on its side.
void paintTexture(Canvas& canvas, Random& random, const auto& texture) {
    const float skew = between(random, -0.3F, 0.3F);
    const float angle = skew + (random.chance(0.3) ? fullTurn / 4 : 0);
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    const cv::Point2f origin{between(random, 0, 500), between(random, 0, 500)};
    for (int y = 0; y < canvas.rows; ++y) {
        forEachLane(canvas.cols, [=, row = canvas[y]](int x) {
            row[x] = texture(origin.x + x * cosine + y * sine, origin.y + y * cosine - x * sine);
        });
    }
}

void paintWood(Canvas& canvas, const Noise& noise, Random& random) {
    // Early and late wood of pine, oak and walnut.
    const std::array<std::array<Colour, 2>, 3> species{
        {{{{0.52F, 0.34F, 0.17F}, {0.31F, 0.16F, 0.06F}}},
         {{{0.31F, 0.175F, 0.08F}, {0.16F, 0.08F, 0.035F}}},
         {{{0.16F, 0.085F, 0.045F}, {0.075F, 0.038F, 0.022F}}}}};
    const auto [early, late] = species.at(random.index(species.size()));
    const float boardWidth = between(random, 230, 420);
    const float ringWidth = between(random, 9, 20);
    paintTexture(canvas, random, [=, &noise](float along, float across) {
        const float board = std::floor(across / boardWidth);
        const float x = along + 977 * board;
        const float wander = noise(x / 420, across / 110 + 7 * board);
        const float y = across + 42 * wander;
        const float fibre = noise(x / 70, (across + 12 * wander) / 2.6F);
        const float pore = ramp(0.35F, 0.95F, noise(x / 9, (across + 12 * wander) / 1.1F));
        const float band = noise(x / 300, y / 31);
        const float ring = fraction(y / ringWidth + 0.7F * band + 0.07F * fibre);
        const float lateShare = ramp(0.15F, 0.88F, ring) * ramp(1, 0.86F, ring) * (0.6F + 0.25F * band);
        const float joint = ramp(2.4F, 0.4F, offGrid(across, boardWidth));
        const float boardTone = 0.88F + 0.24F * fraction(board * 0.382F);
        return mix(early, late, lateShare + 0.3F * pore) *
               (boardTone * (1 + 0.11F * fibre + 0.1F * band) * (1 - 0.8F * joint));
    });
}

void paintCuttingMat(Canvas& canvas, const Noise& noise, Random& random) {
    const std::array<Colour, 3> vinyls{
        {{0.018F, 0.125F, 0.075F}, {0.022F, 0.095F, 0.085F}, {0.025F, 0.085F, 0.2F}}};
    const Colour vinyl = vinyls.at(random.index(vinyls.size()));
    const Colour ink = random.chance(0.5) ? Colour(0.48F, 0.56F, 0.52F) : Colour(0.5F, 0.52F, 0.2F);
    const float cell = between(random, 38, 56);
    paintTexture(canvas, random, [=, &noise](float x, float y) {
        const auto line = [](float distance, float width) {
            return ramp(width + 0.7F, width - 0.7F, distance);
        };
        const float fine = line(lesser(offGrid(x, cell), offGrid(y, cell)), 0.5F);
        const float bold = line(lesser(offGrid(x, 5 * cell), offGrid(y, 5 * cell)), 1.2F);
        const float diagonal = line(offGrid(x - y, 15 * cell) * 0.707F, 0.5F);
        const float speckle = noise(x / 1.4F, y / 1.4F);
        const float wear = noise(x / 130, y / 110);
        const float print = greater(0.5F * greater(fine, diagonal), 0.8F * bold);
        return mix(vinyl * (1 + 0.13F * speckle) + grey(0.008F * (1 + wear)), ink,
                   print * (0.72F - 0.2F * wear + 0.2F * speckle));
    });
}

void paintBrushedMetal(Canvas& canvas, const Noise& noise, Random& random) {
    const Colour metal = Colour(0.95F, 0.98F, 1.03F) * between(random, 0.14F, 0.3F);
    const float sheenWidth = between(random, 220, 380);
    paintTexture(canvas, random, [=, &noise](float along, float across) {
        const float hairlines =
            0.13F * noise(along / 45, across / 0.9F) + 0.08F * noise(along / 260, across / 2.3F);
        const float sheen = noise(along / sheenWidth + 0.2F * hairlines, across / 900);
        return metal * ((1 + hairlines) * (1 + 0.42F * sheen));
    });
}

cv::Point2f randomPoint(const Canvas& canvas, Random& random) {
    return {between(random, 0, canvas.cols), between(random, 0, canvas.rows)};
}

/// Soaked-in oil, darkest where its edge dried.
void addStain(Canvas& canvas, const Noise& noise, Random& random) {
    const cv::Point2f centre = randomPoint(canvas, random);
    const float radius = between(random, 14, 70);
    const float strength = between(random, 0.15F, 0.5F);
    const int reach = cvCeil(1.8F * radius);
    const cv::Rect area =
        cv::Rect(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach, 2 * reach) &
        cv::Rect({}, canvas.size());
    for (int y = area.y; y < area.br().y; ++y) {
        forEachLane(area.width, [=, &noise, row = canvas[y]](int lane) {
            const int x = area.x + lane;
            const float outward =
                length(x - centre.x, y - centre.y) / radius +
                0.4F * noise.ragged((0.8F * x + 0.6F * y) / radius, (0.8F * y - 0.6F * x) / radius);
            const float soaked = ramp(1.05F, 0.8F, outward) * (0.65F + 0.35F * ramp(0.5F, 0.9F, outward));
            row[x] = tinted(row[x], mix(grey(1), {0.42F, 0.35F, 0.26F}, strength * soaked));
        });
    }
}

/// Lays `colour` over the canvas along some slightly bent strokes.
void addStrokes(Canvas& canvas, Random& random, int count, float longest, const Colour& colour,
                float opacity) {
    constexpr int segments = 8;
    constexpr int subpixelBits = 4;
    cv::Mat_<uchar> strokes(canvas.size(), 0);
    for (int stroke = 0; stroke < count; ++stroke) {
        cv::Point2f from = randomPoint(canvas, random);
        float heading = between(random, 0, fullTurn);
        const float bend = between(random, -0.04F, 0.04F);
        const float step = longest / segments * std::pow(between(random, 0.1F, 1), 2.0F);
        const float depth = between(random, 70, 255);
        std::vector<cv::Point2f> corners{from};
        for (int segment = 0; segment < segments; ++segment) {
            const cv::Point2f to = from + cv::Point2f(std::cos(heading), std::sin(heading)) * step;
            cv::line(strokes, from * (1 << subpixelBits), to * (1 << subpixelBits),
                     depth * between(random, 0.3F, 1), 1, cv::LINE_AA, subpixelBits);
            from = corners.emplace_back(to);
            heading += bend;
        }
        // Smoothing spreads a line by up to two pixels.
        const cv::Rect area =
            (cv::boundingRect(corners) - cv::Point(2, 2) + cv::Size(5, 5)) & cv::Rect({}, canvas.size());
        for (int y = area.y; y < area.br().y; ++y) {
            forEachLane(area.width, [=, row = &canvas(y, area.x), depths = &strokes(y, area.x)](int x) {
                row[x] = mix(row[x], colour, opacity / 255 * depths[x]);
            });
        }
        strokes(area) = 0;
    }
}

} // namespace

Canvas paintBench(Size size, const Noise& noise, Random& random) {
    Canvas canvas(size.height, size.width);
    constexpr std::array surfaces{paintWood, paintWood, paintCuttingMat, paintCuttingMat, paintBrushedMetal};
    surfaces.at(random.index(surfaces.size()))(canvas, noise, random);

    for (int stains = random.index(4); stains > 0; --stains) {
        addStain(canvas, noise, random);
    }
    const Colour scuffed = canvas(0, 0) * 1.3F + grey(0.12F);
    addStrokes(canvas, random, 10 + random.index(40), 260, scuffed, 0.3F);
    addStrokes(canvas, random, 4 + random.index(14), 130, grey(0.01F), 0.4F);
    // Short strokes pass for dust and grit.
    addStrokes(canvas, random, 20 + random.index(70), 4, scuffed * 1.5F, 0.45F);
    addStrokes(canvas, random, 10 + random.index(50), 4, grey(0.01F), 0.7F);
    return canvas;
}

} // namespace boxwright::scenes
