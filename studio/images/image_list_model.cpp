#include "studio/images/image_list_model.h"

#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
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

} // namespace

ImageListModel::ImageListModel(Document& document, Assistant& assistant, QObject* parent)
    : QAbstractListModel(parent), document_(document), assistant_(assistant) {
    connect(&document, &Document::reloaded, this, [this] { list(); });
    connect(&document, &Document::imageChanged, this, &ImageListModel::refresh);
    connect(&document, &Document::classesChanged, this, &ImageListModel::picturesChanged);
    connect(&ProjectPictures::of(document).thumbnails(), &ImageCache::loaded, this,
            &ImageListModel::picturesChanged);
    for (const auto signal : {&Assistant::changed, &Assistant::rankingsChanged}) {
        connect(&assistant, signal, this, &ImageListModel::picturesChanged);
    }
    list();
}

void ImageListModel::setFilter(const ImageFilter& filter) {
    if (std::exchange(filter_, filter) != filter) {
        applyChoice();
    }
}

void ImageListModel::setOrder(const ImageOrder& order) {
    if (std::exchange(order_, order) != order) {
        applyChoice();
    }
}

Assistant::Needs ImageListModel::needs() const {
    return {.scores = filter_.topScore || order_.key == ImageOrder::Key::TopScore,
            .losses = order_.key == ImageOrder::Key::Loss,
            .use = order_.key == ImageOrder::Key::Use};
}

void ImageListModel::applyChoice() {
    assistant_.setNeeds(needs());
    list();
    Q_EMIT choiceChanged();
}

void ImageListModel::followRankings(int keptRows) {
    if (needs() != Assistant::Needs()) {
        list(std::min(keptRows, rowCount()));
    }
}

void ImageListModel::list(int keptRows) {
    const Catalogue& catalogue = document_.catalogue();
    std::vector<ImageId> ids(ids_.begin(), ids_.begin() + keptRows);
    for (const int position :
         selectImages(catalogue, document_.names(), assistant_.rankings(), filter_, order_)) {
        const ImageId id = catalogue.images[position].id;
        if (const QModelIndex listed = keptRows > 0 ? indexOf(id) : QModelIndex();
            !listed.isValid() || listed.row() >= keptRows) {
            ids.push_back(id);
        }
    }
    beginResetModel();
    ids_ = std::move(ids);
    rows_.assign(catalogue.images.empty() ? 0 : catalogue.images.back().id.value + 1, -1);
    for (int row = 0; row < rowCount(); ++row) {
        rows_[ids_[row].value] = row;
    }
    endResetModel();
}

void ImageListModel::refresh(ImageId id) {
    if (const QModelIndex changed = indexOf(id); changed.isValid()) {
        Q_EMIT dataChanged(changed, changed);
    }
}

QModelIndex ImageListModel::indexOf(ImageId id) const {
    return id.value < std::ssize(rows_) && rows_[id.value] >= 0 ? index(rows_[id.value]) : QModelIndex();
}

QVariant ImageListModel::thumbnailOf(const ImageRecord& image) const {
    const int position = document_.catalogue().positionOf(image.id).value();
    const auto [picture, error] = ProjectPictures::of(document_).thumbnails().whole(image);
    const std::vector<Label> labels = document_.labelsOf(image.id);
    std::vector<OverlayBox> boxes = overlaysOf(labels, document_);
    QStringList facts{describe(image.state)};
    if (const std::optional<Split> split = document_.splits().of(position)) {
        facts << describe(split);
    }
    facts << tr("%Ln box(es)", nullptr, static_cast<int>(labels.size()));
    const std::optional<PreLabels> seen = assistant_.preLabelsOf(image.id);
    for (const Suggestion& suggestion :
         assistant_.suggest(image.id, seen, labels, assistant_.tightening().get())) {
        boxes.push_back(overlayOf(suggestion, document_));
    }
    if (seen) {
        if (needs().losses && seen->loss) {
            facts.prepend(tr("Loss %1").arg(decimals(*seen->loss, 2)));
        } else if (needs().scores) {
            facts.prepend(tr("Score %1").arg(decimals(seen->topScore, 2)));
        }
    }
    const ImageGroups& relations = document_.catalogue().relations[position];
    if (filter_.shortlist && relations.partner) {
        facts << tr("Like %1").arg(document_.images()[*relations.partner].name());
    }
    if (relations.file == FileStatus::Changed) {
        facts.prepend(tr("File changed"));
    }
    return QVariant::fromValue(
        Thumbnail{picture.pixels(), image.size, boxes, facts.join(" · "), !error.isEmpty()});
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
        return image->name().toString();
    case Qt::DecorationRole:
        return stateIcon(image->state);
    case Qt::ToolTipRole:
        return plainToolTip(QDir::toNativeSeparators(image->path) + '\n' + describe(image->state));
    case ThumbnailGrid::thumbnailRole:
        return thumbnailOf(*image);
    default:
        return {};
    }
}

} // namespace boxwright
