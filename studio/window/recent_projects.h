#pragma once

#include "core/base/ids.h"

#include <QStringList>

namespace boxwright {

/// The folders of the projects opened last that still exist, newest first.
QStringList recentProjects();
void rememberProject(const QString& folder);

/// Where the user left off in a project.
struct Bookmark {
    int page = 0;
    ImageId image;
    /// Whether Learn as I label was on, and Click to box.
    bool learns = false;
    bool clicks = false;
};

Bookmark bookmarkIn(const QString& folder);
void saveBookmark(const QString& folder, Bookmark place);

} // namespace boxwright
