#include "core/loading/sample_images.h"

#include "core/imaging/decoder.h"
#include "core/pixels/letterboxing.h"
#include "core/pixels/pixels.h"

#include <opencv2/imgcodecs.hpp>

#include <utility>

namespace boxwright {
namespace {

/// An unmounted drive leaves an empty folder behind, so that counts as gone too.
void requireFolderOf(const std::filesystem::path& file) {
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    std::error_code failure;
    if (std::filesystem::is_empty(folder, failure) || failure) {
        throw Error(ErrorCode::FolderMissing, {toUtf8(folder)});
    }
}

/// Tiles are kept compressed, almost without loss, because a few hundred large images would fill any cache.
std::vector<std::uint8_t> packed(const Image& tile) {
    std::vector<std::uint8_t> bytes;
    cv::imencode(".jpg", viewOf(tile), bytes,
                 {cv::IMWRITE_JPEG_QUALITY, 97, cv::IMWRITE_JPEG_SAMPLING_FACTOR,
                  cv::IMWRITE_JPEG_SAMPLING_FACTOR_444});
    return bytes;
}

std::shared_ptr<const Image> unpacked(const std::vector<std::uint8_t>& bytes) {
    const cv::Mat pixels = cv::imdecode(bytes, cv::IMREAD_COLOR);
    return std::make_shared<const Image>(sizeOf(pixels), std::vector(pixels.datastart, pixels.dataend));
}

} // namespace

SampleImages::SampleImages(std::vector<TrainingSample> samples, Size cachedSize,
                           std::shared_ptr<ImageDiskCache> cache, const LevelRule& levels)
    : samples_(std::move(samples)),
      cachedSize_(cachedSize),
      cache_(std::move(cache)),
      levels_(levels),
      unreadable_(samples_.size()) {
    for (int index = 0; index < count();
         index = samples_[index].tile ? tilesAround(index).second : index + 1) {
        ++filesInFolder_[samples_[index].path.parent_path()];
        ++fileCount_;
    }
}

int SampleImages::partnerOf(int index, Random& random) const {
    if (!samples_[index].tile) {
        return random.index(count());
    }
    const auto [first, end] = tilesAround(index);
    const int partner = first + random.index(end - first);
    // Most tiles are empty, so those with objects get a second chance.
    return samples_[partner].objects.empty() ? first + random.index(end - first) : partner;
}

std::pair<int, int> SampleImages::tilesAround(int index) const {
    const auto isOfSameFile = [&](int other) {
        return other >= 0 && other < count() &&
               samples_[other].path.native() == samples_[index].path.native();
    };
    int first = index;
    int end = index + 1;
    while (isOfSameFile(first - 1)) {
        --first;
    }
    while (isOfSameFile(end)) {
        ++end;
    }
    return {first, end};
}

SampleImages::Loaded SampleImages::load(int index, Random& random) {
    if (auto image = imageOf(index)) {
        return {&samples_[index], std::move(image)};
    }
    // Shuffling all samples, unreadable ones too, makes the choice independent of what is known so far.
    for (const int substitute : random.permutation(count())) {
        if (auto image = imageOf(substitute)) {
            return {&samples_[substitute], std::move(image)};
        }
    }
    throw Error(ErrorCode::NoReadableImage);
}

std::vector<Error> SampleImages::takeProblems() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(problems_, {});
}

std::shared_ptr<const Image> SampleImages::imageOf(int index) {
    if (isUnreadable(index)) {
        return nullptr;
    }
    // The cache must not hide that a file is gone, or a run would differ from its resumption.
    const std::filesystem::path& path = samples_[index].path;
    if (const std::optional<std::string> key = keyOf(index)) {
        if (std::optional<ImageDiskCache::Item> item = cache_->get(*key)) {
            return samples_[index].tile ? unpacked(item->bytes)
                                        : std::make_shared<const Image>(item->size, std::move(item->bytes));
        }
    }
    try {
        return samples_[index].tile ? decodeAndKeepTile(index) : decodeAndKeep(index);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::OutOfMemory) {
            throw;
        }
        // A stray path or two is a matter of missing images, not of a folder that vanished.
        if (const int inFolder = filesInFolder_.at(path.parent_path());
            inFolder >= 10 || 4 * inFolder >= fileCount_) {
            requireFolderOf(path);
        }
        markUnreadable(index, error);
        return nullptr;
    }
}

std::shared_ptr<const Image> SampleImages::decodeAndKeep(int index) {
    const TrainingSample& sample = samples_[index];
    DecodedImage decoded = decodeImage(sample.path, cachedSize_, levels_);
    requireSize(sample.path, decoded.fullSize, sample.size);
    keep(index, decoded.image.size, decoded.image.pixels);
    return std::make_shared<const Image>(std::move(decoded.image));
}

std::shared_ptr<const Image> SampleImages::decodeAndKeepTile(int index) {
    const TrainingSample& sample = samples_[index];
    const Image whole = decodeImage(sample.path, std::nullopt, levels_).image;
    requireSize(sample.path, whole.size, sample.size);
    const auto tileAt = [&](int at) { return packed(cutOut(whole, *samples_[at].tile)); };
    const auto [first, end] = tilesAround(index);
    for (int other = first; other < end; ++other) {
        if (!keep(other, sample.frame(), tileAt(other))) {
            break;
        }
    }
    return unpacked(tileAt(index));
}

bool SampleImages::keep(int index, Size size, std::span<const std::uint8_t> bytes) {
    const std::optional<std::string> key = keyOf(index);
    return key && cache_->put(*key, size, bytes);
}

std::optional<std::string> SampleImages::keyOf(int index) const {
    const TrainingSample& sample = samples_[index];
    return cache_
               ? ImageDiskCache::keyOf(sample.path, "training " + sample.describeView(cachedSize_), levels_)
               : std::nullopt;
}

bool SampleImages::isUnreadable(int index) {
    const std::scoped_lock lock(mutex_);
    return unreadable_.at(index);
}

void SampleImages::markUnreadable(int index, const Error& error) {
    const auto [first, end] = samples_[index].tile ? tilesAround(index) : std::pair(index, index + 1);
    const std::scoped_lock lock(mutex_);
    if (!unreadable_[index]) {
        problems_.push_back(error);
    }
    for (int each = first; each < end; ++each) {
        unreadable_[each] = true;
    }
}

} // namespace boxwright
