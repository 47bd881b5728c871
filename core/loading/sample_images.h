#pragma once

#include "core/base/error.h"
#include "core/base/image.h"
#include "core/base/levels.h"
#include "core/base/random.h"
#include "core/loading/image_disk_cache.h"
#include "core/loading/training_sample.h"

#include <map>
#include <memory>
#include <mutex>

namespace boxwright {

/// The pixels of a training set, decoded on demand and kept while there is room. Safe from any thread.
class SampleImages {
public:
    struct Loaded {
        const TrainingSample* sample = nullptr;
        /// The tile, or else the whole image shrunk to fit `cachedSize`, whether or not it is cached.
        std::shared_ptr<const Image> image;
    };

    SampleImages(std::vector<TrainingSample> samples, Size cachedSize, std::shared_ptr<ImageDiskCache> cache,
                 const LevelRule& levels);

    [[nodiscard]] int count() const { return static_cast<int>(samples_.size()); }
    /// Another sample to show beside one. A tile gets one of its own file, so that no more need be decoded.
    [[nodiscard]] int partnerOf(int index, Random& random) const;

    /// The sample at `index` or, when that is unreadable, another that `random` picks.
    /// Throws Error: FolderMissing, NoReadableImage or OutOfMemory.
    Loaded load(int index, Random& random);

    /// The images found unreadable since the last call. Each is reported once and never tried again.
    std::vector<Error> takeProblems();

private:
    /// Null when the image is unreadable.
    std::shared_ptr<const Image> imageOf(int index);
    std::shared_ptr<const Image> decodeAndKeep(int index);
    /// Keeps the file's other tiles too.
    std::shared_ptr<const Image> decodeAndKeepTile(int index);
    /// The first tile of a sample's file, and the one after its last.
    [[nodiscard]] std::pair<int, int> tilesAround(int index) const;
    /// False when there is no room.
    bool keep(int index, Size size, std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::optional<std::string> keyOf(int index) const;
    bool isUnreadable(int index);
    void markUnreadable(int index, const Error& error);

    const std::vector<TrainingSample> samples_;
    const Size cachedSize_;
    const std::shared_ptr<ImageDiskCache> cache_;
    const LevelRule levels_;
    std::map<std::filesystem::path, int> filesInFolder_;
    int fileCount_ = 0;

    std::mutex mutex_;
    std::vector<bool> unreadable_;
    std::vector<Error> problems_;
};

} // namespace boxwright
