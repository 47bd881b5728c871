#pragma once

#include "core/metrics/breakdown.h"
#include "core/metrics/coco_scores.h"
#include "core/metrics/error_types.h"
#include "core/metrics/voc_scores.h"

#include <memory>

namespace boxwright {

/// Every score of one set of predictions, kept up to date as labels and thresholds change.
class Assessment {
public:
    /// Give the images as to scoreCoco().
    Assessment(std::vector<ScoredImage> images, int classCount, const Thresholds& thresholds,
               int cap = cocoCap);
    Assessment(Assessment&&) noexcept;
    Assessment& operator=(Assessment&&) noexcept;
    ~Assessment();

    /// By the images' positions.
    void setObjects(const std::map<int, std::vector<Object>>& objects);
    void setThresholds(const Thresholds& thresholds);

    [[nodiscard]] std::span<const ScoredImage> images() const { return images_; }
    [[nodiscard]] const Thresholds& thresholds() const { return thresholds_; }
    [[nodiscard]] int cap() const { return cap_; }
    /// How many images have more labels than the cap lets a model find.
    [[nodiscard]] int imagesOverCap() const;

    /// No threshold changes these three.
    [[nodiscard]] const CocoScores& coco() const { return coco_; }
    [[nodiscard]] const VocScores& voc() const { return voc_; }
    [[nodiscard]] const ErrorTypeScores& errorTypes() const { return errorTypes_; }
    [[nodiscard]] const Breakdown& breakdown() const { return breakdown_; }

private:
    struct Scorers;

    void rescore();

    std::vector<ScoredImage> images_;
    Thresholds thresholds_;
    int cap_;
    std::unique_ptr<Scorers> scorers_;
    CocoScores coco_;
    VocScores voc_;
    ErrorTypeScores errorTypes_;
    Breakdown breakdown_;
};

} // namespace boxwright
