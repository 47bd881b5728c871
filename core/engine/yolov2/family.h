#pragma once

#include "core/engine/family.h"

namespace boxwright::yolov2 {

Family family();

} // namespace boxwright::yolov2
