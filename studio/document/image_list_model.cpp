#include "studio/document/image_list_model.h"

#include "studio/document/label_overlays.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QDir>

namespace boxwright {
namespace {

QIcon stateIcon(ImageState state) {
    static const std::array icons{themedIcon("unlabelled"), themedIcon("edit"), themedIcon("check")};
    return icons.at(static_cast<std::size_t>(state));
}

Thumbnail thumbnailOf(const ImageRecord& image, Document& document) {
    const ImageCache::Picture picture = document.thumbnails().picture(image);
    const std::vector<Label> labels = document.labelsOf(image.id);
    return {.pixels = picture.pixels,
            .imageSize = image.size,
            .boxes = overlaysOf(labels, document),
            .caption =
                QStringList{describe(image.state), QString::fromUtf8(splitName(image.split)),
                            ImageListModel::tr("%Ln box(es)", nullptr, static_cast<int>(labels.size()))}
                    .join(" · "),
            .unreadable = !picture.error.isEmpty()};
}

} // namespace

ImageListModel::ImageListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::reloaded, this, &ImageListModel::refilter);
    connect(&document, &Document::imageChanged, this, &ImageListModel::refresh);
    connect(&document.thumbnails(), &ImageCache::loaded, this, &ImageListModel::refresh);
    refilter();
}

void ImageListModel::setFilter(const ImageFilter& filter) {
    if (filter != filter_) {
        filter_ = filter;
        refilter();
    }
}

void ImageListModel::refilter() {
    const std::vector<ImageId> withClass = document_.withProject([this](const Project& project) {
        return filter_.classId ? project.imagesWithClass(filter_.classId) : std::vector<ImageId>();
    });
    const QString text = QDir::fromNativeSeparators(filter_.text);
    beginResetModel();
    ids_.clear();
    for (const ImageRecord& image : document_.images()) {
        if (image.state == filter_.state.value_or(image.state) &&
            image.split == filter_.split.value_or(image.split) &&
            (!filter_.classId || std::ranges::binary_search(withClass, image.id)) &&
            image.path.contains(text, Qt::CaseInsensitive)) {
            ids_.push_back(image.id);
        }
    }
    endResetModel();
}

void ImageListModel::refresh(ImageId id) {
    if (const QModelIndex changed = indexOf(id); changed.isValid()) {
        Q_EMIT dataChanged(changed, changed);
    }
}

QModelIndex ImageListModel::indexOf(ImageId id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    return found != ids_.end() && *found == id ? index(static_cast<int>(found - ids_.begin()))
                                               : QModelIndex();
}

int ImageListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant ImageListModel::data(const QModelIndex& index, int role) const {
    const ImageRecord* image = index.isValid() ? document_.image(imageAt(index.row())) : nullptr;
    if (image == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return QFileInfo(image->path).fileName();
    case Qt::DecorationRole:
        return stateIcon(image->state);
    case Qt::ToolTipRole:
        return plainToolTip(QDir::toNativeSeparators(image->path) + '\n' + describe(image->state));
    case ThumbnailGrid::thumbnailRole:
        return QVariant::fromValue(thumbnailOf(*image, document_));
    default:
        return {};
    }
}

} // namespace boxwright
