#include "core/engine/detector.h"

#include "core/engine/family.h"
#include "core/engine/files/model_file.h"
#include "core/engine/graph/translation.h"

namespace boxwright {
namespace {

struct Proposal : Detection {
    /// Counts through the boxes of all cells.
    int source = 0;
};

std::vector<Proposal> bestProposals(const Tensor& allBoxes, const Tensor& allScores, double confidence,
                                    int most) {
    const auto boxes = allBoxes.accessor<float, 2>();
    const auto scores = allScores.accessor<float, 2>();
    std::vector<Proposal> found;
    for (int index = 0; index < scores.size(0); ++index) {
        for (int classIndex = 0; classIndex < scores.size(1); ++classIndex) {
            if (const float score = scores[index][classIndex]; score > confidence) {
                const auto box = boxes[index];
                found.push_back({{{box[0], box[1], box[2], box[3]}, classIndex, score}, index});
            }
        }
    }
    keepBest(found, most);
    return found;
}

CellAddress originOf(int source, const std::vector<CellGrid>& grids) {
    int grid = 0;
    for (; source >= grids.at(grid).cellCount() * grids[grid].boxesPerCell; ++grid) {
        source -= grids[grid].cellCount() * grids[grid].boxesPerCell;
    }
    return {grid, source / grids[grid].boxesPerCell};
}

Tensor inExportedLayout(Model& model, const Tensor& images, Size input) {
    const auto [boxes, scores] = model.decode(model.forward(images, std::nullopt), input);
    const Tensor topLeft = boxes.narrow(2, 0, 2);
    const Tensor bottomRight = boxes.narrow(2, 2, 2);
    return at::cat({(topLeft + bottomRight) * 0.5, bottomRight - topLeft, scores}, 2).permute({0, 2, 1});
}

} // namespace

Detector Detector::load(const std::filesystem::path& path, const Device& device) {
    return reportingOutOfMemory([&] {
        const auto [header, model] = readModel(path);
        return Detector(header, model, device);
    });
}

Detector::Detector(ModelHeader header, std::shared_ptr<Model> model, Device device)
    : header_(std::move(header)), model_(std::move(model)), device_(std::move(device)) {
    model_->eval();
    model_->to(torchDevice(device_));
    model_->forEachLayer([this](Layer& layer) { layer.fuse(computeType(device_)); });
}

std::vector<std::vector<Detection>> Detector::propose(const Batch& batch, double confidence, int most) const {
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        const Proposals proposals =
            model_->decode(model_->forward(inputTensor(batch, device_), std::nullopt), batch.imageSize);
        const Tensor boxes = proposals.boxes.cpu();
        const Tensor scores = proposals.scores.cpu();
        std::vector<std::vector<Detection>> found(batch.count());
        for (int image = 0; image < batch.count(); ++image) {
            std::ranges::copy(bestProposals(boxes[image], scores[image], confidence, most),
                              std::back_inserter(found[image]));
        }
        return found;
    });
}

double Detector::lossOn(const Batch& batch) const {
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        return model_->loss(model_->forward(inputTensor(batch, device_), std::nullopt), batch)
            .sum()
            .item<double>();
    });
}

Graph Detector::graph(Size input) const {
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        const Tensor images = inputTensor(Batch(1, input), device_);
        const Graph::Port port{"images", images.sizes().vec()};
        return graphOf(recordCalls([&] { inExportedLayout(*model_, images, input); }, images, port.name),
                       port, "output0");
    });
}

std::vector<float> Detector::graphOutput(const Batch& batch) const {
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        return numbersOf<float>(inExportedLayout(*model_, inputTensor(batch, device_), batch.imageSize));
    });
}

Inspection Detector::inspect(const Batch& batch) const {
    constexpr double faintest = 0.005;
    constexpr int most = 2000;
    return reportingOutOfMemory([&] {
        const c10::InferenceMode inference;
        const Tensor output = model_->forward(inputTensor(batch, device_), std::nullopt).cpu();
        Inspection inspection{.input = Box::covering(batch.imageSize), .objects = batch.objects.front()};
        inspection.grids = model_->inspect(output, batch);
        const Proposals proposals = model_->decode(output, batch.imageSize);
        for (const Proposal& proposal :
             bestProposals(proposals.boxes[0], proposals.scores[0], faintest, most)) {
            inspection.proposals.push_back(proposal);
            inspection.origins.push_back(originOf(proposal.source, inspection.grids));
        }
        return inspection;
    });
}

} // namespace boxwright
