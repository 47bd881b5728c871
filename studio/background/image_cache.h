#pragma once

#include "core/base/image.h"
#include "core/project/records.h"
#include "studio/background/level_watch.h"
#include "widgets/canvas/picture.h"

#include <QCache>
#include <QImage>

#include <deque>
#include <map>

namespace boxwright {

/// Ready to paint. Keep it off the GUI thread.
Picture pictureFrom(const Image& image);

/// Decodes images, or parts of them, in the background, the last asked for first, and keeps the recent ones.
class ImageCache : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// Null while it loads, and when there is an error.
        Picture picture;
        QString error;
    };

    /// Larger pictures are shrunk to fit a square of `side` pixels. `levels` must outlive the cache.
    ImageCache(int side, int megabytes, const LevelWatch& levels);

    /// What there is so far. For a picture that is not there yet, `loaded` follows.
    Entry whole(const ImageRecord& image) { return crop(image, Box::covering(image.size)); }
    Entry crop(const ImageRecord& image, const Box& region);
    /// Makes the next request try again, as when a drive may be back.
    void forgetErrors();
    /// For when files have changed.
    void clear();

Q_SIGNALS:
    void loaded(boxwright::ImageId image);

private:
    struct Request {
        ImageRecord image;
        Box region;

        [[nodiscard]] QString key() const;
    };

    void startWaiting();
    /// Drops every picture, and emits `loaded` so that the views ask again.
    void reload();

    const LevelWatch& levels_;
    int side_;
    QCache<QString, Picture> pixels_;
    std::map<ImageId, QString> errors_;
    std::deque<Request> waiting_;
    std::map<QString, Task*> decoding_;
};

} // namespace boxwright
