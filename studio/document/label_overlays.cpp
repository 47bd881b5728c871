#include "studio/document/label_overlays.h"

#include "studio/document/project_pictures.h"
#include "widgets/canvas/canvas.h"

namespace boxwright {

std::vector<OverlayBox> overlaysOf(const std::vector<Label>& labels, const Document& document) {
    std::vector<OverlayBox> boxes;
    boxes.reserve(labels.size());
    for (const Label& label : labels) {
        boxes.push_back({.key = label.id.value,
                         .box = label.box,
                         .colour = document.classColour(label.classId),
                         .text = captionOf(label, document),
                         .line = label.crowd || label.difficult ? Qt::DotLine : Qt::SolidLine});
    }
    return boxes;
}

OverlayBox overlayOf(const Suggestion& suggestion, const Document& document) {
    const auto [left, top, right, bottom] = suggestion.box;
    const QString name = document.className(suggestion.classId);
    // By content, so that a suggestion keeps its key while others come and go.
    const std::size_t hash = qHashMulti(0, left, top, right, bottom, suggestion.classId.value);
    return {.key = -1 - static_cast<std::int64_t>(hash >> 2),
            .box = suggestion.box,
            .colour = document.classColour(suggestion.classId),
            .text = suggestion.score ? captionOf(name, *suggestion.score) : name,
            .line = Qt::DashLine};
}

QString captionOf(const Label& label, const Document& document) {
    const QString name = document.className(label.classId);
    return label.crowd       ? Document::tr("%1 (crowd)").arg(name)
           : label.difficult ? Document::tr("%1 (difficult)").arg(name)
                             : name;
}

void showPicture(Canvas& canvas, Document& document, const ImageRecord& image) {
    const auto [picture, error] = ProjectPictures::of(document).pictures().whole(image);
    canvas.setImage(picture, image.size);
    if (!error.isEmpty()) {
        canvas.setMessage(error);
    }
}

} // namespace boxwright
