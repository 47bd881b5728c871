#pragma once

#include "core/formats/dataset.h"
#include "studio/background/task.h"

namespace boxwright {

/// Something to tell the user without interrupting them.
struct Notice {
    enum class Kind { Info, Warning, Error };

    Kind kind = Kind::Info;
    QString text;
    std::vector<Problem> problems;

    /// Of a job that finished: a warning if it met problems.
    static Notice reporting(const QString& text, const std::vector<Problem>& problems);
};

/// Carries notices from any part of the studio to the window.
class Notices : public QObject {
    Q_OBJECT

public:
    void post(const Notice& notice) { Q_EMIT posted(notice); }
    void postError(const QString& text) { post({Notice::Kind::Error, text}); }
    /// Hides the notice with this text, if it is still on show.
    void withdraw(const QString& text) { Q_EMIT withdrawn(text); }

    /// Whether a job has a value. If it failed, the user is told why.
    template <class Value>
    bool succeeded(const JobResult<Value>& result) {
        if (result.status == JobStatus::Failed) {
            postError(result.error);
        }
        return result.value.has_value();
    }

    bool isFreeOrSayWhyNot(const Task& task);

Q_SIGNALS:
    void posted(const boxwright::Notice& notice);
    void withdrawn(const QString& text);
};

} // namespace boxwright
