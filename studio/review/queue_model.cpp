#include "studio/review/queue_model.h"

#include "studio/review/match_overlay.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"

#include <QFileInfo>

namespace boxwright {
namespace {

enum Column { Kind, Boxes, ColumnCount };

std::optional<int> rowIn(const auto& keys, auto found) {
    return found == keys.end() ? std::nullopt : std::optional(static_cast<int>(found - keys.begin()));
}

} // namespace

QueueModel::QueueModel(Document& document, const ReviewSession& session)
    : document_(document), session_(session) {
    connect(&session, &ReviewSession::changed, this, &QueueModel::refresh);
    connect(&session, &ReviewSession::emptied, this, &QueueModel::refresh);
    connect(&crops_, &ImageCache::loaded, this, [this] {
        if (!items_.empty()) {
            Q_EMIT dataChanged(index(0, Kind), index(rowCount() - 1, Kind), {ThumbnailGrid::thumbnailRole});
        }
    });
}

void QueueModel::select(Selection selection) {
    selection_ = std::move(selection);
    refresh();
}

void QueueModel::refresh() {
    beginResetModel();
    items_ = session_.evaluation() == nullptr ? std::vector<QueueItem>() : selection_.collect(session_);
    total_ = static_cast<int>(items_.size());
    keepHeaviest(items_, mostRows, &QueueItem::weight);
    keys_.clear();
    for (const QueueItem& item : items_) {
        Key& key = keys_.emplace_back(session_.set().images[item.image].id);
        if (item.detection >= 0) {
            key.prediction = session_.imageOf(item).detections[item.detection];
        } else if (item.object >= 0) {
            key.label = session_.imageOf(item).objects[item.object].box;
        }
    }
    endResetModel();
}

std::optional<int> QueueModel::rowOf(const Key& key) const {
    return rowIn(keys_, std::ranges::find(keys_, key));
}

std::optional<int> QueueModel::firstRowOf(ImageId image) const {
    return rowIn(keys_, std::ranges::find(keys_, image, &Key::image));
}

int QueueModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(items_.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || session_.evaluation() == nullptr) {
        return {};
    }
    const QueueItem& item = items_[index.row()];
    const auto fileName = [&] { return QFileInfo(session_.set().images[item.image].path).fileName(); };
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == Kind ? item.explanation().title
               : item.hasBox()        ? describe(item, session_.imageOf(item), session_.set().classes)
                                      : fileName();
    case Qt::ToolTipRole:
        return plainToolTip(index.siblingAtColumn(Boxes).data().toString() + '\n' + fileName());
    case ThumbnailGrid::thumbnailRole:
        return thumbnailOf(item);
    default:
        return {};
    }
}

QVariant QueueModel::thumbnailOf(const QueueItem& item) const {
    const ImageRecord* record = document_.image(session_.set().images[item.image].id);
    if (record == nullptr) {
        return {};
    }
    const ScoredImage& image = session_.imageOf(item);
    const std::vector<ClassRecord>& classes = session_.set().classes;
    const Box region = regionAround(item, image, record->size);
    const ImageCache::Entry crop = crops_.crop(*record, region);
    Thumbnail thumbnail{
        .pixels = crop.picture.pixels(),
        .imageSize = {static_cast<int>(region.width()), static_cast<int>(region.height())},
        .boxes = item.hasBox()
                     ? boxesOf(item, image, classes, std::holds_alternative<TruePositive>(item.kind))
                     : overlayOf(session_.assessment(), item, classes).boxes,
        .caption = item.hasBox() ? describe(item, image, classes) : QFileInfo(record->path).fileName(),
        .unreadable = !crop.error.isEmpty()};
    for (OverlayBox& shown : thumbnail.boxes) {
        const Box& box = shown.box;
        shown.box = Box::fromCorner(box.left - region.left, box.top - region.top, box.width(), box.height());
    }
    return QVariant::fromValue(thumbnail);
}

} // namespace boxwright
