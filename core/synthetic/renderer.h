#pragma once

#include "core/synthetic/shader/passes.h"

#include <memory>
#include <vector>

namespace boxwright::synthetic {

/// What the shader needs to paint some square images. The fields are those of RenderTarget.
struct Drawing {
    int side = 0;
    std::vector<Camera> cameras;
    std::vector<Shape> shapes;
    std::vector<Surface> surfaces;
    std::vector<int> tileStarts{0};
    std::vector<int> tileSurfaces;
};

/// Runs the shader's passes. Use each renderer on one thread at a time.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Fills the RGB bytes of all the drawing's images. Returns each pixel's instance, until the next call.
    virtual const InstanceId* render(const Drawing& drawing, std::vector<std::uint8_t>& pixels) = 0;
};

std::unique_ptr<Renderer> makeCpuRenderer();
/// Only in a build with CUDA. It has a stream of its own, so that it works beside training.
std::unique_ptr<Renderer> makeGpuRenderer(int gpu);

} // namespace boxwright::synthetic
