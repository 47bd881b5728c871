#include "core/synthetic/sample/sample_scenes.h"

#include "core/pixels/pixels.h"
#include "core/synthetic/sample/bench.h"
#include "core/synthetic/sample/lanes.h"
#include "core/synthetic/sample/layout.h"
#include "core/synthetic/sample/part_painter.h"

#include <opencv2/imgproc.hpp>

namespace boxwright {
namespace {

using namespace scenes;

constexpr Size sceneSize{640, 480};

/// What a camera makes of the light: uneven exposure, a tone curve, a soft lens and sensor noise.
Image photograph(const Canvas& canvas, const Stage& stage, Random& random) {
    const float exposure = between(random, 1.25F, 1.75F);
    const float warmth = between(random, -0.07F, 0.09F);
    const float vignette = between(random, 0.2F, 0.5F);
    const float grain = between(random, 3, 7);
    const Colour balance = Colour(1 + warmth, 1, 1 - warmth) * exposure;

    // Each row takes its noise from another stretch of one strip.
    constexpr int stretches = 8192;
    std::vector<float> strip(stretches + canvas.cols);
    std::ranges::generate(strip, [&] { return between(random, -grain, grain); });

    Image image = Image::blank(sceneSize);
    cv::Mat pixels = viewOf(image.pixels, sceneSize);
    const Vector centre(canvas.cols / 2.0F, canvas.rows / 2.0F, 0);
    const float perHalfDiagonal = 1 / length(centre.x, centre.y);
    Canvas levels(1, canvas.cols);
    for (int y = 0; y < canvas.rows; ++y) {
        const float* noise = &strip[random.index(stretches)];
        forEachLane(canvas.cols, [=, row = canvas[y], level = levels[0]](int x) {
            const Vector offCentre = (Vector(x, y, 0) - centre) * perHalfDiagonal;
            const float falloff =
                1 - vignette * offCentre.dot(offCentre) + 0.3F * offCentre.dot(stage.toLight);
            const Colour light = tinted(row[x], balance) * falloff;
            const auto encode = [&](float value) {
                return 285 * std::sqrt(value / (value + 0.85F)) - 10 + noise[x];
            };
            level[x] = {encode(light.x), encode(light.y), encode(light.z)};
        });
        levels.convertTo(pixels.row(y), CV_8U);
    }
    cv::GaussianBlur(pixels, pixels, {3, 3}, random.uniform(0.42, 0.6));
    return image;
}

} // namespace

std::vector<std::string> sceneClassNames() {
    return {"nut", "bolt", "washer"};
}

Scene generateScene(std::uint64_t seed, int index) {
    Random random{seed, static_cast<std::uint64_t>(index)};
    const Noise noise(random);
    Canvas canvas = paintBench(sceneSize, noise, random);
    const Stage stage = randomStage(canvas, random);

    Scene scene;
    for (const Part& part : scatterParts(sceneSize, stage, random)) {
        scene.objects.push_back(
            {.box = paintPart(part, stage, noise, canvas), .classIndex = static_cast<int>(part.shape.kind)});
    }
    scene.image = photograph(canvas, stage, random);
    return scene;
}

} // namespace boxwright
