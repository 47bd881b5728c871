#include "core/engine/anchor_free/assigner.h"

#include "core/engine/anchor_free/locations.h"
#include "core/engine/nn/box_math.h"

namespace boxwright::anchor_free {
namespace {

/// The part that needs no predictions, and so is worked out on the host.
struct Candidates {
    /// [objects, maxCandidateCount], padded with −1.
    Tensor locations;
    Tensor classes;
    Tensor boxes;
};

Candidates candidatesOf(const Batch& batch, const Tensor& output) {
    std::vector<std::int64_t> locations;
    std::vector<std::int64_t> classes;
    std::vector<double> boxes;
    for (int image = 0; image < batch.count(); ++image) {
        for (const Object& object : batch.objects[image]) {
            if (object.isIgnoreRegion()) {
                continue;
            }
            for (const int location : candidatesFor(object.box, batch.imageSize)) {
                locations.push_back(image * output.size(1) + location);
            }
            classes.push_back(object.classIndex);
            locations.resize(classes.size() * maxCandidateCount, -1);
            boxes.insert(boxes.end(), {object.box.left, object.box.top, object.box.right, object.box.bottom});
        }
    }
    const std::int64_t count = std::ssize(classes);
    return {uploadLike(locations, {count, maxCandidateCount}, output),
            uploadLike(classes, {count, 1}, output), uploadLike(boxes, {count, 1, 4}, output)};
}

} // namespace

Assignment assign(const Tensor& output, const Tensor& locations, const Batch& batch) {
    const at::NoGradGuard noGradients;
    const Candidates objects = candidatesOf(batch, output);
    const Tensor candidates = objects.locations.clamp_min(0);

    const Tensor predicted = boxesAt(output.narrow(2, 0, 4), locations).flatten(0, 1);
    const Tensor allIous = boxIou(rowsOf(predicted, candidates), objects.boxes) * (objects.locations >= 0);
    const Tensor scores = output.take(candidates * output.size(2) + 4 + objects.classes).sigmoid();
    const auto [alignment, best] = (scores.sqrt() * allIous.square().pow(3)).topk(locationsPerObject, 1);
    const Tensor chosen = candidates.gather(1, best);
    const Tensor ious = allIous.gather(1, best);

    const Tensor bestAtLocation = at::zeros({predicted.size(0)}, ious.options())
                                      .scatter_reduce_(0, chosen.flatten(), ious.flatten(), "amax")
                                      .take(chosen);
    const Tensor kept = ious >= 0.95 * bestAtLocation;
    const Tensor keptAlignment = alignment * kept;
    const Tensor targets =
        keptAlignment / keptAlignment.amax(1, true).clamp_min(1e-30) * (ious * kept).amax(1, true);
    return {chosen, objects.classes, objects.boxes, targets, targets * (ious == bestAtLocation)};
}

} // namespace boxwright::anchor_free
