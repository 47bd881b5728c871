#pragma once

#include "core/base/batch.h"
#include "core/base/graph.h"
#include "core/base/inspection.h"
#include "core/base/model_spec.h"
#include "core/engine/device.h"

#include <filesystem>
#include <memory>

namespace boxwright {

class Model;

/// A trained network whose weights never change. Copies share it and may be used on any thread.
class Detector {
public:
    /// Reads a model file or a checkpoint. Throws Error, naming the file.
    static Detector load(const std::filesystem::path& path, const Device& device);
    /// Reads no weights and does not start LibTorch.
    static ModelSpec readSpec(const std::filesystem::path& path);

    /// Replaces a model file, in one step, by one that detects at these thresholds.
    static void saveConfidences(const std::filesystem::path& path, const Confidences& confidences);

    /// Takes over a model that holds its weights, and folds its batch norm.
    Detector(ModelSpec spec, std::shared_ptr<Model> model, Device device);

    [[nodiscard]] const ModelSpec& spec() const { return spec_; }

    /// For each image, the best `most` boxes that score over `confidence`, before NMS, in the batch's frame.
    /// The batch must have the spec's input size, unless the family takes any.
    [[nodiscard]] std::vector<std::vector<Detection>> propose(const Batch& batch, double confidence,
                                                              int most = 3000) const;
    /// For a batch of one image with its objects, in that frame.
    [[nodiscard]] Inspection inspect(const Batch& batch) const;
    /// The total that training would report for the batch and its objects.
    [[nodiscard]] double lossOn(const Batch& batch) const;

    /// The network and its decoder as other tools expect a YOLO model, for a detector in full precision on
    /// the CPU. `images` is [1, 3, height, width], RGB from 0 to 1. `output0` is [1, 4 + classes, boxes]:
    /// centre x and y, width and height in pixels, and then the scores.
    [[nodiscard]] Graph graph(Size input) const;
    /// What that graph should give for a batch of one image, row by row.
    [[nodiscard]] std::vector<float> graphOutput(const Batch& batch) const;

private:
    ModelSpec spec_;
    std::shared_ptr<Model> model_;
    Device device_;
};

} // namespace boxwright
