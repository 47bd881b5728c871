#include "core/inference/onnx_predictor.h"

#include "core/base/letterbox.h"
#include "core/inference/onnx_metadata.h"

namespace boxwright {
namespace {

constexpr std::int64_t maxFixedBatch = 64;

} // namespace

OnnxPredictor::OnnxPredictor(OnnxFile& file, int threads, std::optional<ModelHeader> header)
    : header_(header ? std::move(*header) : headerOf(file)),
      layoutError_(layoutError(file)),
      fixedBatch_(std::max<std::int64_t>(1, file.inputs().front().shape.front())),
      threads_(threads),
      session_(file.selfContainedBytes(), file.path(), threads) {
    const ModelSpec& model = header_.spec;
    if (fixedBatch_ > maxFixedBatch) {
        throw Error(layoutError_);
    }
    const OnnxSession::Output output = run(Image::blank(model.input, Letterbox::padding).pixels, model.input);
    const auto layout =
        layoutOf({output.shape[1], output.shape[2]}, model.input, model.classCount(), saysEndToEnd(file));
    if (!layout) {
        throw Error(layoutError_);
    }
    decoding_ = {*layout, model.classCount(), file.isOwnExport()};
    std::ignore = decode(output, 1);
}

OnnxSession::Output OnnxPredictor::run(std::span<const std::uint8_t> image, Size size) const {
    std::vector<std::uint8_t> copies;
    for (std::int64_t index = 0; index < fixedBatch_ && fixedBatch_ > 1; ++index) {
        copies.insert(copies.end(), image.begin(), image.end());
    }
    OnnxSession::Output output = session_.run(copies.empty() ? image : copies, size);
    if (output.shape.size() != 3 || output.shape[0] != fixedBatch_) {
        throw Error(layoutError_);
    }
    return output;
}

std::vector<Detection> OnnxPredictor::decode(const OnnxSession::Output& output, double confidence) const {
    const OutputShape shape{output.shape[1], output.shape[2]};
    auto found = decodeOutput(std::span(output.values).first(shape.rows * shape.columns), shape, decoding_,
                              confidence);
    if (!found) {
        throw Error(layoutError_);
    }
    return std::move(*found);
}

std::vector<std::vector<Detection>> OnnxPredictor::propose(const Batch& batch, double confidence,
                                                           int most) const {
    const std::size_t bytes = Image::byteCount(batch.imageSize);
    std::vector<std::vector<Detection>> found(batch.count());
    for (std::size_t index = 0; index < found.size(); ++index) {
        found[index] =
            decode(run(std::span(batch.pixels).subspan(index * bytes, bytes), batch.imageSize), confidence);
        keepBest(found[index], most);
    }
    return found;
}

} // namespace boxwright
