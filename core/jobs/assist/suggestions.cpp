#include "core/jobs/assist/suggestions.h"

#include "core/base/random.h"
#include "core/jobs/labelled_set.h"
#include "core/jobs/prediction.h"
#include "core/jobs/review/prediction_cache.h"
#include "core/segmenting/tightening.h"

#include <cmath>

namespace boxwright {
namespace {

/// A sample of the val images, with what the run predicted for them.
std::vector<ScoredImage> valSample(const Project& project, const RunFiles& files,
                                   const std::vector<ClassId>& classes, const ClassMapping& fromModel) {
    constexpr std::size_t most = 300;
    std::vector<ImageRecord> val = project.images();
    std::erase_if(val, [](const ImageRecord& image) {
        return image.state != ImageState::Done || image.split != Split::Val;
    });
    const PredictionCache cache(files);
    const WeightsId weights = weightsOf(files);
    std::vector<ScoredImage> sample;
    for (const int position : Random{0}.permutation(static_cast<int>(val.size()))) {
        // Any device and cap are close enough for choosing a confidence.
        if (const auto cached = cache.find(val[position].id, val[position].path);
            cached && cached->scoring && cached->key.weights == weights) {
            sample.push_back({objectsOf(project.labelsOf(val[position].id), classes),
                              dedupe(fromModel.apply(cached->scoring->boxes))});
        }
        if (sample.size() == most) {
            break;
        }
    }
    return sample;
}

bool covers(const Label& label, const Box& box) {
    return label.crowd ? intersection(label.box, box).area() >= box.area() / 2
                       : iou(label.box, box) >= sameObjectIou;
}

} // namespace

Confidences confidencesToSuggestAt(std::span<const ScoredImage> val) {
    // One or two images easily give a high fit by chance, which would hide most good suggestions. So it is
    // drawn down towards a confidence that suits young models, and that weighs as much as a few labels.
    constexpr double priorConfidence = 0.45;
    constexpr double priorLabels = 15;
    double labels = 0;
    for (const ScoredImage& image : val) {
        labels += static_cast<double>(image.objects.size());
    }
    Confidences confidences = leastWorkConfidences(val);
    confidences.overall = std::min(confidences.overall, std::lerp(priorConfidence, confidences.overall,
                                                                  labels / (labels + priorLabels)));
    return confidences;
}

double secondsSaved(std::span<const ScoredImage> val, const Confidences& confidences) {
    double saved = 0;
    for (const ScoredImage& image : val) {
        std::vector<Detection> shown = image.detections;
        std::erase_if(shown,
                      [&](const Detection& each) { return each.score <= confidences.of(each.classIndex); });
        saved += correctionsFor(image.objects, {}).seconds(0) -
                 correctionsFor(image.objects, shown).seconds(static_cast<int>(shown.size()));
    }
    return saved;
}

Suggester::Suggester(const Project& project, RunId run) : classes_(idsOf(project.classes())) {
    const RunFiles files(project.folder(), run);
    const ClassMapping mapping = ClassMapping::fromModel(project, runWithModel(project, run), classes_);
    fromModel_ = mapping.indices();
    const std::vector<ScoredImage> sample = valSample(project, files, classes_, mapping);
    confidences_ =
        sample.empty() ? mapping.apply(specOf(files).nms.confidence) : confidencesToSuggestAt(sample);
    constexpr std::size_t enoughLabels = 10;
    const auto countLabels = [](std::size_t sum, const ScoredImage& image) {
        return sum + image.objects.size();
    };
    tooWeak_ = std::ranges::fold_left(sample, 0, countLabels) >= enoughLabels &&
               secondsSaved(sample, confidences_) <= 0;
}

std::vector<Suggestion> Suggester::suggest(const PreLabels& preLabels, double leniency) const {
    if (tooWeak_ && leniency <= 0) {
        return {};
    }
    std::vector<Detection> sure;
    for (Detection box : preLabels.boxes) {
        // A chain's newer round may know more classes.
        box.classIndex = box.classIndex < std::ssize(fromModel_) ? fromModel_[box.classIndex] : -1;
        if (box.classIndex >= 0 && !box.box.isEmpty() &&
            box.score > confidences_.of(box.classIndex) - leniency) {
            sure.push_back(box);
        }
    }
    std::vector<Suggestion> suggestions;
    for (const auto& [box, classIndex, score] : dedupe(sure)) {
        suggestions.push_back({box, classes_[classIndex], score});
    }
    return suggestions;
}

void tighten(std::vector<Suggestion>& suggestions, const PreLabels& preLabels, const Tightening& tightening,
             Size image) {
    for (Suggestion& suggestion : suggestions) {
        const auto index =
            std::ranges::find(preLabels.boxes, suggestion.box, &Detection::box) - preLabels.boxes.begin();
        if (index < std::ssize(preLabels.extents)) {
            const Box box =
                tightening.apply(suggestion.box, preLabels.extents[index], suggestion.classId, image);
            suggestion.placedBy =
                std::exchange(suggestion.box, box) == box ? Placer::Detector : Placer::Segmenter;
        }
    }
}

std::vector<Suggestion> storedSuggestions(const Project& project, ImageId image, bool withDetected,
                                          double leniency) {
    std::vector<StoredSuggestion> stored = project.suggestionsOf(image);
    if (stored.empty()) {
        return {};
    }
    const std::vector<ClassId> classes = idsOf(project.classes());
    const ClassMerges merges = project.classMerges();
    std::vector<Suggestion> suggestions;
    for (StoredSuggestion& each : stored) {
        each.classId = std::ranges::contains(classes, each.classId) ? each.classId : merges.of(each.classId);
        // A file of detections often holds the faintest too. On the Detect page, the user has set the
        // confidence.
        const bool isShown = each.origin == StoredSuggestion::Origin::Detected
                                 ? withDetected
                                 : each.score.value_or(1) > NmsOptions().confidence.overall - leniency;
        if (isShown && std::ranges::contains(classes, each.classId)) {
            suggestions.push_back(each);
        }
    }
    return suggestions;
}

std::vector<Suggestion> openSuggestions(std::vector<Suggestion> stored,
                                        const std::vector<Suggestion>& fromModel,
                                        const std::vector<Label>& labels,
                                        const std::vector<Dismissal>& dismissals) {
    std::vector<Suggestion> open = std::move(stored);
    const std::size_t storedCount = open.size();
    for (const Suggestion& own : fromModel) {
        if (std::ranges::none_of(std::span(open).first(storedCount), [&](const Suggestion& other) {
                return iou(other.box, own.box) >= sameObjectIou;
            })) {
            open.push_back(own);
        }
    }
    std::erase_if(open, [&](const Suggestion& each) {
        const auto rejects = [&](const Dismissal& dismissal) {
            return dismissal.subject == Dismissal::Subject::Prediction &&
                   iou(dismissal.box, each.box) >= sameObjectIou;
        };
        return std::ranges::any_of(labels, [&](const Label& label) { return covers(label, each.box); }) ||
               std::ranges::any_of(dismissals, rejects);
    });
    return open;
}

std::vector<Detection> dedupe(const std::vector<Detection>& detections) {
    const int all = static_cast<int>(detections.size());
    return suppress(
        suppress(detections, {.confidence = faintestSuggestion, .iou = sameObjectIou, .limit = all}),
        {.confidence = faintestSuggestion, .iou = 0.7, .classBlind = true, .limit = all});
}

void accept(Changeset& changes, const ImageRecord& image, const std::vector<Suggestion>& suggestions) {
    for (const Suggestion& suggestion : suggestions) {
        changes.addLabel(suggestion.asLabelOf(image.id));
    }
    if (!suggestions.empty() && image.state == ImageState::Unlabelled) {
        changes.setState(image.id, ImageState::InProgress);
    }
}

} // namespace boxwright
