#include "core/inference/onnx_session.h"

#include "core/base/error.h"

#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <array>

namespace boxwright {
namespace {

/// It is never destroyed, since a background thread may hold a session until the process ends.
const Ort::Env& environment() {
    static const Ort::Env* const shared = [] {
        auto* made = new Ort::Env(ORT_LOGGING_LEVEL_FATAL, "Boxwright");
        made->DisableTelemetryEvents();
        return made;
    }();
    return *shared;
}

Ort::SessionOptions optionsFor(int threads) {
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(threads);
    // Waiting threads would otherwise spin on cores that decoding and training need.
    options.AddConfigEntry("session.force_spinning_stop", "1");
    // ONNX Runtime's own format would bypass the checks of OnnxFile.
    options.AddConfigEntry("session.load_model_format", "ONNX");
    return options;
}

template <class Number>
Ort::Value planesOf(std::span<const std::uint8_t> pixels, Size size) {
    const auto area = static_cast<std::int64_t>(size.width) * size.height;
    const std::array<std::int64_t, 4> shape{std::ssize(pixels) / area / Image::channels, Image::channels,
                                            size.height, size.width};
    std::array<Number, 256> levels{};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        levels[level] = static_cast<Number>(static_cast<float>(level) / 255);
    }
    Ort::Value tensor =
        Ort::Value::CreateTensor<Number>(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size());
    auto* out = tensor.GetTensorMutableData<Number>();
    for (std::int64_t plane = 0; plane < shape[0] * Image::channels; ++plane) {
        const std::uint8_t* in =
            &pixels[plane / Image::channels * area * Image::channels + plane % Image::channels];
        for (std::int64_t pixel = 0; pixel < area; ++pixel) {
            *out++ = levels[in[pixel * Image::channels]];
        }
    }
    return tensor;
}

template <class Number>
std::vector<float> floatsOf(const Ort::Value& tensor) {
    const auto* first = tensor.GetTensorData<Number>();
    std::vector<float> values(tensor.GetTensorTypeAndShapeInfo().GetElementCount());
    std::transform(first, first + values.size(), values.begin(),
                   [](Number value) { return static_cast<float>(value); });
    return values;
}

auto reportingFaults(const std::filesystem::path& path, const auto& work) {
    try {
        return work();
    } catch (const Ort::Exception& exception) {
        const std::string_view reason = exception.what();
        if (reason.contains("Failed to allocate") || reason.contains("bad_alloc")) {
            throw Error(ErrorCode::OutOfMemory);
        }
        throw Error(ErrorCode::OnnxBroken, {toUtf8(path), std::string(reason.substr(0, reason.find('\n')))});
    }
}

} // namespace

struct OnnxSession::Runtime {
    Ort::Session session;
    std::string input = session.GetInputNames().at(0);
    std::string output = session.GetOutputNames().at(0);
    bool takesHalves = session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetElementType() ==
                       ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16;
};

OnnxSession::OnnxSession(const std::string& bytes, std::filesystem::path path, int threads)
    : path_(std::move(path)), runtime_(reportingFaults(path_, [&] {
          return std::make_unique<Runtime>(
              Ort::Session(environment(), bytes.data(), bytes.size(), optionsFor(threads)));
      })) {}

OnnxSession::~OnnxSession() = default;

OnnxSession::Output OnnxSession::run(std::span<const std::uint8_t> pixels, Size size) const {
    return reportingFaults(path_, [&] {
        const Ort::Value input =
            runtime_->takesHalves ? planesOf<Ort::Float16_t>(pixels, size) : planesOf<float>(pixels, size);
        const char* inputName = runtime_->input.c_str();
        const char* outputName = runtime_->output.c_str();
        const Ort::Value output = std::move(
            runtime_->session.Run(Ort::RunOptions(), &inputName, &input, 1, &outputName, 1).front());
        const auto info = output.GetTensorTypeAndShapeInfo();
        return Output{info.GetShape(), info.GetElementType() == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16
                                           ? floatsOf<Ort::Float16_t>(output)
                                           : floatsOf<float>(output)};
    });
}

} // namespace boxwright
