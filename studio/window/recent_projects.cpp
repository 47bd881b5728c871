#include "studio/window/recent_projects.h"

#include "core/project/project.h"

#include <QSettings>

namespace boxwright {
namespace {

constexpr QLatin1StringView key("recentProjects");
constexpr QLatin1StringView placesKey("places");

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

Bookmark bookmarkIn(const QString& folder) {
    const QVariantList place = QSettings().value(placesKey).toMap().value(folder).toList();
    return {place.value(0).toInt(),
            {place.value(1).toLongLong()},
            place.value(2).toBool(),
            place.value(3).toBool()};
}

void saveBookmark(const QString& folder, Bookmark place) {
    QSettings settings;
    QVariantMap places = settings.value(placesKey).toMap();
    places.removeIf([recent = settings.value(key).toStringList()](const auto& entry) {
        return !recent.contains(entry.key());
    });
    places[folder] = QVariantList{place.page, qlonglong{place.image.value}, place.learns, place.clicks};
    settings.setValue(placesKey, places);
}

} // namespace boxwright
