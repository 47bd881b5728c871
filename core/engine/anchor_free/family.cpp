#include "core/engine/anchor_free/family.h"

#include "core/engine/anchor_free/network.h"
#include "core/engine/backbones/compact.h"
#include "core/engine/backbones/resnet18.h"
#include "core/engine/label_statistics.h"

#include <cmath>

namespace boxwright::anchor_free {
namespace {

struct Variant {
    HeadShape head;
    /// The multiply-adds of one training step, for each input pixel.
    double cost = 0;
    /// How many images a run should see before a larger input is worth more than more steps.
    double enoughImages = 0;
};

struct Scale {
    CompactShape backbone;
    Variant own;
    Variant onResNet;
    bool hasBuiltinWeights = false;

    [[nodiscard]] const Variant& variantOf(const ModelSpec& spec) const {
        return spec.backbone == BackboneKind::Own ? own : onResNet;
    }
};

/// As large as the smallest class wants and the images have pixels for, but no larger than lets the budget
/// see enough images. Even a short budget leaves that class, and most objects, a few pixels.
int longerSideFor(std::span<const LabelledImage> images, double pixelsAffordable) {
    constexpr int reference = 1024;
    const Size shape = inputShapeFor(images, reference, 1);
    const double affordable = reference * std::sqrt(pixelsAffordable / shape.width / shape.height);
    const SmallObjects small = smallObjectsIn(images);
    const double needed = std::max(minObjectSide / small.smallestClass, lostObjectSide / small.smallEnd);
    const double side = std::max(needed, std::min(affordable, 32 / small.smallestClass));
    return static_cast<int>(std::min(std::clamp<double>(side, 256, maxAutomaticSizeFor(images)),
                                     std::max<double>(typicalLongerSide(images, 0.9), 128)));
}

void plan(const Scale& scale, ModelPlan& plan, const ModelRequest& request,
          std::span<const LabelledImage> images) {
    const Variant& variant = scale.variantOf(plan.spec);
    // Trained weights need fewer steps, and a few images are soon known by heart. What that saves goes to
    // pixels.
    const double enoughImages = request.fineTunes
                                    ? std::min(12'000.0, 2'000 + 50.0 * static_cast<double>(images.size()))
                                    : variant.enoughImages;
    const double affordable = request.multiplyAdds / variant.cost / enoughImages;
    plan.spec.input = inputShapeFor(images, request.size ? *request.size : longerSideFor(images, affordable),
                                    featureStrides.back());
    plan.spec.nms.iou = 0.6;
    plan.recipe = {.augmentation = {.scale = 0.4,
                                    .shift = 0.1,
                                    .flipLeftRight = 0.5,
                                    .mosaic = 0.7,
                                    .exposure = 1.3,
                                    .saturation = 1.3}};
    if (request.fineTunes) {
        plan.recipe.learningRate = 0.003;
        plan.recipe.muonLearningRate = 0.005;
        plan.recipe.warmUpSteps = 10;
    }
}

Family familyOf(std::string name, const Scale& scale) {
    return {.info = {.name = std::move(name),
                     .components = {"box", "object", "background", "class"},
                     .takesBackbone = true,
                     .prefersBackbone = true,
                     .hasBuiltinWeights = scale.hasBuiltinWeights,
                     .takesAnySize = true},
            .plan = std::bind_front(plan, scale),
            .build = [scale](const ModelSpec& spec) {
                return buildModel(spec.backbone == BackboneKind::Own ? makeCompactBackbone(scale.backbone)
                                                                     : makeResNet18(),
                                  scale.variantOf(spec).head, spec.classCount());
            }};
}

} // namespace

Family nanoFamily() {
    return familyOf(
        "nano",
        {.own = {{64, 1}, 14'000, 20'000}, .onResNet = {{96, 2}, 52'000, 9'000}, .hasBuiltinWeights = true});
}

Family smallFamily() {
    return familyOf("small", {.backbone = {.stem = 48, .channels = {96, 160, 256}, .blocks = {2, 2, 2}},
                              .own = {{96, 2}, 53'000, 20'000},
                              .onResNet = {{192, 2}, 83'000, 9'000}});
}

} // namespace boxwright::anchor_free
