#pragma once

#include "core/project/run_store.h"
#include "studio/document/document.h"

#include <QTimer>

namespace boxwright {

/// The project's runs as they are on the disk, whichever process trains them.
class RunWatcher : public QObject {
    Q_OBJECT

public:
    struct Run {
        RunRecord record;
        bool hasModel = false;

        [[nodiscard]] bool canBeReviewed() const { return hasModel || record.isImported(); }
        bool operator==(const Run&) const = default;
    };

    explicit RunWatcher(Document& document);

    /// Newest first.
    [[nodiscard]] const std::vector<Run>& runs() const { return state_.runs; }
    /// Null when there is no such run.
    [[nodiscard]] const Run* find(RunId id) const;
    [[nodiscard]] RunId current() const { return state_.current; }
    [[nodiscard]] RunId pinned() const { return state_.pinned; }

    /// Happens twice a second by itself.
    void refresh();

Q_SIGNALS:
    void changed();
    /// After every refresh: a running run's store may have grown.
    void ticked();

private:
    struct State {
        std::vector<Run> runs;
        RunId current;
        RunId pinned;

        bool operator==(const State&) const = default;
    };

    struct Check {
        QDateTime folderTime;
        bool damaged = false;
    };

    /// Opens the run's store only when files have come or gone in its folder since the last time.
    bool isDamaged(RunId id);

    Document& document_;
    State state_;
    std::map<RunId, Check> checks_;
    QTimer timer_;
};

} // namespace boxwright
