#pragma once

#include "core/engine/family.h"

namespace boxwright::yolov1 {

/// `yolov1`: network and recipe as published.
Family paperFamily();
/// `yolov1-fast`: the same loss, on a network and with a recipe that suit a few hundred images and a CPU.
Family fastFamily();

} // namespace boxwright::yolov1
