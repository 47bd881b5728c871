#include "core/engine/nn/tensors.h"

#include <c10/core/Event.h>
#include <c10/core/StreamGuard.h>
#include <c10/core/impl/VirtualGuardImpl.h>

namespace boxwright {

at::Device torchDevice(const Device& device) {
    return {device.name()};
}

at::ScalarType computeType(const Device& device) {
    return device.precision == Precision::BFloat16 ? at::kBFloat16 : at::kFloat;
}

Tensor upload(const Tensor& host, at::Device device) {
    if (device.is_cpu() || host.numel() == 0) {
        return host.to(device);
    }
    const c10::impl::VirtualGuardImpl streams(device.type());
    // Memory is cached per stream, so taking a new stream each time would multiply it.
    thread_local std::map<c10::DeviceIndex, c10::Stream> copyStreams;
    if (!copyStreams.contains(device.index())) {
        copyStreams.emplace(device.index(), streams.getStreamFromGlobalPool(device));
    }
    const c10::Stream copyStream = copyStreams.at(device.index());
    const c10::Stream computeStream = streams.getStream(device);

    const c10::StreamGuard onCopyStream(copyStream);
    Tensor copy = host.pin_memory().to(device, host.scalar_type(), /*non_blocking=*/true);
    c10::Event copied(device.type());
    copied.record(copyStream);
    copied.block(computeStream);
    copy.record_stream(computeStream);
    return copy;
}

Tensor uploadLike(const std::vector<std::int64_t>& values, at::IntArrayRef shape, const Tensor& like) {
    return upload(at::tensor(values).view(shape), like.device());
}

Tensor uploadLike(const std::vector<double>& values, at::IntArrayRef shape, const Tensor& like) {
    return upload(at::tensor(values).to(like.scalar_type()).view(shape), like.device());
}

Tensor rowsOf(const Tensor& matrix, const Tensor& indices) {
    return matrix.index_select(0, indices.flatten()).unflatten(0, indices.sizes());
}

Tensor inputTensor(const Batch& batch, const Device& device) {
    // from_blob wants a writable pointer, but the pixels are only read.
    const Tensor bytes = at::from_blob(
        const_cast<std::uint8_t*>(batch.pixels.data()),
        {batch.count(), batch.imageSize.height, batch.imageSize.width, Image::channels}, at::kByte);
    return upload(bytes, torchDevice(device)).to(computeType(device)).mul_(1.0 / 255).permute({0, 3, 1, 2});
}

NamedTensors weightsOf(const torch::nn::Module& module) {
    NamedTensors weights;
    for (const auto& tensors : {module.named_parameters(), module.named_buffers()}) {
        for (const auto& tensor : tensors) {
            weights.emplace(tensor.key(), tensor.value());
        }
    }
    return weights;
}

void insertPrefixed(NamedTensors& to, const std::string& prefix, const NamedTensors& from) {
    for (const auto& [name, tensor] : from) {
        to.emplace(prefix + name, tensor);
    }
}

} // namespace boxwright
