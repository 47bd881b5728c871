#pragma once

#include "core/jobs/detect/save_detections_job.h"
#include "studio/detect/result_thumbnails.h"
#include "studio/document/document.h"

#include <QAbstractListModel>

namespace boxwright {

/// One search through images and videos, as a list of its results that grows while it runs. It keeps
/// unsure boxes too, so that the confidence can change afterwards.
class DetectSession : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr double minConfidence = 0.01;

    explicit DetectSession(Document& document);

    /// Drops what the last search found. `model` is a model file, and `run` its run if it has one.
    void start(const QString& model, RunId run, const QStringList& inputs);
    /// At the confidences that are set, in the background.
    void save(const SaveDetectionsOptions& options);

    /// Adds those rows' pictures to the project, with their boxes as suggestions, as one step.
    void addToProject(std::vector<int> rows);

    /// None for the model's own.
    void setConfidence(std::optional<double> confidence);
    [[nodiscard]] const Confidences& confidences() const { return confidences_; }
    [[nodiscard]] const Confidences& ownConfidences() const { return own_; }
    /// Its frames are in `results`.
    [[nodiscard]] const DetectReport& report() const { return report_; }
    [[nodiscard]] const ResultList& results() const { return results_; }
    /// Those over the confidences.
    [[nodiscard]] std::vector<Detection> detectionsAt(int row) const;
    /// The same in all results, by class.
    [[nodiscard]] const std::vector<int>& totals() const { return totals_; }

    Task& searching() { return searching_; }
    Task& saving() { return saving_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void thumbnailLoaded();
    /// The report or the confidences.
    void changed();

private:
    void append(DetectReport report, const ResultList& news);
    void count(int firstRow);

    Document& document_;
    RunId run_;
    mutable ResultThumbnails thumbnails_;
    DetectReport report_;
    ResultList results_;
    Confidences own_;
    Confidences confidences_;
    std::vector<int> totals_;
    Task searching_{Lane::Detecting};
    Task saving_{Lane::Output};
};

} // namespace boxwright
