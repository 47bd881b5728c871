#pragma once

#include <functional>
#include <string>

namespace boxwright {

/// The arithmetic of convolutions. Weights, losses and output layers always have 32 bits.
enum class Precision { Float32, BFloat16 };

/// Where a network runs. The default is the CPU at full precision.
struct Device {
    enum class Reason { Requested, GpuFound, NoGpuFound, GpuUnusable, NoCudaBuild };

    /// −1 for the CPU.
    int gpu = -1;
    std::string gpuName;
    Precision precision = Precision::Float32;
    Reason reason = Reason::Requested;
    /// With `GpuUnusable`, what CUDA said.
    std::string gpuFault;

    [[nodiscard]] bool isGpu() const { return gpu >= 0; }
    /// "cpu" or "cuda:N".
    [[nodiscard]] std::string name() const;
};

/// Takes "auto", "cpu", "cuda" or "cuda:N", and picks the fastest precision that the hardware has. "auto"
/// tries each GPU first, since one may be full, or too old for this build.
/// Throws Error when the name is unknown or the GPU is not there.
Device selectDevice(const std::string& name);

/// The first of `count` GPUs for which `tryGpu` does not throw, or else the CPU.
Device firstUsableGpu(int count, const std::function<Device(int index)>& tryGpu);

/// Makes the allocator keep freed memory, because training frees and takes the same blocks at every step.
/// Call it at the start of `main`, before there are threads.
void keepFreedMemory();
/// Hands what was kept back to the system.
void releaseFreedMemory();

/// These set how many cores LibTorch uses for work started on the calling thread. All is the default.
void useAllCores();
void useOneCore();
/// What those left for the calling thread.
int coresOfThisThread();

} // namespace boxwright
