#pragma once

#include "core/synthetic/scene/traits.h"
#include "core/synthetic/shader/passes.h"

namespace boxwright::synthetic {

/// Light, lens, colour and noise for a square picture whose background has about the colour `tone`.
Camera randomCamera(int side, Rgb tone, Traits& traits);

} // namespace boxwright::synthetic
