#pragma once

#include "core/jobs/detect/picture_reader.h"
#include "studio/background/task.h"

#include <QCache>
#include <QImage>

#include <deque>

namespace boxwright {

/// Small pictures of a search's results, made in the background, the last asked for first.
class ResultThumbnails : public QObject {
    Q_OBJECT

public:
    /// Null until `loaded` follows, and for a picture that cannot be read.
    QImage of(int row, const FrameResult& result);
    /// For a new search.
    void reset(const LevelRule& levels);

Q_SIGNALS:
    void loaded();

private:
    void loadNext();

    LevelRule levels_;
    QCache<int, QImage> pictures_{600};
    std::deque<std::pair<int, FrameResult>> waiting_;
    /// Used by one job at a time.
    std::shared_ptr<PictureReader> reader_ = std::make_shared<PictureReader>();
    std::unique_ptr<Task> task_ = std::make_unique<Task>(Lane::Decoding);
};

} // namespace boxwright
