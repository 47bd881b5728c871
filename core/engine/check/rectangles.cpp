#include "core/engine/check/rectangles.h"

#include "core/base/random.h"

#include <cmath>

namespace boxwright {

std::vector<std::string> rectangleClassNames() {
    return {"red", "green", "blue"};
}

Batch drawRectangles(int count, Size size, std::uint64_t seed) {
    Batch batch(count, size);
    Random random{seed};
    for (std::uint8_t& value : batch.pixels) {
        value = static_cast<std::uint8_t>(40 + random.index(40));
    }
    const int halfWidth = size.width / 2;
    const int halfHeight = size.height / 2;
    for (int image = 0; image < count; ++image) {
        const std::span<std::uint8_t> pixels = batch.pixelsOf(image);
        // Each lies in a quarter of its own, so none hides another.
        std::vector<int> quarters = random.permutation(4);
        quarters.resize(2 + random.index(2));
        for (const int quarter : quarters) {
            const int width = static_cast<int>(random.uniform(0.5, 0.9) * halfWidth);
            const int height = static_cast<int>(random.uniform(0.5, 0.9) * halfHeight);
            const int left = quarter % 2 * halfWidth + random.index(halfWidth - width);
            const int top = quarter / 2 * halfHeight + random.index(halfHeight - height);
            const int colour = random.index(Image::channels);
            for (int y = top; y < top + height; ++y) {
                for (int x = left; x < left + width; ++x) {
                    pixels[(y * size.width + x) * Image::channels + colour] = 230;
                }
            }
            batch.objects[image].push_back({Box::fromCorner(left, top, width, height), colour});
        }
    }
    return batch;
}

ModelPlan planForRectangles(ModelRequest request) {
    request.classNames = rectangleClassNames();
    const Batch batch = drawRectangles(16, {320, 320}, 0);
    std::vector<LabelledImage> images;
    images.reserve(batch.objects.size());
    for (const std::vector<Object>& objects : batch.objects) {
        images.push_back({batch.imageSize, objects});
    }
    return planModel(request, images);
}

ModelPlan smallPlanForRectangles(const std::string& family, BackboneKind backbone) {
    ModelRequest request{.family = family, .size = 128, .backbone = backbone};
    if (std::ranges::count(familyNamed(family).settings, "width", &SettingInfo::name) > 0) {
        request.settings["width"] = 48;
    }
    return planForRectangles(request);
}

double scoreOnRectangles(const Detector& detector, const Batch& batch) {
    const NmsOptions& nms = detector.spec().nms;
    const auto proposals = detector.propose(batch, nms.confidence.overall, 3000);
    double found = 0;
    double boxes = 0;
    for (int image = 0; image < batch.count(); ++image) {
        const std::vector<Detection> detections = suppress(proposals[image], nms);
        boxes += static_cast<double>(detections.size() + batch.objects[image].size());
        for (const Object& object : batch.objects[image]) {
            found += std::ranges::any_of(detections, [&](const Detection& detection) {
                return detection.classIndex == object.classIndex && iou(detection.box, object.box) >= 0.5;
            });
        }
    }
    return 2 * found / boxes;
}

} // namespace boxwright
