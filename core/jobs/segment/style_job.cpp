#include "core/jobs/segment/style_job.h"

#include "core/jobs/data/upgrade_job.h"
#include "core/jobs/project_levels.h"

#include <QCoreApplication>

#include <bit>
#include <ranges>

namespace boxwright {

namespace {

struct ImageLabels {
    ImageRecord image;
    std::vector<Label> labels;
};

bool showsStyle(const Label& label) {
    return !label.crowd && (label.placedBy == Placer::Person || label.origin == LabelOrigin::Drawn);
}

/// Up to a few hundred images with their labels, both shuffled.
std::vector<ImageLabels> poolOf(const Project& project, const std::stop_token& stop) {
    constexpr std::size_t most = 500;
    std::vector<ImageRecord> images = project.images();
    // An unfinished image has no split yet, but may be a copy of one that scores.
    const auto scores = [](const ImageRecord& image) {
        return image.split.value_or(Split::Train) != Split::Train;
    };
    std::erase_if(images, [anyScores = std::ranges::any_of(images, scores)](const ImageRecord& image) {
        return image.state == ImageState::Unlabelled ||
               (image.split ? image.split != Split::Train : anyScores);
    });
    std::ranges::sort(images, {}, [](const ImageRecord& image) { return shuffledPlace(image.id); });
    std::vector<ImageLabels> pool;
    for (auto image = images.begin(); image != images.end() && pool.size() < most; ++image) {
        throwIfStopped(stop);
        std::vector<Label> labels = project.labelsOf(image->id);
        std::erase_if(labels, [&](const Label& label) {
            return !showsStyle(label) || intersection(label.box, Box::covering(image->size)).isEmpty();
        });
        std::ranges::sort(labels, {}, [](const Label& label) { return shuffledPlace(label.id); });
        if (!labels.empty()) {
            pool.push_back({*image, std::move(labels)});
        }
    }
    return pool;
}

/// The first images, and then a few more for the classes that those have too few of.
std::vector<ImageLabels> sampleOf(const std::vector<ImageLabels>& pool) {
    constexpr std::size_t enoughImages = 32;
    constexpr std::size_t mostImages = 48;
    constexpr int enoughLabels = 240;
    constexpr int enoughOfClass = 10;
    constexpr std::size_t mostOfImage = 10;
    std::vector<ImageLabels> sample;
    std::map<ClassId, int> counts;
    int total = 0;
    for (auto [image, labels] : pool) {
        if (sample.size() >= enoughImages || total >= enoughLabels) {
            std::erase_if(labels, [&](const Label& label) { return counts[label.classId] >= enoughOfClass; });
        }
        if (labels.empty() || sample.size() == mostImages) {
            continue;
        }
        sample.push_back({image});
        const std::vector<Box> boxes(std::from_range, labels | std::views::transform(&Label::box));
        for (const std::size_t position : inFewRegions(image.size, boxes, mostOfImage)) {
            ++counts[sample.back().labels.emplace_back(labels[position]).classId];
            ++total;
        }
    }
    return sample;
}

} // namespace

std::vector<std::size_t> inFewRegions(Size image, std::span<const Box> boxes, std::size_t most) {
    constexpr std::size_t mostRegions = 2;
    std::vector<Box> regions;
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < boxes.size() && positions.size() < most; ++position) {
        const Box region = regionAround(image, boxes[position], Span::ForClick);
        if (!std::ranges::contains(regions, region) && regions.size() < mostRegions) {
            regions.push_back(region);
        }
        if (std::ranges::contains(regions, region)) {
            positions.push_back(position);
        }
    }
    return positions;
}

SharedStyle learnStyle(const Project& project, const Segmenting& segmenting, const std::stop_token& stop,
                       const OnProgress& onProgress, const std::function<void(SharedStyle)>& onSoFar) {
    finishUpgrade(project);
    const LevelRule levels = levelsOf(project).rule();
    const std::vector<ImageLabels> pool = poolOf(project, stop);
    UsualSizes sizes;
    for (const auto& [image, labels] : pool) {
        constexpr std::size_t mostSizes = 1500;
        for (const Label& label : labels | std::views::take(sizes.count() < mostSizes ? 100 : 0)) {
            sizes.add(label.box, label.classId, image.size);
        }
    }

    const std::vector<ImageLabels> sample = sampleOf(pool);
    std::vector<LabelStyle::Example> examples;
    Progress progress{QCoreApplication::translate("Segmenting", "Learning how the boxes are drawn"), 0,
                      static_cast<int>(sample.size())};
    for (const auto& [image, labels] : sample) {
        if (onSoFar && std::popcount(static_cast<unsigned>(progress.done)) <= 1) {
            onSoFar(std::make_shared<LabelStyle>(sizes, examples));
        }
        onProgress(progress);
        ++progress.done;
        unlessUnreadable([&] {
            for (const Label& label : labels) {
                throwIfStopped(stop);
                Probe made = segmenting.probeOf({image.path, image.size, levels}, label.box, sizes, stop);
                examples.push_back({label.classId, image.size, label.box, label.placedBy == Placer::Person,
                                    std::move(made)});
            }
        });
    }
    return std::make_shared<LabelStyle>(std::move(sizes), std::move(examples));
}

} // namespace boxwright
