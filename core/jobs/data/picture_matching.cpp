#include "core/jobs/data/picture_matching.h"

#include "core/base/chunks.h"
#include "core/imaging/decoder.h"
#include "core/imaging/matching/likeness.h"
#include "core/imaging/matching/signature_index.h"
#include "core/jobs/data/parallel.h"
#include "core/jobs/data/survey_job.h"
#include "core/project/blobs.h"
#include "core/project/picture_table.h"

#include <QCache>

#include <mutex>

namespace boxwright {
namespace {

/// Pictures that are stored together. Short transactions keep edits from waiting.
constexpr int batchSize = 128;
/// Two photos of one view are compared again at this size before one is called a copy of the other.
constexpr int detailSide = 1024;

/// Decodes pictures by their content, for any number of threads.
class PictureSource {
public:
    PictureSource(const Project& project, const std::vector<PictureFile>& incoming) {
        const FileRecords records = readFiles(project);
        // A run may have trained on an image that was removed since.
        for (const std::vector<PictureFile>& files : {incoming, pictureFilesOf(project.images(), records),
                                                      pictureFilesOf(project.removedImages(), records)}) {
            for (const PictureFile& file : files) {
                files_.emplace(file.print.hash, file);
            }
        }
    }

    /// Null unless a file still has this content.
    [[nodiscard]] const PictureFile* fileWith(const ContentHash& hash) const {
        for (auto [file, end] = files_.equal_range(hash); file != end; ++file) {
            if (isUpToDate({file->second.print, hash}, QFileInfo(file->second.path))) {
                return &file->second;
            }
        }
        return nullptr;
    }

    /// None when the file is gone or broken.
    [[nodiscard]] std::optional<DecodedImage> decode(const ContentHash& hash, int side) const {
        const PictureFile* file = fileWith(hash);
        try {
            return file != nullptr ? std::optional(decodeImage(toPath(file->path), Size{side, side}))
                                   : std::nullopt;
        } catch (const Error& error) {
            if (error.code() == ErrorCode::OutOfMemory) {
                throw;
            }
            return std::nullopt;
        }
    }

    /// The same at the size for comparing. Alike pictures are often neighbours, so the latest are kept.
    std::optional<DecodedImage> shrunk(const ContentHash& hash) {
        const QByteArray key = toBlob(hash);
        std::unique_lock lock(mutex_);
        if (const DecodedImage* cached = cache_.object(key)) {
            return *cached;
        }
        lock.unlock();
        std::optional<DecodedImage> picture = decode(hash, comparedSide);
        if (picture) {
            lock.lock();
            cache_.insert(key, new DecodedImage(*picture));
        }
        return picture;
    }

private:
    std::multimap<ContentHash, PictureFile> files_;
    std::mutex mutex_;
    QCache<QByteArray, DecodedImage> cache_{batchSize + 16};
};

struct Picture {
    /// None until it is stored.
    PictureId id;
    ContentHash hash{};
};

/// Stores signatures and matches, a batch of pictures at a time.
class Matcher {
public:
    Matcher(const Project& project, PictureSource& source, std::stop_token stop)
        : project_(project), source_(source), stop_(std::move(stop)) {}

    void match(std::span<Picture> batch) {
        storeSignatures(batch);
        // This also takes in what another job has stored meanwhile.
        forEachSignature(project_, indexed_.empty() ? PictureId() : indexed_.back().id,
                         [&](PictureId id, const ContentHash& hash, const QByteArray& signature) {
                             indexed_.push_back({id, hash});
                             index_.add(fromBlob<Signature>(signature));
                         });
        std::vector<std::optional<Matches>> matches(batch.size());
        forEachInParallel(static_cast<int>(batch.size()), stop_,
                          [&](int at) { matches[at] = batch[at].id ? matchesOf(batch[at]) : std::nullopt; });
        Transaction transaction(project_.database());
        for (const auto& [picture, found] : std::views::zip(batch, matches)) {
            if (found) {
                setMatches(project_, picture.id, *found);
            }
        }
        transaction.commit();
    }

private:
    using Matches = std::map<PictureId, std::optional<Likeness>>;

