#pragma once

#include "core/base/graph.h"
#include "core/engine/device.h"
#include "core/inference/predictor.h"

#include <filesystem>
#include <memory>

namespace boxwright {

class Model;

/// One of our own networks, run by LibTorch. Copies share it.
class Detector final : public Predictor, public Introspection {
public:
    /// Reads a model file or a checkpoint. Throws Error, naming the file.
    static Detector load(const std::filesystem::path& path, const Device& device);

    /// Takes over a model that holds its weights, and fuses its batch norm.
    Detector(ModelHeader header, std::shared_ptr<Model> model, Device device);

    [[nodiscard]] const ModelHeader& header() const override { return header_; }
    [[nodiscard]] std::vector<std::vector<Detection>> propose(const Batch& batch, double confidence,
                                                              int most) const override;
    [[nodiscard]] const Introspection* introspection() const override { return this; }
    [[nodiscard]] Inspection inspect(const Batch& batch) const override;
    [[nodiscard]] double lossOn(const Batch& batch) const override;

    /// The network and its decoder as other tools expect a YOLO model, for a detector in full precision on
    /// the CPU. `images` is [1, 3, height, width], RGB from 0 to 1. `output0` is [1, 4 + classes, boxes]:
    /// centre x and y, width and height in pixels, and then the scores.
    [[nodiscard]] Graph graph(Size input) const;
    /// What that graph should give for a batch, row by row.
    [[nodiscard]] std::vector<float> graphOutput(const Batch& batch) const;

private:
    ModelHeader header_;
    std::shared_ptr<Model> model_;
    Device device_;
};

} // namespace boxwright
