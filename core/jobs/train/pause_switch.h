#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace boxwright {

/// Lets one thread hold another's work between steps.
class PauseSwitch {
public:
    void setPaused(bool paused) {
        const std::scoped_lock lock(mutex_);
        paused_ = paused;
        changed_.notify_all();
    }

    [[nodiscard]] bool isPaused() const {
        const std::scoped_lock lock(mutex_);
        return paused_;
    }

    /// Returns once unpaused or stopped.
    void wait(const std::stop_token& stop) const {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [this] { return !paused_; });
    }

private:
    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    bool paused_ = false;
};

} // namespace boxwright