    void storeSignatures(std::span<Picture> batch) {
        std::vector<std::pair<std::optional<PerceptualHash>, QByteArray>> described(batch.size());
        forEachInParallel(static_cast<int>(batch.size()), stop_, [&](int at) {
            if (const auto picture = batch[at].id ? std::nullopt : source_.shrunk(batch[at].hash)) {
                described[at] = {perceptualHashOf(picture->image), toBlob(signatureOf(picture->image))};
            }
        });
        Transaction transaction(project_.database());
        for (const auto& [picture, description] : std::views::zip(batch, described)) {
            const auto& [perceptualHash, signature] = description;
            // A broken file is stored too, so that it is not decoded again and again.
            if (!picture.id && (perceptualHash || source_.fileWith(picture.hash) != nullptr)) {
                picture.id = addPicture(project_, picture.hash, perceptualHash, signature);
            }
        }
        transaction.commit();
    }

    /// None when the picture's own file has gone.
    std::optional<Matches> matchesOf(const Picture& picture) {
        const auto place = std::ranges::lower_bound(indexed_, picture.id, {}, &Picture::id);
        Matches matches;
        for (const SignatureIndex::Candidate& candidate :
             index_.candidatesFor(static_cast<int>(place - indexed_.begin()))) {
            const Picture& other = indexed_[candidate.picture];
            const std::optional<DecodedImage> first = source_.shrunk(picture.hash);
            const std::optional<DecodedImage> second = source_.shrunk(other.hash);
            if (!first) {
                return std::nullopt;
            }
            if (!second) {
                matches.try_emplace(other.id);
                continue;
            }
            std::optional<Likeness> likeness =
                comparePictures(first->image, second->image, candidate.alignment);
            if (likeness >= Likeness::Crop && candidate.alignment == Alignment() &&
                first->fullSize == second->fullSize && first->fullSize != first->image.size &&
                differWhenLarger(picture, other)) {
                likeness = Likeness::NearIdentical;
            }
            if (likeness) {
                matches[other.id] = std::max(matches[other.id], likeness);
            }
            // What else this picture is like, its original is like too.
            if (likeness == Likeness::Copy) {
                break;
            }
        }
        return matches;
    }

    /// Photos from a fixed camera may differ only in objects that shrinking hides.
    [[nodiscard]] bool differWhenLarger(const Picture& a, const Picture& b) const {
        const std::optional<DecodedImage> first = source_.decode(a.hash, detailSide);
        const std::optional<DecodedImage> second = source_.decode(b.hash, detailSide);
        return first && second && differInDetail(first->image, second->image);
    }

    const Project& project_;
    PictureSource& source_;
    std::stop_token stop_;
    SignatureIndex index_;
    /// Parallel to the index, and in order of id.
    std::vector<Picture> indexed_;
};

} // namespace

std::vector<PictureFile> pictureFilesOf(const std::vector<ImageRecord>& images, const FileRecords& files) {
    std::vector<PictureFile> found;
    for (const ImageRecord& image : images) {
        if (const auto file = files.find(image.id);
            file != files.end() && file->second.wasRead() && !file->second.missing) {
            found.push_back({image.path, file->second.seen});
        }
    }
    return found;
}

bool matchPictures(const Project& project, const std::vector<PictureFile>& files, const std::stop_token& stop,
                   const OnProgress& onProgress) {
    std::map<ContentHash, PictureRecord> stored = readPictures(project);
    std::optional<PictureSource> source;
    const auto sourceOnDemand = [&]() -> PictureSource& {
        return source ? *source : source.emplace(project, files);
    };
    const auto hasFile = [&](const ContentHash& hash) { return sourceOnDemand().fileWith(hash) != nullptr; };
    std::vector<Picture> due;
    const auto take = [&](const ContentHash& hash, PictureRecord& record) {
        due.push_back({record.id, hash});
        record = {.compared = true};
    };
    for (auto& [hash, record] : stored) {
        if (std::ranges::any_of(record.unchecked, hasFile) && hasFile(hash)) {
            take(hash, record);
        }
    }
    for (const PictureFile& file : files) {
        if (PictureRecord& record = stored[file.print.hash]; !record.compared) {
            take(file.print.hash, record);
        }
    }
    if (due.empty()) {
        return false;
    }
    Matcher matcher(project, sourceOnDemand(), stop);
    Progress progress{.stage = QCoreApplication::translate("Survey", "Comparing pictures"),
                      .total = static_cast<int>(due.size())};
    for (const auto& batch : chunks(due, batchSize)) {
        onProgress(progress);
        matcher.match(batch);
        progress.done += batchSize;
    }
    return true;
}

} // namespace boxwright
