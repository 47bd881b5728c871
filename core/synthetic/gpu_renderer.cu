#include "core/synthetic/renderer.h"

#include <cuda_runtime.h>

#include <cstring>
#include <stdexcept>

namespace boxwright::synthetic {
namespace {

void check(cudaError_t status) {
    if (status != cudaSuccess) {
        throw std::runtime_error(cudaGetErrorString(status));
    }
}

/// Device memory, or pinned host memory. It only grows, because freeing either waits for the whole GPU.
class Buffer {
public:
    explicit Buffer(bool pinned) : memory_(nullptr, pinned ? cudaFreeHost : cudaFree), pinned_(pinned) {}

    std::uint8_t* reserve(std::size_t bytes) {
        if (bytes > capacity_) {
            memory_.reset();
            capacity_ = 0;
            const std::size_t roomy = bytes + bytes / 4;
            void* memory = nullptr;
            check(pinned_ ? cudaMallocHost(&memory, roomy) : cudaMalloc(&memory, roomy));
            memory_.reset(memory);
            capacity_ = roomy;
        }
        return static_cast<std::uint8_t*>(memory_.get());
    }

private:
    std::unique_ptr<void, cudaError_t (*)(void*)> memory_;
    bool pinned_;
    std::size_t capacity_ = 0;
};

// A block is one tile, so that its threads go through the same surfaces.
__global__ void composite(RenderTarget target) {
    compositePixel(target, blockIdx.z, blockIdx.x * tileSide + threadIdx.x,
                   blockIdx.y * tileSide + threadIdx.y);
}

__global__ void expose(RenderTarget target) {
    exposePixel(target, blockIdx.z, blockIdx.x * tileSide + threadIdx.x, blockIdx.y * tileSide + threadIdx.y);
}

template <class... Item>
std::size_t bytesOf(const std::vector<Item>&... arrays) {
    return ((arrays.size() * sizeof(Item)) + ...);
}

class GpuRenderer : public Renderer {
public:
    explicit GpuRenderer(int gpu) : gpu_(gpu) {
        check(cudaSetDevice(gpu_));
        check(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
        check(cudaEventCreateWithFlags(&done_, cudaEventBlockingSync | cudaEventDisableTiming));
    }

    ~GpuRenderer() override {
        cudaEventDestroy(done_);
        cudaStreamDestroy(stream_);
    }

    const InstanceId* render(const Drawing& drawing, std::vector<std::uint8_t>& pixels) override {
        check(cudaSetDevice(gpu_));
        RenderTarget target = upload(drawing);
        const std::size_t count = pixels.size() / 3;
        const std::size_t resultBytes = pixels.size() + count * sizeof(InstanceId);
        target.radiance = reinterpret_cast<Rgb*>(radiance_.reserve(count * sizeof(Rgb)));
        target.pixels = result_.reserve(resultBytes);
        target.instances = target.pixels + pixels.size();

        const dim3 block(tileSide, tileSide);
        const dim3 grid(drawing.side / tileSide, drawing.side / tileSide, drawing.cameras.size());
        composite<<<grid, block, 0, stream_>>>(target);
        expose<<<grid, block, 0, stream_>>>(target);
        check(cudaGetLastError());

        std::uint8_t* result = hostResult_.reserve(resultBytes);
        check(cudaMemcpyAsync(result, target.pixels, resultBytes, cudaMemcpyDeviceToHost, stream_));
        check(cudaEventRecord(done_, stream_));
        check(cudaEventSynchronize(done_));
        std::memcpy(pixels.data(), result, pixels.size());
        return result + pixels.size();
    }

private:
    /// All arrays go in one copy. Their items are aligned alike, so they need no padding.
    RenderTarget upload(const Drawing& drawing) {
        const std::size_t bytes = bytesOf(drawing.cameras, drawing.shapes, drawing.surfaces,
                                          drawing.tileStarts, drawing.tileSurfaces);
        std::uint8_t* host = hostDrawing_.reserve(bytes);
        std::uint8_t* device = drawing_.reserve(bytes);
        std::size_t offset = 0;
        const auto pack = [&](const auto& array) {
            static_assert(alignof(decltype(*array.data())) == alignof(float));
            std::memcpy(host + offset, array.data(), bytesOf(array));
            offset += bytesOf(array);
            return reinterpret_cast<decltype(array.data())>(device + offset - bytesOf(array));
        };
        const RenderTarget target{
            drawing.side,           pack(drawing.cameras),    pack(drawing.shapes),
            pack(drawing.surfaces), pack(drawing.tileStarts), pack(drawing.tileSurfaces)};
        check(cudaMemcpyAsync(device, host, bytes, cudaMemcpyHostToDevice, stream_));
        return target;
    }

    int gpu_;
    cudaStream_t stream_ = nullptr;
    cudaEvent_t done_ = nullptr;
    Buffer hostDrawing_{true};
    Buffer hostResult_{true};
    Buffer drawing_{false};
    Buffer radiance_{false};
    Buffer result_{false};
};

} // namespace

std::unique_ptr<Renderer> makeGpuRenderer(int gpu) {
    return std::make_unique<GpuRenderer>(gpu);
}

} // namespace boxwright::synthetic
