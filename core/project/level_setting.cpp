#include "core/project/level_setting.h"

#include <cmath>

namespace boxwright {
namespace {

void store(const Project& project, const std::optional<Levels>& levels,
           std::optional<std::int64_t> measuredAt, const QString& condition = {}) {
    Query(project.database(),
          "UPDATE project SET black_level = ?, white_level = ?, levels_measured_at = ? " + condition)
        .run(levels ? std::optional(levels->black) : std::nullopt,
             levels ? std::optional(levels->white) : std::nullopt, measuredAt);
}

} // namespace

std::optional<LevelSetting> storedLevels(const Project& project) {
    Query query(project.database(), "SELECT black_level, white_level, levels_measured_at, "
                                    "(SELECT max(id) FROM image WHERE removed IS NULL) FROM project");
    query.run().next();
    std::optional<double> black;
    std::optional<double> white;
    std::optional<std::int64_t> measuredAt;
    std::int64_t lastImage = 0;
    query.read(black, white, measuredAt, lastImage);
    if (measuredAt && measuredAt != lastImage) {
        return std::nullopt;
    }
    return LevelSetting{black && white ? std::optional(Levels{*black, *white}) : std::nullopt, !measuredAt};
}

void storeMeasuredLevels(const Project& project, const std::optional<Levels>& levels, ImageId lastImage) {
    store(project, levels, lastImage.value, "WHERE levels_measured_at IS NOT NULL");
}

void setCustomLevels(const Project& project, const std::optional<Levels>& levels) {
    if (levels && (levels->black >= levels->white || !std::isfinite(levels->white - levels->black))) {
        throw Failure(
            QCoreApplication::translate("Levels", "The value for white must be above that for black."));
    }
    store(project, levels, levels ? std::nullopt : std::optional<std::int64_t>(0));
}

} // namespace boxwright
