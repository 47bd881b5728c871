#pragma once

namespace boxwright {

/// Call it first in `main`, before there are threads.
void setUpProcess();

/// Call it once the Qt application object exists.
void setUpApplication();

} // namespace boxwright
