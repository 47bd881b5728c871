#include "core/synthetic/scene_generator.h"

#include "core/base/error.h"
#include "core/synthetic/extents.h"
#include "core/synthetic/renderer.h"
#include "core/synthetic/scene/composition.h"

namespace boxwright::synthetic {
namespace {

std::unique_ptr<Renderer> makeRenderer(int gpu) {
    if (gpu < 0) {
        return makeCpuRenderer();
    }
#ifdef BOXWRIGHT_CUDA
    return makeGpuRenderer(gpu);
#else
    throw Error(ErrorCode::NoCudaBuild);
#endif
}

std::vector<Object> labelsOf(const std::vector<Instance>& instances, const std::vector<Box>& extents) {
    std::vector<Object> labels;
    labels.reserve(3 * instances.size());
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const Box& box = extents[index];
        const Instance& instance = instances[index];
        if (box.isEmpty()) {
            continue;
        }
        if (box.area() < 0.2 * instance.bounds.area() || box.area() < 16 ||
            std::min(box.width(), box.height()) < 2) {
            labels.push_back({.box = box, .difficult = true});
            continue;
        }
        for (const int classIndex : {0, 1 + instance.form, 1 + formFamilyCount + instance.material}) {
            labels.push_back({box, classIndex});
        }
    }
    return labels;
}

} // namespace

int sceneClassCount() {
    return 1 + formFamilyCount + materialFamilyCount;
}

SceneGenerator::SceneGenerator(int gpu) : renderer_(makeRenderer(gpu)) {}

SceneGenerator::~SceneGenerator() = default;

Batch SceneGenerator::generate(std::uint64_t seed, std::int64_t firstScene, int count, int side) {
    Canvas canvas(side, count);
    std::vector<std::vector<Instance>> instances(count);
    for (int image = 0; image < count; ++image) {
        instances[image] = composeScene(canvas, {seed, static_cast<std::uint64_t>(firstScene + image)});
    }

    Batch batch(count, {side, side});
    const InstanceId* shown = renderer_->render(canvas.drawing(), batch.pixels);
    const std::size_t area = static_cast<std::size_t>(side) * side;
    for (int image = 0; image < count; ++image) {
        batch.objects[image] =
            labelsOf(instances[image], visibleExtents(shown + image * area, side, instances[image].size()));
    }
    return batch;
}

} // namespace boxwright::synthetic
