#pragma once

#include "core/base/inspection.h"
#include "core/project/cached_prediction.h"
#include "core/project/run_list.h"

#include <set>
#include <unordered_map>

namespace boxwright {

struct LossPoint {
    /// How many steps were over; likewise below.
    std::int64_t step = 0;
    double epoch = 0;
    double learningRate = 0;
    std::vector<double> components;

    [[nodiscard]] double total() const;
    bool operator==(const LossPoint&) const = default;
};

/// The validation of a model during training. It has no scores when there are no validation labels.
struct ValidationPoint {
    std::int64_t step = 0;
    double epoch = 0;
    std::optional<double> map;
    std::optional<double> map50;

    bool operator==(const ValidationPoint&) const = default;
};

/// Class indices are the model's.
using Predictions = std::map<ImageId, std::vector<Detection>>;

using Inspections = std::map<ImageId, Inspection>;

/// Who chose the confidences in a run's model file. The values are stored.
enum class ConfidenceOrigin { Tuned = 0, User = 1 };

/// A run's curves and predictions, for one thread. Other threads and processes may read while it is written.
///
/// A model must outlive its run.sqlite. So when a run with a model finds that file damaged or missing, it
/// leaves the file as it is and goes on in an empty one, spare.sqlite.
class RunStore {
public:
    /// Throws a Failure when the run has no store, and Damaged when it has no model to go on with.
    static RunStore open(const RunFiles& files);
    /// Only for the holder of the run's lock. It checks the whole file.
    static RunStore openOrCreate(const RunFiles& files);
    /// Whether the run has lost its curves and predictions. It only reads, and only the start of the file, so
    /// damage further in shows once something has come upon it.
    static bool isDamaged(const RunFiles& files);

    void addLoss(const LossPoint& point);
    /// Inspections are large, so but for the latest, each that stays is a fifth further on than the one
    /// before.
    void addValidation(const ValidationPoint& validation, const Predictions& previews,
                       const Inspections& inspections = {});
    /// Forgets the curves past a step, for a run that goes back to it.
    void truncate(std::int64_t step);

    [[nodiscard]] std::vector<LossPoint> losses(std::int64_t afterStep = 0) const;
    /// False once the run has gone back to a checkpoint before the point.
    [[nodiscard]] bool has(const LossPoint& point) const;
    [[nodiscard]] std::vector<ValidationPoint> validations(std::int64_t afterStep = 0) const;
    /// What the model saw in the pinned images at a validation.
    [[nodiscard]] Predictions previews(std::int64_t step) const;

    /// The last validation up to `step` that still has its inspections; 0 when there is none.
    [[nodiscard]] std::int64_t inspectedStep(std::int64_t step) const;
    [[nodiscard]] Inspections inspections(std::int64_t step) const;

    /// Another detector's predictions, which hold whatever the image files do.
    void addImported(const Predictions& predictions);
    [[nodiscard]] Predictions imported() const;
    [[nodiscard]] std::set<ImageId> importedImages() const;

    /// An image has one at most. A part that is absent here stays as it was stored, if the keys agree.
    void cache(ImageId image, const CachedPrediction& prediction);
    [[nodiscard]] std::optional<CachedPrediction> cached(ImageId image) const;
    /// Of every pre-labelled image, without the boxes, and of whichever weights saw it last.
    [[nodiscard]] std::unordered_map<ImageId, CachedPrediction> preLabelSummaries() const;
    void clearCache();

    /// None until confidences are saved.
    [[nodiscard]] std::optional<ConfidenceOrigin> confidenceOrigin() const;
    void setConfidenceOrigin(ConfidenceOrigin origin);

private:
    explicit RunStore(RunFiles files);

    void connect(const QString& file) const;
    /// Returns false when the run has no model, or already uses the spare.
    bool switchToSpare() const;
    /// Calls `use`, and again on the spare if it comes upon damage.
    auto orInSpare(const auto& use) const;

    RunFiles files_;
    mutable std::unique_ptr<Database> database_;
};

} // namespace boxwright
