#pragma once

#include "core/synthetic/scene/traits.h"
#include "core/synthetic/shader/material.h"

namespace boxwright::synthetic {

/// Mostly muted and earthy, as in photographs, and now and then vivid.
Rgb randomColour(Traits& traits);

/// A colour that differs from another mostly in brightness. A `spread` of 1 gives an almost unrelated one.
Rgb colourNear(Rgb colour, float spread, Traits& traits);

/// Anything from plain paint to fur, for a texture frame in which an object runs from −1 to 1.
Material randomMaterial(Rgb base, Traits& traits);

Material plainMaterial(Rgb colour);

} // namespace boxwright::synthetic
