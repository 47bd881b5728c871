#include "core/imaging/sample_images.h"

#include "core/imaging/decoder.h"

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

} // namespace

SampleImages::SampleImages(std::vector<Sample> samples, Size cachedSize, std::shared_ptr<Spool> cache)
    : samples_(std::move(samples)),
      cachedSize_(cachedSize),
      cache_(std::move(cache)),
      entries_(samples_.size()) {
    for (const Sample& sample : samples_) {
        ++samplesInFolder_[sample.path.parent_path()];
    }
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
    const Entry entry = entryOf(index);
    if (entry.unreadable) {
        return nullptr;
    }
    // The cache must not hide that a file is gone, or a run would differ from its resumption.
    const std::filesystem::path& path = samples_[index].path;
    if (std::error_code ignored; entry.ticket && std::filesystem::exists(path, ignored)) {
        auto image =
            std::make_shared<Image>(entry.size, std::vector<std::uint8_t>(Image::byteCount(entry.size)));
        if (cache_->get(*entry.ticket, image->pixels)) {
            return image;
        }
    }
    try {
        return decodeAndKeep(index);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::OutOfMemory) {
            throw;
        }
        // A stray path or two is a matter of missing images, not of a folder that vanished.
        if (const int inFolder = samplesInFolder_.at(path.parent_path());
            inFolder >= 10 || 4 * inFolder >= count()) {
            requireFolderOf(path);
        }
        markUnreadable(index, error);
        return nullptr;
    }
}

std::shared_ptr<const Image> SampleImages::decodeAndKeep(int index) {
    const Sample& sample = samples_[index];
    DecodedImage decoded = decodeImage(sample.path, cachedSize_);
    requireSize(sample.path, decoded.fullSize, sample.size);
    auto image = std::make_shared<const Image>(std::move(decoded.image));

    const std::scoped_lock lock(mutex_);
    if (Entry& entry = entries_[index]; cache_ && !entry.ticket) {
        entry.ticket = cache_->put(image->pixels);
        entry.size = image->size;
    }
    return image;
}

SampleImages::Entry SampleImages::entryOf(int index) {
    const std::scoped_lock lock(mutex_);
    return entries_.at(index);
}

void SampleImages::markUnreadable(int index, const Error& error) {
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(entries_[index].unreadable, true)) {
        problems_.push_back(error);
    }
}

} // namespace boxwright
