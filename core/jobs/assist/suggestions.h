#pragma once

#include "core/metrics/corrections.h"
#include "core/project/changeset.h"
#include "core/project/run_store.h"

namespace boxwright {

class Tightening;

inline constexpr double faintestSuggestion = 0.05;
/// Two boxes that overlap so much are taken for one object.
inline constexpr double sameObjectIou = 0.5;

/// Turns a run's pre-labels into suggestions in today's classes. It does not call LibTorch.
class Suggester {
public:
    /// Chooses the confidences that need the fewest corrections on the val images for which the run has
    /// stored predictions, or else takes the model's own. Keep it off the GUI thread.
    Suggester(const Project& project, RunId run);

    /// Best first. `leniency` is taken off the confidences. Pass the result through openSuggestions().
    [[nodiscard]] std::vector<Suggestion> suggest(const PreLabels& preLabels, double leniency = 0) const;

    /// Whether, on the val images, correcting its suggestions would take as long as drawing. It then makes
    /// none without leniency.
    [[nodiscard]] bool isTooWeak() const { return tooWeak_; }

private:
    std::vector<ClassId> classes_;
    /// For each of the model's classes, its index in `classes_`, or −1.
    std::vector<int> fromModel_;
    Confidences confidences_;
    bool tooWeak_ = false;
};

/// Moves the edges of those that came from pre-labels with extents.
void tighten(std::vector<Suggestion>& suggestions, const PreLabels& preLabels, const Tightening& tightening,
             Size image);

/// The suggestions that the project keeps for an image, in today's classes. Those from the Detect page may be
/// the current model's own, so they come only `withDetected`, where its suggestions may.
std::vector<Suggestion> storedSuggestions(const Project& project, ImageId image, bool withDetected,
                                          double leniency = 0);

/// Those that no label of any class covers, and that were not rejected. One of `fromModel` also gives way to
/// a stored one.
std::vector<Suggestion> openSuggestions(std::vector<Suggestion> stored,
                                        const std::vector<Suggestion>& fromModel,
                                        const std::vector<Label>& labels,
                                        const std::vector<Dismissal>& dismissals);

/// A stricter NMS than scoring wants, since every second box on one object must be deleted by hand.
std::vector<Detection> dedupe(const std::vector<Detection>& detections);

/// Adds the labels, and marks an unlabelled image in progress.
void accept(Changeset& changes, const ImageRecord& image, const std::vector<Suggestion>& suggestions);

/// The modelled time that suggestions at these confidences save, against drawing every box.
double secondsSaved(std::span<const ScoredImage> val, const Confidences& confidences);

/// Those that need the fewest corrections, as far as so many labels can tell.
Confidences confidencesToSuggestAt(std::span<const ScoredImage> val);

} // namespace boxwright
