#include "core/engine/yolov1/family.h"

#include "core/engine/label_statistics.h"
#include "core/engine/yolov1/grid.h"
#include "core/engine/yolov1/networks.h"

namespace boxwright::yolov1 {
namespace {

FamilyInfo describe(std::string name, std::optional<double> side, double width) {
    return {.name = std::move(name),
            .components = {"centre", "size", "object", "no_object", "class"},
            .settings = {{.name = "grid", .min = 1, .max = 64, .fallback = side},
                         {.name = "boxes", .min = 1, .max = 8, .fallback = 2},
                         {.name = "lambda-coord", .min = 0, .max = 100, .whole = false, .fallback = 5},
                         {.name = "lambda-noobj", .min = 0, .max = 100, .whole = false, .fallback = 0.5},
                         {.name = "width", .min = 8, .max = 1024, .fallback = width}},
            .takesBackbone = true};
}

/// The coarsest grid that loses at most 3% of the objects to shared cells, and whose cells are no larger
/// than the median object. Finer grids cost time and leave each cell less to see.
int sideFor(std::span<const LabelledImage> images) {
    constexpr Size frame{1024, 1024};
    const std::vector<std::vector<Object>> objects = objectsAsSeen(images, frame);
    const double medianSide = medianObjectSide(objects).value_or(frame.width);
    constexpr std::array sides{7, 14, 16, 20, 26};
    for (const int side : sides) {
        std::size_t all = 0;
        std::size_t kept = 0;
        for (const std::vector<Object>& ofImage : objects) {
            all += ofImage.size();
            kept += assignCells(ofImage, frame, side).size();
        }
        if (100 * kept >= 97 * all && medianSide * side >= frame.width) {
            return side;
        }
    }
    return sides.back();
}

void planPaper(ModelPlan& plan, const ModelRequest& request, std::span<const LabelledImage> /*images*/) {
    const int side = roundToMultiple(request.size.value_or(448), 64);
    plan.spec.input = {side, side};
    // The paper's 0.01 is for 64 images and for Darknet's gradient, which is that of half the loss.
    constexpr int batch = 16;
    plan.recipe = {.batch = batch,
                   .optimizer = OptimizerKind::Sgd,
                   .learningRate = 0.01 / 2 * batch / 64,
                   .weightDecay = 0.0005 * 2,
                   .schedule = Schedule::Steps,
                   .averageWeights = false,
                   .augmentation = {.scale = 0.2, .shift = 0.2, .exposure = 1.5, .saturation = 1.5}};
}

void planFast(ModelPlan& plan, const ModelRequest& request, std::span<const LabelledImage> images) {
    const std::optional<int> size = request.size;
    if (!plan.spec.settings.contains("grid")) {
        // With the size given, take the nearest grid that pooling reaches exactly.
        int side = sideFor(images);
        if (size) {
            const double stride = std::exp2(std::round(std::log2(static_cast<double>(*size) / side)));
            side = std::min(64, roundToMultiple(*size, 32) / static_cast<int>(std::clamp(stride, 8.0, 32.0)));
        }
        plan.spec.settings["grid"] = side;
    }
    const int grid = plan.spec.wholeSetting("grid");
    const int side =
        size ? roundToMultiple(*size, 32)
             : std::max(minInputSize, grid * (grid < 14 || request.backbone != BackboneKind::Own ? 32 : 16));
    plan.spec.input = {side, side};
    plan.recipe = {.learningRate = 0.002,
                   .augmentation = {.scale = 0.3,
                                    .shift = 0.1,
                                    .flipLeftRight = 0.5,
                                    .mosaic = 0.5,
                                    .exposure = 1.3,
                                    .saturation = 1.3}};
}

} // namespace

Family paperFamily() {
    return {describe("yolov1", 7, 1024), planPaper, buildPaperModel};
}

Family fastFamily() {
    return {describe("yolov1-fast", std::nullopt, 128), planFast, buildFastModel};
}

} // namespace boxwright::yolov1
