#include "studio/images/object_list_model.h"

#include "core/jobs/review/box_refs.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"

#include <QDir>

namespace boxwright {

ObjectListModel::ObjectListModel(Document& document, const ImageListModel& images, QObject* parent)
    : QAbstractListModel(parent), document_(document), images_(images) {
    connect(&images, &QAbstractItemModel::modelReset, this, &ObjectListModel::list);
    connect(&crops_, &ImageCache::loaded, this, &ObjectListModel::cropLoaded);
}

void ObjectListModel::setActive(bool active) {
    active_ = active;
    crops_.clear();
    list();
}

void ObjectListModel::list() {
    if (!active_ && items_.empty()) {
        return;
    }
    beginResetModel();
    items_ = {};
    const Catalogue& catalogue = document_.catalogue();
    for (int row = 0; active_ && row < images_.rowCount(); ++row) {
        const ImageId id = images_.imageAt(row);
        for (const BriefLabel& label : catalogue.labels[catalogue.positionOf(id).value()]) {
            if (images_.filter().box.accepts(label)) {
                items_.push_back({id, label.id});
            }
        }
    }
    endResetModel();
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(items_.size());
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    const std::optional<int> position =
        index.isValid() ? document_.catalogue().positionOf(itemAt(index.row()).image) : std::nullopt;
    if (!position) {
        return {};
    }
    const ImageRecord& image = document_.images()[*position];
    const QList<BriefLabel>& labels = document_.catalogue().labels[*position];
    const auto label = std::ranges::find(labels, itemAt(index.row()).label, &BriefLabel::id);
    if (label == labels.end()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return document_.className(label->classId);
    case Qt::ToolTipRole:
        return plainToolTip(QDir::toNativeSeparators(image.path));
    case ThumbnailGrid::thumbnailRole: {
        const Box box = label->box();
        const Box region = regionAround(box, image.size, 1.4);
        const auto [picture, error] = crops_.crop(image, region);
        return QVariant::fromValue(
            Thumbnail{.pixels = picture.pixels(),
                      .imageSize = {static_cast<int>(region.width()), static_cast<int>(region.height())},
                      .boxes = {{.box = Box::fromCorner(box.left - region.left, box.top - region.top,
                                                        box.width(), box.height()),
                                 .colour = document_.classColour(label->classId)}},
                      .caption = QString::asprintf("%.0f×%.0f", box.width(), box.height()),
                      .unreadable = !error.isEmpty()});
    }
    default:
        return {};
    }
}

} // namespace boxwright
