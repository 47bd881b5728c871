#pragma once

#include "core/metrics/matching.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <tuple>

namespace boxwright {

/// Where an entry ranks: by score, then by image, then by its order in the image.
struct Place {
    double score = 0;
    int image = 0;
    int order = 0;

    bool operator==(const Place&) const = default;
    bool operator<(const Place& other) const {
        return std::tie(other.score, image, order) < std::tie(score, other.image, other.order);
    }
};

/// Labels counted in up to four ways, which are for the rules to define.
using LabelCounts = std::array<int, 4>;

/// What one image adds to the classes, whose indices come first in each pair.
template <class Entry>
struct ImageMatches {
    std::vector<std::pair<int, Entry>> entries;
    std::vector<std::pair<int, LabelCounts>> labels;
};

template <class Entry>
struct ClassRanking {
    LabelCounts labels{};
    /// In order of place.
    std::vector<Entry> entries;
};

/// Each class's ranked detections under one evaluator's rules. When an image's labels change, it matches only
/// that image and scores only the classes that differ again.
///
/// Rules have an Entry with a `place`, and three steps: `match` an image, `scoreClass` and `summarise`.
/// Class indices must lie from 0 to `classCount` − 1; others throw std::out_of_range.
template <class Rules>
class IncrementalAp {
public:
    using Entry = Rules::Entry;

    IncrementalAp(Rules rules, std::span<const ScoredImage> images, int classCount)
        : rules_(std::move(rules)), classes_(classCount), results_(classCount) {
        for (int position = 0; position < std::ssize(images); ++position) {
            const ImageMatches<Entry> matches = rules_.match(images[position], position);
            for (const auto& [classIndex, entry] : matches.entries) {
                classes_.at(classIndex).entries.push_back(entry);
            }
            countLabels(matches, 1);
        }
        for (ClassRanking<Entry>& ranking : classes_) {
            std::ranges::sort(ranking.entries, std::less{}, &Entry::place);
        }
    }

    void replace(int position, const ScoredImage& before, const ScoredImage& after) {
        const ImageMatches<Entry> old = rules_.match(before, position);
        const ImageMatches<Entry> now = rules_.match(after, position);
        for (const auto& filed : old.entries) {
            if (!std::ranges::contains(now.entries, filed)) {
                classes_[filed.first].entries.erase(reopenAt(filed.first, filed.second.place));
            }
        }
        for (const auto& filed : now.entries) {
            if (!std::ranges::contains(old.entries, filed)) {
                const auto at = reopenAt(filed.first, filed.second.place);
                classes_[filed.first].entries.insert(at, filed.second);
            }
        }
        countLabels(old, -1);
        countLabels(now, 1);
    }

    [[nodiscard]] auto scores() {
        std::vector<typename Rules::Result> results;
        for (std::size_t index = 0; index < classes_.size(); ++index) {
            if (!results_[index]) {
                results_[index] = Rules::scoreClass(classes_[index]);
            }
            results.push_back(*results_[index]);
        }
        return Rules::summarise(results);
    }

    [[nodiscard]] std::span<const ClassRanking<Entry>> classes() const { return classes_; }

private:
    /// Forgets the class's result, and finds the place in its ranking.
    auto reopenAt(int classIndex, const Place& place) {
        results_.at(classIndex).reset();
        return std::ranges::lower_bound(classes_[classIndex].entries, place, std::less{}, &Entry::place);
    }

    void countLabels(const ImageMatches<Entry>& matches, int sign) {
        for (const auto& [classIndex, counts] : matches.labels) {
            results_.at(classIndex).reset();
            for (std::size_t way = 0; way < counts.size(); ++way) {
                classes_[classIndex].labels[way] += sign * counts[way];
            }
        }
    }

    Rules rules_;
    std::vector<ClassRanking<Entry>> classes_;
    std::vector<std::optional<typename Rules::Result>> results_;
};

} // namespace boxwright
