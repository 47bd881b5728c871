#pragma once

#include "core/project/level_setting.h"
#include "studio/background/task.h"

namespace boxwright {

/// Keeps a project's levels at hand for the GUI thread, and measures them in the background.
class LevelWatch : public QObject {
    Q_OBJECT

public:
    explicit LevelWatch(QString projectFolder) : folder_(std::move(projectFolder)) {}

    [[nodiscard]] const LevelSetting& setting() const { return setting_; }
    /// For when images were added or the setting was changed.
    void refresh();

Q_SIGNALS:
    void changed();

private:
    QString folder_;
    LevelSetting setting_;
    Task measuring_{Lane::Decoding};
};

} // namespace boxwright
