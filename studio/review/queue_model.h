#pragma once

#include "studio/document/project_pictures.h"
#include "studio/review/selection.h"

#include <QAbstractTableModel>

namespace boxwright {

/// The selected errors, suspects or images, the weightiest first. It serves both a list and a ThumbnailGrid.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Nobody works through more, and a view of them all would be slow. Others move up as these are settled.
    static constexpr int mostRows = 5000;

    /// Names an item across edits, which shift the indices of labels.
    struct Key {
        ImageId image;
        std::optional<Detection> prediction;
        /// Only for an item without a prediction.
        std::optional<Box> label;

        bool operator==(const Key&) const = default;
    };

    QueueModel(Document& document, const ReviewSession& session);

    void select(Selection selection);
    /// With those beyond `mostRows`.
    [[nodiscard]] int total() const { return total_; }

    [[nodiscard]] const QueueItem& itemAt(int row) const { return items_.at(row); }
    [[nodiscard]] const Key& keyAt(int row) const { return keys_.at(row); }
    [[nodiscard]] std::optional<int> rowOf(const Key& key) const;
    [[nodiscard]] std::optional<int> firstRowOf(ImageId image) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    [[nodiscard]] QVariant thumbnailOf(const QueueItem& item) const;

    Document& document_;
    const ReviewSession& session_;
    Selection selection_ = Selection::errorsToJudge();
    std::vector<QueueItem> items_;
    std::vector<Key> keys_;
    int total_ = 0;
    mutable ImageCache crops_{320, 64, ProjectPictures::of(document_).levels()};
};

} // namespace boxwright
