#include "studio/background/task.h"

#include "core/base/cores.h"
#include "core/engine/device.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace boxwright {
namespace {

constexpr std::array allLanes{Lane::Training, Lane::Detecting, Lane::Inference, Lane::Sweeping,
                              Lane::Encoding, Lane::Prompting, Lane::Styling,   Lane::Survey,
                              Lane::Files,    Lane::Output,    Lane::Reading,   Lane::Decoding};

/// Threads started from this one inherit it, so it must come before the first parallel call.
void lowerThreadPriority([[maybe_unused]] int niceness) {
#ifdef Q_OS_LINUX
    // Qt's priorities do nothing under Linux's default scheduler. There, this call is for one thread.
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

QThreadPool& poolOf(Lane lane) {
    static std::array<QThreadPool*, allLanes.size()> pools{};
    QThreadPool*& pool = pools.at(static_cast<std::size_t>(lane));
    if (pool == nullptr) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setExpiryTimeout(-1);
        pool->setMaxThreadCount(lane == Lane::Decoding ? std::max(2, usableCores() / 2) : 1);
    }
    return *pool;
}

void prepareThread(Lane lane) {
    thread_local bool prepared = false;
    if (std::exchange(prepared, true)) {
        return;
    }
    if (lane == Lane::Training || lane == Lane::Detecting || lane == Lane::Sweeping ||
        lane == Lane::Styling || lane == Lane::Survey) {
        lowerThreadPriority(10);
    } else if (lane == Lane::Encoding) {
        // After a preview, and before training.
        lowerThreadPriority(5);
    }
    if (lane == Lane::Training || lane == Lane::Detecting || lane == Lane::Encoding) {
        useAllCores();
    } else if (lane == Lane::Inference || lane == Lane::Sweeping || lane == Lane::Prompting ||
               lane == Lane::Styling) {
        useOneCore();
    }
}

} // namespace

void finishBackgroundWork() {
    for (const Lane lane : allLanes) {
        poolOf(lane).waitForDone();
    }
}

OnProgress Task::Context::onProgress() const {
    return [context = *this, quiet = std::make_shared<QDeadlineTimer>(0)](const Progress& progress) {
        if (quiet->hasExpired()) {
            quiet->setRemainingTime(100);
            context.post(
                [ticket = context.ticket_, progress] { Q_EMIT(*ticket.lock())->progressed(progress); });
        }
    };
}

void Task::Context::post(std::function<void()> call) const {
    // The ticket is looked at on the GUI thread, where tasks are destroyed.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [ticket = ticket_, call = std::move(call)] {
            if (!ticket.expired()) {
                call();
            }
        },
        Qt::QueuedConnection);
}

void Task::launch(std::function<void(const Context&)> job) {
    stop();
    stop_ = {};
    ticket_ = std::make_shared<Task*>(this);
    Context context;
    context.stop_ = stop_.get_token();
    context.ticket_ = ticket_;
    // A prompt is many small steps, at each of which its threads would wait for the one that has no core.
    const bool spreads = lane_ == Lane::Prompting && std::ranges::all_of(allLanes, [](Lane lane) {
                             return lane == Lane::Prompting || poolOf(lane).activeThreadCount() == 0;
                         });
    poolOf(lane_).start([lane = lane_, spreads, job = std::move(job), context] {
        prepareThread(lane);
        if (lane == Lane::Prompting && spreads != (coresOfThisThread() > 1)) {
            spreads ? useAllCores() : useOneCore();
        }
        job(context);
    });
    Q_EMIT runningChanged(true);
}

} // namespace boxwright
