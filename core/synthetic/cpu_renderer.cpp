#include "core/synthetic/renderer.h"

namespace boxwright::synthetic {
namespace {

class CpuRenderer : public Renderer {
public:
    const InstanceId* render(const Drawing& drawing, std::vector<std::uint8_t>& pixels) override {
        radiance_.resize(pixels.size() / 3);
        instances_.resize(pixels.size() / 3);
        const RenderTarget target{drawing.side,
                                  drawing.cameras.data(),
                                  drawing.shapes.data(),
                                  drawing.surfaces.data(),
                                  drawing.tileStarts.data(),
                                  drawing.tileSurfaces.data(),
                                  radiance_.data(),
                                  instances_.data(),
                                  pixels.data()};
        for (int image = 0; image < std::ssize(drawing.cameras); ++image) {
            for (const auto pass : {compositePixel, exposePixel}) {
                for (int pixel = 0; pixel < target.side * target.side; ++pixel) {
                    pass(target, image, pixel % target.side, pixel / target.side);
                }
            }
        }
        return instances_.data();
    }

private:
    std::vector<Rgb> radiance_;
    std::vector<InstanceId> instances_;
};

} // namespace

std::unique_ptr<Renderer> makeCpuRenderer() {
    return std::make_unique<CpuRenderer>();
}

} // namespace boxwright::synthetic
