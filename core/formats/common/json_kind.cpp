#include "core/formats/common/json_kind.h"

#include <QFile>

namespace boxwright::formats {
namespace {

/// Of the first character that is no space, or NUL.
char firstOf(QByteArrayView text) {
    const std::size_t at = std::string_view(text).find_first_not_of(" \t\r\n");
    return at == std::string_view::npos ? '\0' : text[static_cast<qsizetype>(at)];
}

bool hasKey(QByteArrayView text, const QByteArray& name) {
    const QByteArray key = '"' + name + '"';
    for (qsizetype at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
        if (firstOf(text.sliced(at + key.size())) == ':') {
            return true;
        }
    }
    return false;
}

/// Valid while `file` lives; empty if it cannot be read.
QByteArrayView mapped(QFile& file) {
    const uchar* start = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return {start, start != nullptr ? file.size() : 0};
}

} // namespace

JsonLinesKind jsonLinesKindOf(const QString& path) {
    QFile file(path);
    const QByteArrayView text = mapped(file);
    const auto has = [&](const QByteArray& name) { return hasKey(text, name); };
    if (has("file") && (has("class_names") || (has("annotations") && has("split")))) {
        return JsonLinesKind::Ultralytics;
    }
    const bool hasBoxes = std::ranges::any_of(
        QByteArrayList{"objects", "bbox", "bboxes", "boxes", "bbox_xywh", "bbox_xyxy", "bbox_cxcywh"}, has);
    return hasBoxes && (has("file_name") || has("image_file_name")) ? JsonLinesKind::HuggingFace
                                                                    : JsonLinesKind::Other;
}

JsonKind jsonKindOf(const QString& path) {
    QFile file(path);
    const QByteArrayView text = mapped(file);
    const auto has = [&](const QByteArray& name) { return hasKey(text, name); };
    const QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

    if (firstOf(text.startsWith(byteOrderMark) ? text.sliced(byteOrderMark.size()) : text) != '[') {
        if ((has("images") && has("file_name")) || (has("annotations") && has("categories"))) {
            return JsonKind::Coco;
        }
        if (has("shapes") && (has("imagePath") || has("imageData"))) {
            return JsonKind::LabelMe;
        }
        return has("data") && has("result") && (has("annotations") || has("completions"))
                   ? JsonKind::LabelStudio
                   : JsonKind::Other;
    }
    if (has("original_width") || has("rectanglelabels") || (has("annotation_id") && has("annotator")) ||
        (has("data") && (has("annotations") || has("completions") || has("predictions")))) {
        return JsonKind::LabelStudio;
    }
    return (has("image") || has("imagefilename")) && (has("annotations") || has("annotation"))
               ? JsonKind::CreateMl
               : JsonKind::Other;
}

} // namespace boxwright::formats
