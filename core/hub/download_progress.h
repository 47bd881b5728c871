#pragma once

#include <QString>

#include <functional>

namespace boxwright::hub {

/// Takes what is happening, translated, and the kilobytes done and in all. Both are 0 while waiting.
using OnProgress = std::function<void(const QString& stage, int done, int total)>;

} // namespace boxwright::hub
