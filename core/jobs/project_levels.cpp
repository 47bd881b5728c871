#include "core/jobs/project_levels.h"

#include "core/base/random.h"
#include "core/imaging/decoder.h"
#include "core/jobs/job.h"

#include <QFileInfo>
#include <QLocale>

namespace boxwright {

LevelSetting levelsOf(const Project& project) {
    if (const std::optional<LevelSetting> stored = storedLevels(project)) {
        return *stored;
    }
    // Opening every file of a large project would take too long, and a JPEG is never deep.
    constexpr std::size_t mostFiles = 2000;
    const std::vector<ImageRecord> images = project.images();
    std::vector<std::filesystem::path> sample;
    bool allFound = true;
    for (const int position : Random{0}.permutation(static_cast<int>(images.size()))) {
        const QString& path = images[position].path;
        if (sample.size() < mostFiles && !path.endsWith(".jpg", Qt::CaseInsensitive) &&
            !path.endsWith(".jpeg", Qt::CaseInsensitive)) {
            sample.push_back(toPath(path));
            allFound = allFound && QFileInfo::exists(path);
        }
    }
    const std::optional<Levels> levels = measureLevels(sample);
    // The deep images may be on a drive that is away. A project that cannot be written measures again.
    if (levels || allFound) {
        attempt([&] { storeMeasuredLevels(project, levels, images.empty() ? ImageId() : images.back().id); });
    }
    return {levels};
}

QString describe(const Levels& levels) {
    return QCoreApplication::translate("Levels", "%1 to %2")
        .arg(QLocale().toString(levels.black, 'g', 7), QLocale().toString(levels.white, 'g', 7));
}

} // namespace boxwright
