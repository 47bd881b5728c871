#pragma once

#include <functional>
#include <stop_token>

namespace boxwright {

/// Calls `work` with each number under `count`, on up to eight threads. The calling thread is one of them,
/// and passes each of its own numbers to `onDone` too. Throws Cancelled when stopped, or what `work` threw.
void forEachInParallel(int count, const std::stop_token& stop, const std::function<void(int)>& work,
                       const std::function<void(int)>& onDone = {});

} // namespace boxwright
