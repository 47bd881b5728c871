#include "core/engine/sam/sam.h"

#include "core/engine/files/safetensors.h"
#include "core/engine/sam/decoder.h"

#include <c10/core/InferenceMode.h>

namespace boxwright {

namespace {

using namespace sam;

/// An embedding's values are the feature maps one after the other, in 16 bits.
class Sam final : public Segmenter {
public:
    Sam(const Weights::Source& source, const Device& device)
        : device_(torchDevice(device)),
          encoder_({source, computeType(device)}),
          decoder_({source, at::kFloat}) {}

    [[nodiscard]] Embedding encode(const Image& input, const std::stop_token& stop) const override {
        const c10::InferenceMode inference;
        return reportingOutOfMemory([&] {
            Embedding embedding{input.size,
                                std::vector<std::uint16_t>(offsetOf(mapStrides.size(), input.size))};
            // from_blob wants a writable pointer, but the pixels are only read.
            const FeatureMaps maps =
                encoder_(at::from_blob(const_cast<std::uint8_t*>(input.pixels.data()),
                                       {input.size.height, input.size.width, Image::channels}, at::kByte),
                         stop);
            for (std::size_t level = 0; level < maps.size(); ++level) {
                mapIn(embedding, level).copy_(maps[level]);
            }
            return embedding;
        });
    }

    [[nodiscard]] Masks decode(const Embedding& embedding, const Prompt& prompt) const override {
        const c10::InferenceMode inference;
        return reportingOutOfMemory([&] {
            FeatureMaps maps;
            for (std::size_t level = 0; level < maps.size(); ++level) {
                maps[level] = mapIn(embedding, level).to(device_, at::kFloat);
            }
            return decoder_(maps, prompt);
        });
    }

    [[nodiscard]] std::vector<float> appearance(const Embedding& embedding, const Box& box) const override {
        const c10::InferenceMode inference;
        std::vector<Tensor> means;
        for (std::size_t level = 0; level < mapStrides.size(); ++level) {
            const auto within = [&](const Tensor& map, int dimension, double from, double to) {
                const auto cellAt = [&](double place) {
                    return std::clamp<std::int64_t>(std::llround(std::floor(place / mapStrides[level])), 0,
                                                    map.size(dimension) - 1);
                };
                return map.slice(dimension, cellAt(from), cellAt(to) + 1);
            };
            const Tensor cells =
                within(within(mapIn(embedding, level), 0, box.top, box.bottom), 1, box.left, box.right);
            means.push_back(cells.to(at::kFloat).flatten(0, 1).mean(0));
        }
        return numbersOf<float>(at::cat(means));
    }

private:
    static std::size_t offsetOf(std::size_t level, Size input) {
        std::size_t offset = 0;
        for (std::size_t before = 0; before < level; ++before) {
            offset += static_cast<std::size_t>(input.width / mapStrides[before]) *
                      (input.height / mapStrides[before]) * mapChannels[before];
        }
        return offset;
    }

    /// It shares the embedding's memory.
    static Tensor mapIn(const Embedding& embedding, std::size_t level) {
        const auto [width, height] = embedding.input;
        if (embedding.values.size() != offsetOf(mapStrides.size(), embedding.input)) {
            throw std::invalid_argument("the embedding is not of this segmenter");
        }
        return at::from_blob(const_cast<std::uint16_t*>(&embedding.values[offsetOf(level, embedding.input)]),
                             {height / mapStrides[level], width / mapStrides[level], mapChannels[level]},
                             at::kHalf);
    }

    at::Device device_;
    Encoder encoder_;
    Decoder decoder_;
};

} // namespace

std::unique_ptr<Segmenter> loadSam(const std::filesystem::path& path, const Device& device) {
    SafetensorsReader file(path);
    const auto read = [&](const std::string& name, at::IntArrayRef shape) {
        if (!file.has(name, shape)) {
            throw file.fault(ErrorCode::NotSegmenter);
        }
        Tensor tensor = at::empty(shape, at::TensorOptions(torchDevice(device)));
        file.readInto({{name, tensor}});
        return tensor;
    };
    return reportingOutOfMemory([&] { return std::make_unique<Sam>(read, device); });
}

} // namespace boxwright
