#pragma once

#include "core/synthetic/scene/canvas.h"
#include "core/synthetic/scene/traits.h"

namespace boxwright::synthetic {

/// Paints all that lies behind the objects, in colours near `tone`: anything from a bare ground to walls,
/// rubble and undergrowth. None of it is labelled, so a model learns that not every outline is an object.
void paintBackdrop(Canvas& canvas, Rgb tone, Traits& traits);

/// Sometimes paints stalks, bars or reflections over the objects.
void paintForeground(Canvas& canvas, Rgb tone, Traits& traits);

} // namespace boxwright::synthetic
