#pragma once

#include "core/jobs/prediction.h"
#include "core/jobs/train/training_plan.h"
#include "core/loading/image_disk_cache.h"
#include "core/loading/training_sample.h"
#include "core/metrics/coco_scores.h"
#include "core/project/run_store.h"

namespace boxwright {

/// Scores a model during training on validation images, which it keeps decoded, and shows
/// what it finds in a few pinned ones. Of a large split it takes a fixed sample, and for a model that works
/// in tiles, a fixed sample of those.
class Validator {
public:
    struct Findings {
        WeightsId weights;
        /// None without validation labels in images that can be read.
        std::optional<CocoScores> scores;
        /// For the images that were scored whole.
        Predictions predictions;
        Predictions previews;
        Inspections inspections;
    };

    Validator(const TrainingPlan& plan, ImageDiskCache& cache);

    [[nodiscard]] const LabelledSet& set() const { return set_; }
    /// Throws Cancelled when stopped.
    Findings validate(const Predictor& predictor, const std::stop_token& stop);
    /// Call it once the weights that were validated are the run's model.
    void storePredictions(const Findings& findings, const RunFiles& files, const Device& device) const;
    /// Each unreadable image once.
    std::vector<Problem> takeProblems() { return std::exchange(problems_, {}); }

private:
    struct Item {
        ImageId image;
        TrainingSample sample;
        bool pinned = false;

        FileContent content;
    };
    /// What is prepared in one go: a few images, or the tiles of one.
    struct Group {
        std::vector<Item> items;
        bool seen = false;
    };

    void addTilesOf(std::size_t position);
    [[nodiscard]] std::optional<std::string> keyOf(const Item& item) const;
    PreparedImages prepare(Group& group);
    [[nodiscard]] PreparedImages decode(const Group& group) const;

    const ModelSpec& model_;
    ImageDiskCache& cache_;
    /// Without validation labels, the pinned images come from the train split and nothing is scored.
    bool scores_;
    LabelledSet set_;
    std::vector<Group> groups_;
    int cap_ = cocoCap;
    std::vector<Problem> problems_;
};

} // namespace boxwright
