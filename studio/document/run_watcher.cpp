#include "studio/document/run_watcher.h"

#include <QFileInfo>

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

bool RunWatcher::isDamaged(RunId id) {
    const RunFiles files(document_.folder(), id);
    const QDateTime folderTime = QFileInfo(files.folder).lastModified();
    Check& check = checks_[id];
    if (check.folderTime != folderTime) {
        check = {folderTime, RunStore::isDamaged(files)};
    }
    return check.damaged;
}

void RunWatcher::refresh() {
    State state = document_.withProject([this](const Project& project) {
        const RunList list(project);
        State read{.current = list.current(), .pinned = list.pinned()};
        for (RunRecord& record : list.all() | std::views::reverse) {
            record.damaged = isDamaged(record.id);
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
