#include "core/jobs/segment/teamwork_job.h"

#include "core/jobs/data/survey_job.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/review/predicted_set.h"

#include <QCoreApplication>

#include <ranges>

namespace boxwright {

namespace {

PredictedSet predictSample(const Project& project, RunId id, const QString& device,
                           const std::stop_token& stop, const OnProgress& onProgress) {
    constexpr std::size_t mostImages = 24;
    const auto withBoxes = [](const LabelledSet& set) {
        return set.where([&](std::size_t position) { return !set.images[position].objects.empty(); });
    };
    const RunRecord run = runWithModel(project, id);
    const LabelledSet all = loadLabelledSet(project);
    surveyLabelledFiles(project, stop, onProgress);
    LabelledSet set = withBoxes(all.ofSplit(Split::Val).unseenBy(project, run.id));
    set = set.images.empty() ? withBoxes(all.ofSplit(Split::Train)) : set;
    // At the cap of the whole split, the predictions that scoring stored serve here too.
    const int cap = defaultCap(set);
    std::ranges::sort(set.images, {}, [](const DoneImage& image) { return shuffledPlace(image.id); });
    set.images.resize(std::min(set.images.size(), mostImages));
    return predictSet(project, {.run = run, .set = set}, {.cap = cap, .device = device}, stop, onProgress);
}

/// A simulated click on a label that has a detector's box there.
struct Trial {
    Size image;
    Box label;
    Hint hint;
    Box extent;
    double iouByClick = 0;
};

} // namespace

std::vector<Hint> hintsOf(std::span<const Detection> detections, std::span<const ClassId> classes) {
    std::vector<Hint> hints;
    for (const auto& [box, classIndex, score] : detections) {
        if (score > faintestToTighten && !box.isEmpty()) {
            hints.push_back({box, classes[classIndex], score});
        }
    }
    return hints;
}

Teamwork measureTeamwork(const Project& project, RunId run, const Segmenting& segmenting,
                         const SharedStyle& style, double untested, const QString& device,
                         const std::stop_token& stop, const OnProgress& onProgress) {
    constexpr std::size_t mostOfImage = 6;
    const PredictedSet predicted = predictSample(project, run, device, stop, onProgress);
    const std::vector<ClassId> classes = predicted.set.classIds();
    const LevelRule levels = levelsOf(project).rule();
    std::vector<Tightening::Example> examples;
    std::vector<Trial> trials;

    const auto tryOn = [&](DoneImage image, const std::vector<Detection>& detections) {
        const SourceImage source{image.path, image.size, levels};
        const Outliner outliner = segmenting.outlinerOf(source, stop);
        const auto extentIn = [&](const Box& box) {
            return outliner.extentIn(box, regionAround(image.size, box, Span::ForBox));
        };
        std::erase_if(image.objects, [&](const Object& label) {
            return label.isIgnoreRegion() || intersection(label.box, Box::covering(image.size)).isEmpty();
        });
        std::ranges::sort(image.objects, {},
                          [](const LabelledObject& label) { return shuffledPlace(label.id); });
        const std::vector<int> finders = findersOf(objectsOf(image), detections);
        const std::vector<Hint> hints = hintsOf(detections, classes);
        const std::vector<Box> boxes(std::from_range, image.objects | std::views::transform(&Object::box));
        for (const std::size_t position : inFewRegions(image.size, boxes, mostOfImage)) {
            throwIfStopped(stop);
            const Box& label = boxes[position];
            if (finders[position] >= 0) {
                const Detection& finder = detections[finders[position]];
                examples.push_back(
                    {classes[finder.classIndex], image.size, label, finder.box, extentIn(finder.box)});
            }
            const Probe made = segmenting.probeOf(source, label, style->sizes(), stop);
            if (const std::optional<Hint> hint = hintAt(hints, made.click)) {
                const auto ranked = style->rank(made.byClick, made.click, image.size);
                const bool isKnown = !examples.empty() && examples.back().detected == hint->box;
                trials.push_back({image.size, label, *hint,
                                  isKnown ? examples.back().extent : extentIn(hint->box),
                                  ranked.empty() ? 0 : iou(ranked.front().box, label)});
            }
        }
    };
    Progress progress{QCoreApplication::translate("Segmenting", "Trying where tightening helps"), 0,
                      predicted.set.imageCount()};
    for (; progress.done < progress.total; ++progress.done) {
        onProgress(progress);
        unlessUnreadable(
            [&] { tryOn(predicted.set.images[progress.done], predicted.images[progress.done].detections); });
    }

    const Tightening tightening(style, examples, untested);
    std::vector<std::pair<double, double>> gains;
    gains.reserve(trials.size());
    for (const auto& [image, label, hint, extent, iouByClick] : trials) {
        gains.emplace_back(hint.score,
                           iou(tightening.apply(hint.box, extent, hint.classId, image), label) - iouByClick);
    }
    return {tightening, trustedScoreOf(gains)};
}

} // namespace boxwright
