#pragma once

#include "core/base/box.h"
#include "core/synthetic/sample/maths.h"

namespace boxwright::scenes {

/// A worn surface of wood, cutting mat or brushed metal, evenly lit.
Canvas paintBench(Size size, const Noise& noise, Random& random);

} // namespace boxwright::scenes
