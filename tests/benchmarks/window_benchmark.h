#pragma once

#include "core/jobs/process_setup.h"
#include "studio/background/task.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#include <iostream>

namespace boxwright {

/// In milliseconds, as are all times here.
inline double now() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

inline void waitFor(const std::function<bool()>& condition) {
    for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !condition();) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("The window did not get there.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The median, the 99th percentile and the worst.
inline QJsonArray spreadOf(std::vector<double> times) {
    std::ranges::sort(times);
    const auto at = [&](double share) {
        return std::round(10 * times[std::lround(share * (times.size() - 1))]) / 10;
    };
    return {at(0.5), at(0.99), at(1)};
}

template <class Widget>
Widget& childOf(const QObject& window, const QString& name) {
    auto* found = window.findChild<Widget*>(name);
    return found != nullptr ? *found : throw std::runtime_error("The project did not open.");
}

/// Of this process, by its name in /proc, such as "VmRSS:".
inline int megabytes(const char* key) {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return text.section(key, 1).section("kB", 0, 0).toInt() / 1024;
}

/// How late a timer fires over half a minute.
inline QJsonArray eventLoopDelay() {
    constexpr int interval = 5;
    std::vector<double> delays;
    QTimer probe;
    probe.setTimerType(Qt::PreciseTimer);
    probe.callOnTimeout([&, last = now()]() mutable {
        delays.push_back(std::max(0.0, now() - std::exchange(last, now()) - interval));
    });
    probe.start(interval);
    waitFor([until = now() + 30'000] { return now() > until; });
    return spreadOf(delays);
}

/// A benchmark's `main`: sets up as the studio does, and prints what `measure` gives for the arguments.
inline int runWindowBenchmark(int argc, char** argv, QJsonObject (*measure)(const QStringList&)) {
    setUpProcess();
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName("Benchmarks");
    // No page or layout of an earlier run must come back.
    QSettings().clear();
    setUpApplication();
    applyTheme();
    const auto figures = runJob([=] { return measure(QCoreApplication::arguments()); });
    finishBackgroundWork();
    if (!figures.value) {
        std::cerr << figures.error.toStdString() << '\n';
        return 1;
    }
    std::cout << QJsonDocument(*figures.value).toJson(QJsonDocument::Compact).toStdString() << '\n';
    return 0;
}

} // namespace boxwright
