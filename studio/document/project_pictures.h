#pragma once

#include "studio/background/image_cache.h"
#include "studio/document/document.h"

namespace boxwright {

/// The decoded images of an open project, which all pages share. It drops them when their files change.
class ProjectPictures : public QObject {
    Q_OBJECT

public:
    /// Larger images are shrunk to this for a canvas.
    static constexpr int pictureSide = 8192;

    /// Those of the document, which are made at the first call and last as long as it does.
    static ProjectPictures& of(Document& document);

    LevelWatch& levels() { return levels_; }
    ImageCache& pictures() { return pictures_; }
    ImageCache& thumbnails() { return thumbnails_; }

private:
    explicit ProjectPictures(Document& document);

    void dropStale();

    const Document& document_;
    LevelWatch levels_{document_.folder()};
    ImageCache pictures_{pictureSide, 384, levels_};
    ImageCache thumbnails_{320, 128, levels_};
};

} // namespace boxwright
