#include "studio/window/recent_projects.h"

#include "core/project/project.h"

#include <QSettings>

namespace boxwright {
namespace {

constexpr QLatin1StringView key("recentProjects");

} // namespace

QStringList recentProjects() {
    QStringList folders = QSettings().value(key).toStringList();
    folders.removeIf([](const QString& folder) { return !Project::exists(folder); });
    return folders;
}

void rememberProject(const QString& folder) {
    // Projects that are missing now stay stored: their drive may come back.
    QStringList folders = QSettings().value(key).toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(key, folders.mid(0, 10));
}

} // namespace boxwright
