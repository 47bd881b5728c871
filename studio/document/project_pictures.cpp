#include "studio/document/project_pictures.h"

namespace boxwright {

ProjectPictures& ProjectPictures::of(Document& document) {
    auto* existing = document.findChild<ProjectPictures*>(Qt::FindDirectChildrenOnly);
    return existing != nullptr ? *existing : *new ProjectPictures(document);
}

ProjectPictures::ProjectPictures(Document& document) : QObject(&document), document_(document) {
    connect(&document, &Document::reloaded, &levels_, &LevelWatch::refresh);
    for (const auto signal : {&Document::reloaded, &Document::groupsChanged}) {
        connect(&document, signal, this, &ProjectPictures::dropStale);
    }
    levels_.refresh();
}

void ProjectPictures::dropStale() {
    const bool anyChanged =
        std::ranges::contains(document_.catalogue().relations, FileStatus::Changed, &ImageGroups::file);
    for (ImageCache* cache : {&pictures_, &thumbnails_}) {
        if (anyChanged) {
            cache->clear();
        }
        cache->forgetErrors();
    }
}

} // namespace boxwright
