#pragma once

#include "core/base/detection.h"
#include "core/project/run_list.h"

namespace boxwright {

struct LossPoint {
    /// How many steps were over; likewise below.
    std::int64_t step = 0;
    double epoch = 0;
    double rate = 0;
    std::vector<double> components;

    [[nodiscard]] double total() const;
    bool operator==(const LossPoint&) const = default;
};

/// A look at the model during training. It has no scores when there are no validation labels.
struct Checkup {
    std::int64_t step = 0;
    double epoch = 0;
    std::optional<double> map;
    std::optional<double> map50;

    bool operator==(const Checkup&) const = default;
};

/// Class indices are the model's.
using Predictions = std::map<ImageId, std::vector<Detection>>;

/// A run's curves and predictions, for one thread. Other threads and processes may read while it is written.
class RunStore {
public:
    /// Throws a Failure when the run has no store.
    static RunStore open(const RunFiles& files);
    /// Only for the holder of the run's lock.
    static RunStore openOrCreate(const RunFiles& files);

    void addLoss(const LossPoint& point);
    void addCheckup(const Checkup& checkup, const Predictions& previews);
    /// Forgets the curves past a step, for a run that goes back to it.
    void truncate(std::int64_t step);

    [[nodiscard]] std::vector<LossPoint> losses(std::int64_t afterStep = 0) const;
    /// False once the run has gone back to a checkpoint before the point.
    [[nodiscard]] bool has(const LossPoint& point) const;
    [[nodiscard]] std::vector<Checkup> checkups(std::int64_t afterStep = 0) const;
    /// What the model saw in the pinned images at a checkup.
    [[nodiscard]] Predictions previews(std::int64_t step) const;

    /// `modelTime` tells one version of the run's best weights from the next.
    void addPredictions(const QDateTime& modelTime, const Predictions& predictions);
    [[nodiscard]] Predictions predictions(const QDateTime& modelTime) const;

private:
    explicit RunStore(std::unique_ptr<Database> database) : database_(std::move(database)) {}

    std::unique_ptr<Database> database_;
};

} // namespace boxwright
