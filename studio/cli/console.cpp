#include "studio/cli/console.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace boxwright::cli {
namespace {

std::atomic<bool> signalled = false;

/// A handler may do next to nothing, so a thread passes the signal on. A second signal ends the program.
void onSignal(int number) {
    signalled = true;
    std::signal(number, SIG_DFL);
}

bool write(std::FILE* stream, const QByteArray& bytes) {
    return std::cmp_equal(std::fwrite(bytes.constData(), 1, bytes.size(), stream), bytes.size()) &&
           std::fflush(stream) == 0;
}

} // namespace

Console::Console(bool json)
    : json_(json),
      terminal_(isatty(fileno(stderr)) != 0),
      signalWatcher_([this](const std::stop_token& over) {
          while (!over.stop_requested()) {
              if (signalled) {
                  stop_.request_stop();
              }
              std::this_thread::sleep_for(std::chrono::milliseconds(20));
          }
      }) {
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
    sinceProgress_.start();
}

void Console::clearProgress() {
    if (std::exchange(progressShown_, false)) {
        write(stderr, "\r\033[K");
    }
}

void Console::say(const QString& message) {
    clearProgress();
    write(stderr, message.toUtf8() + '\n');
}

void Console::say(const std::vector<Problem>& problems) {
    constexpr std::size_t most = 50;
    for (std::size_t index = 0; index < std::min(most, problems.size()); ++index) {
        say(describe(problems[index]));
    }
    if (problems.size() > most) {
        say(QCoreApplication::translate("Console", "…and %n more problem(s); --json lists them all.", nullptr,
                                        static_cast<int>(problems.size() - most)));
    }
}

void Console::showProgress(double fraction, const QString& text) {
    if (sinceProgress_.elapsed() < (terminal_ ? 100 : 10'000)) {
        return;
    }
    sinceProgress_.start();
    const int percent = static_cast<int>(100 * std::clamp(fraction, 0.0, 1.0));
    const QString bar = QString(percent / 10, '#').leftJustified(10, '.');
    const QString line = QString("[%1] %2% %3").arg(bar, QString::number(percent).rightJustified(3), text);
    if (!terminal_) {
        say(line);
        return;
    }
    // Wrapping is turned off for the line, or a narrow terminal would scroll.
    write(stderr, "\r\033[K\033[?7l" + line.toUtf8() + "\033[?7h");
    progressShown_ = true;
}

OnProgress Console::onProgress() {
    return [this](const Progress& progress) {
        showProgress(progress.total > 0 ? static_cast<double>(progress.done) / progress.total : 0,
                     progress.stage);
    };
}

void Console::result(const QJsonValue& json, const QString& text) {
    clearProgress();
    if (json_) {
        print(json.toJson());
    } else if (!text.isEmpty()) {
        print(text.toUtf8() + '\n');
    }
}

void Console::print(const QByteArray& bytes) {
    clearProgress();
    if (!write(stdout, bytes)) {
        const QString reason = QString::fromLocal8Bit(std::strerror(errno));
        throw Failure(Text::tr("Cannot write to standard output: %1.").arg(reason));
    }
}

QJsonArray toJson(const std::vector<Problem>& problems) {
    QJsonArray list;
    for (const Problem& problem : problems) {
        list.append(QJsonObject{{"file", problem.file},
                                {"line", problem.line > 0 ? QJsonValue(problem.line) : QJsonValue()},
                                {"message", problem.message}});
    }
    return list;
}

QJsonValue toJson(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonValue toJson(RunId run) {
    return run ? QJsonValue(static_cast<qint64>(run.value)) : QJsonValue();
}

QJsonArray toJson(const Box& box) {
    return {box.left, box.top, box.width(), box.height()};
}

QString boxText(const Box& box) {
    return Text::tr("at %1, %2, %3×%4")
        .arg(qRound(box.left))
        .arg(qRound(box.top))
        .arg(qRound(box.width()))
        .arg(qRound(box.height()));
}

} // namespace boxwright::cli
