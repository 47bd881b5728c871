#pragma once

#include "core/base/batch.h"

#include <memory>

namespace boxwright::synthetic {

class Renderer;

/// Class 0 is any object. Then comes one class for each family of forms, and one for each family of
/// materials.
int sceneClassCount();

/// An endless supply of labelled scenes for pretraining, made from random numbers alone.
class SceneGenerator {
public:
    /// Paints on a GPU, or on the calling thread when `gpu` is −1. The two differ only by rounding.
    explicit SceneGenerator(int gpu = -1);
    ~SceneGenerator();

    /// Square scenes whose side is a multiple of 16. With one compiler, each follows from the seed and its
    /// number alone. An object's box is its visible extent, and is listed three times: as any object, by its
    /// form and by its material. One that is mostly hidden is an ignore region instead.
    Batch generate(std::uint64_t seed, std::int64_t firstScene, int count, int side);

private:
    std::unique_ptr<Renderer> renderer_;
};

} // namespace boxwright::synthetic
