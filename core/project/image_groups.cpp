#include "core/project/image_groups.h"

#include "core/project/image_names.h"
#include "core/project/picture_table.h"

#include <QHash>

#include <numeric>
#include <ranges>

namespace boxwright {
namespace {

constexpr int longestRun = 30;
constexpr std::int64_t burstGapMilliseconds = 3000;

/// Disjoint sets of positions, each named by its least.
class Sets {
public:
    explicit Sets(int count) : parents_(count), sizes_(count, 1) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int nameOf(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    /// Does nothing if the set would hold more than `most`.
    void join(int a, int b, int most = std::numeric_limits<int>::max()) {
        const auto [first, second] = std::minmax({nameOf(a), nameOf(b)});
        if (first != second && sizes_[first] + sizes_[second] <= most) {
            parents_[second] = first;
            sizes_[first] += sizes_[second];
        }
    }

    /// Joins each to the next.
    void chain(const std::vector<int>& members, int most = std::numeric_limits<int>::max()) {
        for (std::size_t index = 1; index < members.size(); ++index) {
            join(members[index - 1], members[index], most);
        }
    }

private:
    std::vector<int> parents_;
    std::vector<int> sizes_;
};

/// The positions that share a key, in order. Those without a key, or alone with theirs, are left out.
template <class KeyOf>
std::vector<std::vector<int>> sharing(int count, const KeyOf& keyOf) {
    QHash<typename std::invoke_result_t<KeyOf, int>::value_type, std::size_t> places;
    std::vector<std::vector<int>> lists;
    for (int position = 0; position < count; ++position) {
        if (const auto key = keyOf(position)) {
            const auto [place, isNew] = places.tryEmplace(*key, lists.size());
            (isNew ? lists.emplace_back() : lists[*place]).push_back(position);
        }
    }
    std::erase_if(lists, [](const std::vector<int>& list) { return list.size() < 2; });
    return lists;
}

/// Null where a file has not been read.
using Fingerprints = std::vector<const Fingerprint*>;

/// Two images, by position.
struct Pair {
    int first = 0;
    int second = 0;
    Likeness likeness = Likeness::Copy;
};

/// Each later file of some content with the first, and then the first files of the pictures that match.
std::vector<Pair> pairsAmong(const Fingerprints& prints, const std::vector<PictureMatch>& matches,
                             Sets& identical) {
    std::vector<Pair> pairs;
    QHash<QByteArrayView, int> firstWith;
    for (int at = 0; at < std::ssize(prints); ++at) {
        if (prints[at] != nullptr) {
            if (const auto [first, isNew] = firstWith.tryEmplace(QByteArrayView(prints[at]->hash), at);
                !isNew) {
                pairs.push_back({*first, at});
                identical.join(*first, at);
            }
        }
    }
    for (const PictureMatch& match : matches) {
        const auto first = firstWith.constFind(QByteArrayView(match.earlier));
        const auto second = firstWith.constFind(QByteArrayView(match.later));
        if (first != firstWith.cend() && second != firstWith.cend()) {
            pairs.push_back({*first, *second, match.likeness});
        }
    }
    return pairs;
}

/// The images that are at least so alike, directly or by way of others.
Sets joinedBy(const std::vector<Pair>& pairs, Likeness min, int count) {
    Sets sets(count);
    for (const Pair& pair : pairs) {
        if (pair.likeness >= min) {
            sets.join(pair.first, pair.second);
        }
    }
    return sets;
}

std::vector<std::vector<int>> membersOf(Sets sets, int count) {
    return sharing(count, [&](int at) { return std::optional(sets.nameOf(at)); });
}

/// The frames of each video, in the order in which they were filmed.
std::vector<std::vector<int>> videosAmong(const std::vector<ImageRecord>& images) {
    std::vector<std::optional<VideoFrame>> frames;
    frames.reserve(images.size());
    for (const ImageRecord& image : images) {
        frames.push_back(image.video.isEmpty() ? frameNamedBy(image.path) : VideoFrame{image.video});
    }
    auto videos = sharing(static_cast<int>(images.size()), [&](int at) {
        return frames[at] ? std::optional(QStringView(frames[at]->video)) : std::nullopt;
    });
    for (std::vector<int>& video : videos) {
        std::ranges::stable_sort(video, {}, [&](int at) { return frames[at]->number; });
    }
    return videos;
}

void choosePartners(const std::vector<Pair>& pairs, const std::vector<ImageRecord>& images,
                    std::vector<ImageGroups>& relations) {
    for (const Pair& pair : pairs) {
        for (const auto& [at, other] : {std::pair(pair.first, pair.second), {pair.second, pair.first}}) {
            std::optional<int>& partner = relations[at].partner;
            if (pair.likeness >= Likeness::NearIdentical &&
                (!partner ||
                 (images[*partner].split == images[at].split && images[other].split != images[at].split))) {
                partner = other;
            }
        }
    }
}

void joinBursts(std::vector<int> folder, const Fingerprints& prints, int most, Sets& groups) {
    std::erase_if(folder, [&](int at) { return prints[at] == nullptr || !prints[at]->taken; });
    const auto timeOf = [&](int at) { return *prints[at]->taken; };
    std::ranges::stable_sort(folder, {}, timeOf);
    for (const auto [earlier, later] : folder | std::views::pairwise) {
        if (timeOf(later) - timeOf(earlier) <= burstGapMilliseconds) {
            groups.join(earlier, later, most);
        }
    }
}

} // namespace

std::vector<ImageGroups> findGroups(const Project& project, const std::vector<ImageRecord>& images) {
    const int count = static_cast<int>(images.size());
    const FileRecords files = readFiles(project);
    std::vector<ImageGroups> relations(count);
    Fingerprints prints(count);
    for (int at = 0; at < count; ++at) {
        if (const auto found = files.find(images[at].id); found != files.end()) {
            const FileRecord& file = found->second;
            relations[at].file = file.missing        ? FileStatus::Missing
                                 : file.hasChanged() ? FileStatus::Changed
                                                     : FileStatus::Sound;
            prints[at] = file.wasRead() ? &file.seen : nullptr;
        }
    }

    Sets identical(count);
    const std::vector<Pair> pairs = pairsAmong(prints, readMatches(project), identical);
    choosePartners(pairs, images, relations);

    Sets groups = joinedBy(pairs, Likeness::Copy, count);
    const int run = std::clamp(2 * count / 5, 2, longestRun);
    const auto joinWholes = [&](const std::vector<std::vector<int>>& wholes) {
        for (const std::vector<int>& whole : wholes) {
            groups.chain(whole, 2 * std::ssize(whole) > count ? run : count);
        }
    };
    joinWholes(membersOf(joinedBy(pairs, Likeness::Crop, count), count));
    joinWholes(sharing(count, [&](int at) { return roboflowSourceOf(images[at].path); }));
    joinWholes(videosAmong(images));
    const auto folders = sharing(count, [&](int at) { return std::optional(images[at].folder()); });
    if (project.groupsByFolder()) {
        joinWholes(folders);
    }
    for (const std::vector<int>& folder : folders) {
        joinBursts(folder, prints, run, groups);
    }
    for (const std::vector<int>& alike : membersOf(joinedBy(pairs, Likeness::Overlapping, count), count)) {
        groups.chain(alike, run);
    }

    Sets lookalikes = joinedBy(pairs, Likeness::NearIdentical, count);
    for (int at = 0; at < count; ++at) {
        relations[at].copy = identical.nameOf(at);
        relations[at].lookalike = lookalikes.nameOf(at);
        relations[at].group = groups.nameOf(at);
    }
    return relations;
}

} // namespace boxwright
