#pragma once

#include "core/engine/family.h"

namespace boxwright::anchor_free {

Family nanoFamily();
Family smallFamily();

} // namespace boxwright::anchor_free
