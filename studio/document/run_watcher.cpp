#include "studio/document/run_watcher.h"

#include <ranges>

namespace boxwright {

RunWatcher::RunWatcher(Document& document) : document_(document) {
    connect(&timer_, &QTimer::timeout, this, &RunWatcher::refresh);
    timer_.start(500);
    refresh();
}

const RunWatcher::Run* RunWatcher::find(RunId id) const {
    const auto found = std::ranges::find(runs(), id, [](const Run& run) { return run.record.id; });
    return found == runs().end() ? nullptr : &*found;
}

void RunWatcher::refresh() {
    State state = document_.withProject([](const Project& project) {
        const RunList list(project);
        State read{.current = list.current(), .pinned = list.pinned()};
        for (const RunRecord& record : list.all() | std::views::reverse) {
            read.runs.push_back({record, list.hasModel(record.id)});
        }
        return read;
    });
    if (state != state_) {
        state_ = std::move(state);
        Q_EMIT changed();
    }
    Q_EMIT ticked();
}

} // namespace boxwright
