#pragma once

#include <QStringList>

namespace boxwright {

/// The folders of the projects opened last that still exist, newest first.
QStringList recentProjects();
void rememberProject(const QString& folder);

} // namespace boxwright
