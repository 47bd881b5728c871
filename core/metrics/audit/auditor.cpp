#include "core/metrics/audit/auditor.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace boxwright {
namespace {

/// The share of labels that is taken to have each kind of mistake. People overlook objects far more often
/// than they draw a box around nothing.
constexpr std::array<double, allMistakes.size()> expectedShares{0.02, 0.01, 0.01, 0.002, 0.002};
/// A suspect must look this much more like a mistake than like the other labels.
constexpr double minRatio = 1.5;

/// Enough for a few weights, and soon done.
std::vector<const ScoredImage*> sampleOf(std::span<const ScoredImage> images) {
    std::vector<const ScoredImage*> sample;
    std::size_t labels = 0;
    std::size_t detections = 0;
    for (const int position : Random{0}.permutation(static_cast<int>(images.size()))) {
        if (labels > 5000 || (labels > 500 && detections > 200'000)) {
            break;
        }
        sample.push_back(&images[position]);
        labels += images[position].objects.size();
        detections += images[position].detections.size();
    }
    return sample;
}

/// A class with few true positives takes after the others.
std::vector<double> usualSurenessOf(const std::vector<const ScoredImage*>& sample, int classCount) {
    std::vector<std::pair<double, int>> sums(classCount);
    std::pair<double, int> all;
    for (const ScoredImage* image : sample) {
        const AuditFeatureReader reader(*image, {});
        for (const Object& label : image->objects) {
            if (const int finder = reader.finderOf(label); finder >= 0) {
                for (auto* sum : {&sums.at(label.classIndex), &all}) {
                    *sum = {sum->first + AuditFeatureReader::sureness(image->detections[finder].score),
                            sum->second + 1};
                }
            }
        }
    }
    constexpr int borrowed = 10;
    const double mean = all.first / std::max(all.second, 1);
    std::vector<double> usual;
    usual.reserve(sums.size());
    for (const auto& [sum, count] : sums) {
        usual.push_back((sum + borrowed * mean) / (count + borrowed));
    }
    return usual;
}

/// Each side moved by itself, to an IoU in the range.
Box disturbed(const Box& box, double minIou, double maxIou, Random& random) {
    const double reach = 1 - minIou;
    Box moved = box;
    for (int attempt = 0; attempt < 100; ++attempt) {
        const auto offset = [&](double length) { return random.uniform(-reach, reach) * length; };
        moved = {box.left + offset(box.width()), box.top + offset(box.height()),
                 box.right + offset(box.width()), box.bottom + offset(box.height())};
        if (const double overlap = iou(box, moved); overlap >= minIou && overlap <= maxIou) {
            break;
        }
    }
    return moved;
}

/// The features that the mistake would leave if it were made with this label.
std::optional<AuditFeatures> plant(Mistake mistake, int index, const ScoredImage& image,
                                   const AuditFeatureReader& reader, int classCount, Random& random) {
    Object label = image.objects[index];
    switch (mistake) {
    case Mistake::Missing: {
        const int finder = reader.finderOf(label);
        return finder < 0 ? std::nullopt : reader.ofMissing(finder, index);
    }
    case Mistake::WrongClass:
        if (classCount < 2) {
            return std::nullopt;
        }
        label.classIndex = (label.classIndex + 1 + random.index(classCount - 1)) % classCount;
        return reader.ofLabel(mistake, label, index);
    case Mistake::BadlyPlaced:
        label.box = disturbed(label.box, 0.15, 0.65, random);
        return reader.ofLabel(mistake, label, index);
    case Mistake::Spurious: {
        // A few of its sizes away, where there may be anything or nothing.
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        const double distance = random.uniform(1.5, 4);
        const Box box = label.box;
        label.box =
            Box::fromCorner(box.left + std::cos(angle) * distance * box.width(),
                            box.top + std::sin(angle) * distance * box.height(), box.width(), box.height());
        break;
    }
    case Mistake::Duplicate:
        label.box =
            random.chance(0.25) ? label.box : disturbed(label.box, random.uniform(0.7, 0.95), 1, random);
        break;
    }
    return reader.ofLabel(mistake, label, -1);
}

/// Calls `take(object, features)` for the image as it is. A missing label has no object.
void readFeatures(Mistake mistake, const ScoredImage& image, const AuditFeatureReader& reader, auto take) {
    const bool missing = mistake == Mistake::Missing;
    for (int index = 0; index < (missing ? std::ssize(image.detections) : std::ssize(image.objects));
         ++index) {
        if (const std::optional<AuditFeatures> clue =
                missing ? reader.ofMissing(index, -1)
                        : reader.ofLabel(mistake, image.objects[index], index)) {
            take(missing ? -1 : index, *clue);
        }
    }
}

/// Whether two suspects are about the same thing.
bool overlap(const Suspect& a, const Suspect& b, const ScoredImage& image) {
    return (a.object >= 0 && a.object == b.object) ||
           (a.detection >= 0 && b.detection >= 0 &&
            iou(image.detections[a.detection].box, image.detections[b.detection].box) >= 0.5);
}

} // namespace

std::string_view mistakeName(Mistake mistake) {
    constexpr std::array<std::string_view, allMistakes.size()> names{"missing", "wrong_class", "badly_placed",
                                                                     "spurious", "duplicate"};
    return names.at(std::to_underlying(mistake));
}

Auditor::Auditor(std::span<const ScoredImage> images, int classCount) {
    const std::vector<const ScoredImage*> sample = sampleOf(images);
    usualSureness_ = usualSurenessOf(sample, classCount);
    std::array<std::vector<Features>, allMistakes.size()> planted;
    std::array<std::vector<Features>, allMistakes.size()> real;
    Random random{1};
    for (const ScoredImage* image : sample) {
        const AuditFeatureReader reader(*image, usualSureness_);
        for (const Mistake mistake : allMistakes) {
            const std::size_t kind = std::to_underlying(mistake);
            readFeatures(mistake, *image, reader, [&](int /*object*/, const AuditFeatures& clue) {
                real[kind].push_back(clue.features);
            });
            for (int index = 0; index < std::ssize(image->objects); ++index) {
                if (const auto clue = plant(mistake, index, *image, reader, classCount, random);
                    clue && !image->objects[index].isIgnoreRegion()) {
                    planted[kind].push_back(clue->features);
                }
            }
        }
    }
    for (std::size_t kind = 0; kind < judges_.size(); ++kind) {
        judges_[kind] = Logistic(planted[kind], real[kind], expectedWeights(allMistakes[kind]));
    }
}

std::vector<Suspect> Auditor::suspectsIn(const ScoredImage& image, int position) const {
    const AuditFeatureReader reader(image, usualSureness_);
    std::vector<Suspect> candidates;
    for (const Mistake mistake : allMistakes) {
        readFeatures(mistake, image, reader, [&](int object, const AuditFeatures& clue) {
            // Each label was given each mistake once, so these odds are a likelihood ratio.
            if (const double ratio = judges_[std::to_underlying(mistake)].odds(clue.features);
                ratio > minRatio) {
                candidates.push_back({{position, clue.detection, object},
                                      mistake,
                                      1 - 1 / (1 + expectedShares[std::to_underlying(mistake)] * ratio)});
            }
        });
    }
    for (Suspect& candidate : candidates) {
        if (candidate.mistake == Mistake::Missing) {
            candidate.object = reader.misplacedLabelUnder(candidate.detection);
            candidate.mistake = candidate.object < 0 ? Mistake::Missing : Mistake::BadlyPlaced;
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Suspect::score);
    std::vector<Suspect> suspects;
    for (const Suspect& candidate : candidates) {
        if (std::ranges::none_of(
                suspects, [&](const Suspect& likelier) { return overlap(likelier, candidate, image); })) {
            suspects.push_back(candidate);
        }
    }
    return suspects;
}

} // namespace boxwright
