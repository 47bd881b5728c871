#include "core/engine/yolov2/family.h"

#include "core/engine/label_statistics.h"
#include "core/engine/yolov2/anchors.h"
#include "core/engine/yolov2/network.h"
#include "core/engine/yolov2/region.h"

namespace boxwright::yolov2 {
namespace {

void plan(ModelPlan& plan, const ModelRequest& request, std::span<const LabelledImage> images) {
    ModelSpec& spec = plan.spec;
    spec.input = inputShapeFor(images, request.size.value_or(416), stride);
    if (std::ssize(spec.anchors) != spec.wholeSetting("anchors")) {
        std::vector<Anchor> shapes;
        for (const std::vector<Object>& objects : objectsAsSeen(images, spec.input)) {
            for (const Object& object : objects) {
                shapes.push_back({object.box.width(), object.box.height()});
            }
        }
        spec.anchors = clusterAnchors(std::move(shapes), spec.wholeSetting("anchors"));
    }
    plan.recipe = {.learningRate = 0.002,
                   .multiScale = true,
                   .augmentation = {
                       .scale = 0.2, .shift = 0.2, .flipLeftRight = 0.5, .exposure = 1.5, .saturation = 1.5}};
}

} // namespace

Family family() {
    return {.info = {.name = "yolov2",
                     .components = {"centre", "size", "object", "no_object", "class"},
                     .settings = {{.name = "anchors", .min = 1, .max = 16, .fallback = 5},
                                  {.name = "width", .min = 16, .max = 1024, .fallback = 256}},
                     .takesAnySize = true},
            .plan = plan,
            .build = buildModel};
}

} // namespace boxwright::yolov2
