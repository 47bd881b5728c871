#include "core/inference/onnx_predictor.h"

#include "core/base/letterbox.h"
#include "core/inference/onnx_metadata.h"

#include <future>

namespace boxwright {
namespace {

constexpr std::int64_t maxFixedBatch = 64;

} // namespace

OnnxPredictor::OnnxPredictor(OnnxFile& file, int threads, std::optional<ModelHeader> header)
    : header_(header ? std::move(*header) : headerOf(file)),
      layoutError_(layoutError(file)),
      fixedBatch_(std::max<std::int64_t>(1, file.inputs().front().shape.front())),
      threads_(threads),
      path_(file.path()),
      bytes_(file.selfContainedBytes()),
      session_(bytes_, path_, threads) {
    if (threads == 1) {
        bytes_ = std::string();
    }
    const ModelSpec& model = header_.spec;
    if (fixedBatch_ > maxFixedBatch) {
        throw Error(layoutError_);
    }
    const OnnxSession::Output output =
        run(session_, Image::blank(model.input, Letterbox::padding).pixels, model.input);
    const auto layout =
        layoutOf({output.shape[1], output.shape[2]}, model.input, model.classCount(), saysEndToEnd(file));
    if (!layout) {
        throw Error(layoutError_);
    }
    decoding_ = {*layout, model.classCount(), file.isOwnExport()};
    std::ignore = decode(output, 1);
}

const OnnxSession& OnnxPredictor::oneCoreSession() const {
    std::call_once(oneCoreMade_, [this] {
        oneCore_.emplace(bytes_, path_, 1);
        bytes_ = std::string();
    });
    return *oneCore_;
}

OnnxSession::Output OnnxPredictor::run(const OnnxSession& session, std::span<const std::uint8_t> image,
                                       Size size) const {
    std::vector<std::uint8_t> copies;
    for (std::int64_t index = 0; index < fixedBatch_ && fixedBatch_ > 1; ++index) {
        copies.insert(copies.end(), image.begin(), image.end());
    }
    OnnxSession::Output output = session.run(copies.empty() ? image : copies, size);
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
    return proposeAll({&batch, 1}, confidence, most);
}

std::vector<std::vector<Detection>> OnnxPredictor::proposeAll(std::span<const Batch> batches,
                                                              double confidence, int most) const {
    std::vector<std::pair<std::span<const std::uint8_t>, Size>> images;
    for (const Batch& batch : batches) {
        const std::size_t bytes = Image::byteCount(batch.imageSize);
        for (int index = 0; index < batch.count(); ++index) {
            images.emplace_back(std::span(batch.pixels).subspan(index * bytes, bytes), batch.imageSize);
        }
    }
    // Unless that would leave over half of the cores idle.
    const int count = static_cast<int>(images.size());
    const int workers = 2 * count >= threads_ ? std::min(count, threads_) : 1;
    const OnnxSession& session = workers > 1 ? oneCoreSession() : session_;
    std::vector<std::vector<Detection>> found(images.size());
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++) {
            found[index] = decode(run(session, images[index].first, images[index].second), confidence);
            keepBest(found[index], most);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < workers; ++helper) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);
    return found;
}

} // namespace boxwright
