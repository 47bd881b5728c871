#include "core/project/seen_pictures.h"

#include "core/project/image_names.h"
#include "core/project/picture_table.h"

#include <ranges>

namespace boxwright {
namespace {

/// Two crops of one photo may be linked only through the photo. Further steps would follow a panning camera
/// to pictures that share nothing with the first.
constexpr int maxCropSteps = 2;

/// Each match in both directions.
using Neighbours = std::multimap<ContentHash, std::pair<ContentHash, Likeness>>;

template <class Map>
auto valuesAt(const Map& map, const typename Map::key_type& key) {
    const auto [first, last] = map.equal_range(key);
    return std::ranges::subrange(first, last) | std::views::values;
}

std::set<ContentHash> withCopies(std::vector<ContentHash> reached, const Neighbours& neighbours) {
    std::set<ContentHash> found;
    for (int step = 0; step <= maxCropSteps; ++step) {
        std::vector<ContentHash> crops;
        while (!reached.empty()) {
            const ContentHash content = reached.back();
            reached.pop_back();
            if (!found.insert(content).second) {
                continue;
            }
            for (const auto& [other, likeness] : valuesAt(neighbours, content)) {
                if (likeness >= Likeness::Crop) {
                    (likeness == Likeness::Copy ? reached : crops).push_back(other);
                }
            }
        }
        reached = std::move(crops);
    }
    return found;
}

} // namespace

SeenPictures::SeenPictures(const Project& project, const std::vector<ImageRecord>& trainedOn)
    : files_(readFiles(project)) {
    Neighbours neighbours;
    for (const PictureMatch& match : readMatches(project)) {
        neighbours.emplace(match.earlier, std::pair(match.later, match.likeness));
        neighbours.emplace(match.later, std::pair(match.earlier, match.likeness));
    }
    const std::multimap<ImageId, ContentHash> former = readFormerContents(project);
    std::vector<ContentHash> contents;
    for (const ImageRecord& image : trainedOn) {
        // A file that moves keeps its id, and one that is removed and added again keeps its path.
        ids_.insert(image.id);
        paths_.insert(image.path);
        contents.append_range(valuesAt(former, image.id));
        const FileRecord& file = files_[image.id];
        if (!file.wasRead()) {
            continue;
        }
        contents.push_back(file.seen.hash);
        // The name alone is not enough, since merged data sets have unrelated sources of one name. With like
        // pixels it shows an augmentation, such as a cut-out, that no comparison takes for a copy.
        if (const std::optional<QString> source = roboflowSourceOf(image.path)) {
            for (const auto& [other, likeness] : valuesAt(neighbours, file.seen.hash)) {
                augmentations_.emplace(other, *source);
            }
        }
    }
    contents_ = withCopies(std::move(contents), neighbours);
}

bool SeenPictures::contains(ImageId image, const QString& path) const {
    if (ids_.contains(image) || paths_.contains(path)) {
        return true;
    }
    const auto file = files_.find(image);
    if (file == files_.end()) {
        return false;
    }
    const ContentHash& content = file->second.seen.hash;
    return contents_.contains(content) ||
           augmentations_.contains({content, roboflowSourceOf(path).value_or(QString())});
}

} // namespace boxwright
