#include "studio/document/notices.h"

namespace boxwright {

Notice Notice::reporting(const QString& text, const std::vector<Problem>& problems) {
    if (problems.empty()) {
        return {.text = text};
    }
    return {Kind::Warning,
            text + ' ' + Notices::tr("%Ln problem(s) found.", nullptr, static_cast<int>(problems.size())),
            problems};
}

bool Notices::isFreeOrSayWhyNot(const Task& task) {
    if (task.isRunning()) {
        post({Notice::Kind::Warning, tr("Wait until the running job has finished.")});
    }
    return !task.isRunning();
}

} // namespace boxwright
