#pragma once

#include "core/jobs/job.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>

#include <thread>

namespace boxwright::cli {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Interrupted = 130 };

/// A subcommand's terminal: results on standard output, all else on standard error, and Ctrl+C as a stop.
class Console {
public:
    explicit Console(bool json);

    [[nodiscard]] std::stop_token stopToken() const { return stop_.get_token(); }

    void say(const QString& message);
    /// Says the first few dozen, and how many more there are.
    void say(const std::vector<Problem>& problems);
    /// One line that is rewritten on a terminal. Anywhere else, it is printed every few seconds.
    void showProgress(double fraction, const QString& text);
    [[nodiscard]] OnProgress onProgress();

    [[nodiscard]] bool wantsJson() const { return json_; }
    /// Prints one of the two, as `--json` asks.
    void result(const QJsonValue& json, const QString& text);
    /// For a result that comes piece by piece. Both throw a Failure when standard output cannot be written.
    void print(const QByteArray& bytes);

private:
    void clearProgress();

    bool json_;
    bool terminal_;
    bool progressShown_ = false;
    QElapsedTimer sinceProgress_;
    std::stop_source stop_;
    std::jthread signalWatcher_;
};

QJsonArray toJson(const std::vector<Problem>& problems);
/// Null when absent.
QJsonValue toJson(std::optional<double> number);
QJsonValue toJson(RunId run);
/// x, y, width and height.
QJsonArray toJson(const Box& box);
/// Such as "at 10, 20, 30×40".
QString boxText(const Box& box);

} // namespace boxwright::cli
