#pragma once

#include "core/jobs/evaluate_job.h"
#include "core/metrics/matching.h"

#include <QAbstractTableModel>

namespace boxwright {

/// The evaluated images with their false alarms and misses at the chosen thresholds, the worst first.
class ReviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setEvaluation(Evaluation evaluation);
    [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }
    /// Counts and sorts again. Persistent indices follow their images.
    void setThresholds(double confidence, double iou);
    [[nodiscard]] const MatchOptions& matchOptions() const { return options_; }
    [[nodiscard]] const MatchCounts& totals() const { return totals_; }

    /// The position in the evaluation of a row's image.
    [[nodiscard]] std::size_t positionAt(int row) const { return order_.at(row); }
    /// Invalid when the image was not evaluated.
    [[nodiscard]] QModelIndex indexOf(ImageId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void countAndSort();

    Evaluation evaluation_;
    /// COCO's cap of 100 is for its scores. Here it would turn hits into misses.
    MatchOptions options_{.cap = std::numeric_limits<int>::max()};
    std::vector<MatchCounts> counts_;
    MatchCounts totals_;
    std::vector<std::size_t> order_;
};

} // namespace boxwright
