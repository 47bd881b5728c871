#pragma once

#include "core/metrics/corrections.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"

namespace boxwright {

inline constexpr double faintestSuggestion = 0.05;
/// Two boxes that overlap so much are taken for one object.
inline constexpr double sameObjectIou = 0.5;

/// A box that a model proposes. It is no label until it is accepted.
struct Suggestion {
    Box box;
    ClassId classId;
    double score = 0;

    [[nodiscard]] Label asLabelOf(ImageId image) const {
        return {.image = image, .classId = classId, .box = box, .origin = LabelOrigin::Accepted};
    }
    bool operator==(const Suggestion&) const = default;
};

/// Turns a run's impressions into suggestions in today's classes. It does not call LibTorch.
class Suggester {
public:
    /// Chooses the confidences that need the fewest corrections on the val images for which the run has
    /// stored predictions, or else takes the model's own. Keep it off the GUI thread.
    Suggester(const Project& project, RunId run);

    /// Best first. It leaves out what a label of any class already covers, and what was rejected. `leniency`
    /// is taken off the confidences.
    [[nodiscard]] std::vector<Suggestion> suggest(const Impression& impression,
                                                  const std::vector<Label>& labels,
                                                  const std::vector<Dismissal>& dismissals,
                                                  double leniency = 0) const;

private:
    std::vector<ClassId> classes_;
    /// For each of the model's classes, its index in `classes_`, or −1.
    std::vector<int> fromModel_;
    Confidences confidences_;
};

/// A stricter NMS than scoring wants, since every second box on one object must be deleted by hand.
std::vector<Detection> dedupe(const std::vector<Detection>& detections);

/// Adds the labels, and marks an unlabelled image in progress.
void accept(Changeset& changes, const ImageRecord& image, const std::vector<Suggestion>& suggestions);

/// Those that need the fewest corrections, as far as so many labels can tell.
Confidences confidencesToSuggestAt(std::span<const ScoredImage> val);

} // namespace boxwright
