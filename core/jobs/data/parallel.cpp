#include "core/jobs/data/parallel.h"

#include "core/base/cores.h"
#include "core/base/stop.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace boxwright {

void forEachInParallel(int count, const std::stop_token& stop, const std::function<void(int)>& work,
                       const std::function<void(int)>& onDone) {
    std::atomic<int> next = 0;
    const auto takeTurns = [&](bool reports) {
        for (int index = next++; index < count && !stop.stop_requested(); index = next++) {
            work(index);
            if (reports && onDone) {
                onDone(index);
            }
        }
    };
    std::vector<std::future<void>> helpers;
    // Each thread may hold a decoded image.
    for (int thread = 1; thread < std::min({8, count, usableCores()}); ++thread) {
        helpers.push_back(std::async(std::launch::async, takeTurns, false));
    }
    takeTurns(true);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    throwIfStopped(stop);
}

} // namespace boxwright
