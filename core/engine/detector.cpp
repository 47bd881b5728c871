#include "core/engine/detector.h"

#include "core/engine/family.h"
#include "core/engine/files/model_file.h"

namespace boxwright {
namespace {

/// Bounds the work of NMS on a model that has not yet learned to be sure of anything.
constexpr std::size_t greatestProposalCount = 3000;

std::vector<Detection> proposalsOver(double confidence, at::TensorAccessor<float, 2> boxes,
                                     at::TensorAccessor<float, 2> scores) {
    std::vector<Detection> found;
    for (std::int64_t index = 0; index < scores.size(0); ++index) {
        for (int classIndex = 0; classIndex < scores.size(1); ++classIndex) {
            if (const float score = scores[index][classIndex]; score > confidence) {
                const auto box = boxes[index];
                found.push_back({{box[0], box[1], box[2], box[3]}, classIndex, score});
            }
        }
    }
    if (found.size() > greatestProposalCount) {
        std::ranges::nth_element(found, found.begin() + greatestProposalCount, std::greater{},
                                 &Detection::score);
        found.resize(greatestProposalCount);
    }
    return found;
}

} // namespace

Detector Detector::load(const std::filesystem::path& path, const Device& device) {
    return reportingOutOfMemory([&] {
        SafetensorsReader file(path);
        const ModelSpec spec = readModelSpec(file);
        const std::shared_ptr<Model> model = buildModel(spec);
        file.readInto(weightsOf(*model));
        return Detector(spec, model, device);
    });
}

ModelSpec Detector::readSpec(const std::filesystem::path& path) {
    return readModelSpec(SafetensorsReader(path));
}

Detector::Detector(ModelSpec spec, std::shared_ptr<Model> model, Device device)
    : spec_(std::move(spec)), model_(std::move(model)), device_(std::move(device)) {
    model_->eval();
    model_->to(torchDevice(device_));
    model_->forEachLayer([this](Layer& layer) { layer.freeze(computeType(device_)); });
}

std::vector<std::vector<Detection>> Detector::propose(const Batch& batch, double confidence) const {
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        const Proposals proposals =
            model_->decode(model_->forward(inputTensor(batch, device_), std::nullopt), batch.imageSize);
        const Tensor boxes = proposals.boxes.cpu();
        const Tensor scores = proposals.scores.cpu();
        std::vector<std::vector<Detection>> found(batch.count());
        for (int image = 0; image < batch.count(); ++image) {
            found[image] = proposalsOver(confidence, boxes.accessor<float, 3>()[image],
                                         scores.accessor<float, 3>()[image]);
        }
        return found;
    });
}

} // namespace boxwright
