#include "core/engine/device.h"

#include "core/base/error.h"

#include <ATen/Parallel.h>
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

/// LibTorch's own choice, read before any thread changes it. The call also settles this thread, whose first
/// parallel work would otherwise take the count that any thread set last.
int defaultThreadCount() {
    const int ofThisThread = at::get_num_threads();
    static const int first = ofThisThread;
    return first;
}

} // namespace

std::string Device::name() const {
    return isGpu() ? "cuda:" + std::to_string(gpu) : "cpu";
}

Device selectDevice(const std::string& name) {
    using enum Device::Reason;
    if (name == "auto") {
        if (!cudaBuild) {
            return cpu(NoCudaBuild);
        }
        return torch::cuda::is_available() ? gpu(0, GpuFound) : cpu(NoGpuFound);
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

} // namespace boxwright
