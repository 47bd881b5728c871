#include "studio/document/label_overlays.h"

#include "widgets/canvas/canvas.h"

namespace boxwright {

std::vector<OverlayBox> overlaysOf(const std::vector<Label>& labels, const Document& document) {
    std::vector<OverlayBox> boxes;
    boxes.reserve(labels.size());
    for (const Label& label : labels) {
        boxes.push_back({.key = label.id.value,
                         .box = label.box,
                         .colour = Document::classColour(label.classId),
                         .text = captionOf(label, document),
                         .line = label.crowd || label.difficult ? Qt::DotLine : Qt::SolidLine});
    }
    return boxes;
}

QString captionOf(const Label& label, const Document& document) {
    const QString name = document.className(label.classId);
    return label.crowd       ? Document::tr("%1 (crowd)").arg(name)
           : label.difficult ? Document::tr("%1 (difficult)").arg(name)
                             : name;
}

void showPicture(Canvas& canvas, Document& document, const ImageRecord& image) {
    const ImageCache::Picture picture = document.pictures().picture(image);
    canvas.setImage(picture.pixels, image.size);
    if (!picture.error.isEmpty()) {
        canvas.setMessage(picture.error);
    }
}

} // namespace boxwright
