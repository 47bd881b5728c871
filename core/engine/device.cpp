#include "core/engine/device.h"

#include "core/base/cores.h"
#include "core/base/error.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/ones.h>
#include <torch/cuda.h>

#include <charconv>

#ifdef BOXWRIGHT_CUDA
#include <cuda_runtime_api.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace boxwright {
namespace {

Device cpu(Device::Reason reason) {
    // Without instructions for it, bfloat16 is slower than full precision.
#if defined(__x86_64__) && defined(__GNUC__)
    const bool native = __builtin_cpu_supports("avx512bf16") != 0;
#else
    const bool native = false;
#endif
    return {.precision = native ? Precision::BFloat16 : Precision::Float32, .reason = reason};
}

#ifdef BOXWRIGHT_CUDA
constexpr bool cudaBuild = true;

Device gpu(int index, Device::Reason reason) {
    Device device{.gpu = index, .reason = reason};
    cudaDeviceProp properties{};
    if (index >= static_cast<int>(torch::cuda::device_count()) ||
        cudaGetDeviceProperties(&properties, index) != cudaSuccess) {
        throw Error(ErrorCode::NoGpu, {device.name()});
    }
    device.gpuName = properties.name;
    // bfloat16 needs no loss scaling, and is native from Ampere on.
    device.precision = properties.major >= 8 ? Precision::BFloat16 : Precision::Float32;
    return device;
}
#else
constexpr bool cudaBuild = false;

Device gpu(int /*index*/, Device::Reason /*reason*/) {
    throw Error(ErrorCode::NoCudaBuild);
}
#endif

/// Throws unless the GPU has some room and runs a convolution.
Device triedGpu(int index) {
    constexpr std::int64_t minBytes = 256 << 20;
    Device device = gpu(index, Device::Reason::GpuFound);
    const at::TensorOptions options(at::Device(at::kCUDA, static_cast<at::DeviceIndex>(index)));
    const at::Tensor room = at::empty({minBytes}, options.dtype(at::kByte));
    at::conv2d(at::ones({1, 3, 8, 8}, options), at::ones({4, 3, 3, 3}, options)).sum().item();
    return device;
}

/// LibTorch's own choice, read before any thread changes it. The call also settles this thread, whose first
/// parallel work would otherwise take the count that any thread set last.
int defaultThreadCount() {
    const int ofThisThread = at::get_num_threads();
    static const int first = std::min(ofThisThread, usableCores());
    return first;
}

} // namespace

std::string Device::name() const {
    return isGpu() ? "cuda:" + std::to_string(gpu) : "cpu";
}

Device firstUsableGpu(int count, const std::function<Device(int index)>& tryGpu) {
    Device fallback = cpu(count > 0 ? Device::Reason::GpuUnusable : Device::Reason::NoGpuFound);
    for (int index = 0; index < count; ++index) {
        try {
            return tryGpu(index);
        } catch (const std::exception& fault) {
            // LibTorch follows its first sentence with advice and a backtrace.
            const std::string_view text = fault.what();
            fallback.gpuFault = text.substr(0, std::min(text.find('\n'), text.find(". ")));
        }
    }
    return fallback;
}

Device selectDevice(const std::string& name) {
    using enum Device::Reason;
    if (name == "auto") {
        if (!cudaBuild) {
            return cpu(NoCudaBuild);
        }
        return firstUsableGpu(static_cast<int>(torch::cuda::device_count()), triedGpu);
    }
    if (name == "cpu") {
        return cpu(Requested);
    }
    if (name == "cuda") {
        return gpu(0, Requested);
    }
    if (const std::string_view prefix = "cuda:"; name.starts_with(prefix)) {
        int index = -1;
        const char* end = name.data() + name.size();
        if (std::from_chars(name.data() + prefix.size(), end, index).ptr == end && index >= 0) {
            return gpu(index, Requested);
        }
    }
    throw Error(ErrorCode::UnknownDevice, {name});
}

void keepFreedMemory() {
#ifdef __GLIBC__
    // Only the main arena can hold large blocks and keep them when freed.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void useAllCores() {
    at::set_num_threads(defaultThreadCount());
}

void useOneCore() {
    defaultThreadCount();
    at::set_num_threads(1);
}

int coresOfThisThread() {
    return std::min(at::get_num_threads(), defaultThreadCount());
}

} // namespace boxwright
