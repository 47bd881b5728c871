#pragma once

#include "core/project/catalogue.h"
#include "studio/background/task.h"

#include <QDeadlineTimer>

namespace boxwright {

/// Reads a project's image files in the background, and works out again how the images are related as it
/// goes.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(QString projectFolder);

    /// For these images, in place of any earlier ones.
    void start(const std::vector<ImageRecord>& images);
    /// Nothing more is reported until the next start.
    void stop();
    /// For when the rules of grouping have changed.
    void regroup();
    Task& task() { return surveying_; }

Q_SIGNALS:
    /// Parallel to the images.
    void groupsFound(const std::vector<boxwright::ImageGroups>& relations);
    void failed(const QString& error);

private:
    QString folder_;
    /// Null while stopped.
    std::shared_ptr<const std::vector<ImageRecord>> images_;
    QDeadlineTimer nextRegrouping_;
    Task surveying_{Lane::Survey};
    Task regrouping_{Lane::Reading};
};

} // namespace boxwright
