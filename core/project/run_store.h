#pragma once

#include "core/base/fingerprint.h"
#include "core/base/inspection.h"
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

/// A look at the model during training. It has no scores when there are no validation labels.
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

/// What stored predictions hold for. The default one is that of imported predictions.
struct PredictionSource {
    std::int64_t modelTime = 0;
    /// The cap on detections that they are enough for.
    int cap = 0;
    /// The processor and the precision.
    QString device;
};

/// What an image's file held.
struct FileContent {
    /// Of its size and times, which are quicker to check than its bytes.
    std::int64_t stamp = 0;
    ContentHash hash{};

    bool operator==(const FileContent&) const = default;
};

struct StoredPrediction {
    PredictionSource source;
    FileContent content;
    std::vector<Detection> detections;
};

/// Who chose the confidences in a run's model file. The values are stored.
enum class ConfidenceOrigin { Tuned = 0, User = 1 };

/// What a model made of an image.
struct Impression {
    std::int64_t modelTime = 0;
    /// 0 when it found nothing.
    double topScore = 0;
    /// Grows with the boxes that it is unsure of.
    double uncertainty = 0;
    /// Of a done image, under its labels as of `revision`.
    std::optional<double> loss;
    Revision revision;
    /// Best first, in the model's class indices.
    std::vector<Detection> boxes;
    /// As in PredictionSource and FileContent.
    QString device;
    std::int64_t fileStamp = 0;
};

using Impressions = std::unordered_map<ImageId, Impression>;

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
    /// What the model saw in the pinned images at a checkup.
    [[nodiscard]] Predictions previews(std::int64_t step) const;

    /// The last checkup up to `step` that still has its inspections; 0 when there is none.
    [[nodiscard]] std::int64_t inspectedStep(std::int64_t step) const;
    [[nodiscard]] Inspections inspections(std::int64_t step) const;

    /// For imported predictions, which hold whatever the image files do.
    void addPredictions(const PredictionSource& source, const Predictions& predictions);
    [[nodiscard]] Predictions predictions(const PredictionSource& source) const;
    /// An image has one at most, so this replaces any other.
    void addPrediction(ImageId image, const StoredPrediction& prediction);
    [[nodiscard]] std::optional<StoredPrediction> predictionOf(ImageId image) const;
    [[nodiscard]] std::set<ImageId> predictedImages() const;
    /// For a model file that was written again with the same weights.
    void redatePredictions(std::int64_t oldModelTime, std::int64_t newModelTime);

    /// None until confidences are saved.
    [[nodiscard]] std::optional<ConfidenceOrigin> confidenceOrigin() const;
    void setConfidenceOrigin(ConfidenceOrigin origin);

    void addImpressions(const Impressions& impressions);
    /// Without their boxes, and of whichever version of the model saw each image last.
    [[nodiscard]] Impressions impressions() const;
    [[nodiscard]] std::optional<Impression> impressionOf(ImageId image) const;
    /// Drops the model's predictions and impressions.
    void forgetAllImages();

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
