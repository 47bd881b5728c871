#pragma once

#include "core/base/levels.h"
#include "core/engine/device.h"
#include "core/jobs/job.h"
#include "core/jobs/segment/disk_cache.h"
#include "core/project/records.h"
#include "core/segmenting/label_style.h"

#include <QCache>
#include <QHash>

#include <filesystem>

namespace boxwright {

/// An image file, and how its pixels are to be seen.
struct SourceImage {
    QString path;
    /// The file must still have this size.
    Size size;
    LevelRule levels;
};

/// Thrown by an outliner that must not encode, when it would have to.
struct NotEncoded : std::exception {
    Box region;

    explicit NotEncoded(const Box& wanted) : region(wanted) {}
};

/// The segmenter, with caches of what it has made of image files, keyed by their content. Safe from any
/// thread.
class Segmenting {
public:
    using Loader = std::function<std::unique_ptr<Segmenter>(const std::filesystem::path&, const Device&)>;
    /// Loads SAM, unless a test has put a stand-in here.
    static Loader& loader();

    Segmenting(const QString& file, const QString& device);

    [[nodiscard]] const Segmenter& segmenter() const { return *segmenter_; }

    /// Throws as decodeCrop() does, and Cancelled.
    std::shared_ptr<const Embedding> encode(const SourceImage& image, const Box& region,
                                            const std::stop_token& stop) const;
    /// It encodes what it needs.
    [[nodiscard]] Outliner outlinerOf(const SourceImage& image, const std::stop_token& stop) const;
    /// It throws NotEncoded instead, so that it never takes long.
    [[nodiscard]] Outliner quickOutlinerOf(const SourceImage& image) const;

    /// See probe().
    [[nodiscard]] Probe probeOf(const SourceImage& image, const Box& label, const UsualSizes& sizes,
                                const std::stop_token& stop) const;

private:
    using Shared = std::shared_ptr<const Embedding>;

    [[nodiscard]] QString keyOf(const SourceImage& image, const Box& part) const;
    [[nodiscard]] Shared find(const QString& key) const;
    void remember(const QString& key, const Shared& embedding) const;

    std::unique_ptr<Segmenter> segmenter_;
    std::int64_t weightsStamp_;
    DiskCache embeddings_{"embeddings", qint64{1} << 30};
    DiskCache probes_{"probes", qint64{16} << 20};

    /// Guards the two below.
    mutable std::mutex mutex_;
    mutable QCache<QString, Shared> recent_{24};
    /// By a file's path and stamp.
    mutable QCache<QString, QByteArray> contentHashes_{1000};
    /// Two threads that want one region take the same lock, so it is encoded once.
    mutable std::array<std::mutex, 256> encoding_;
};

/// Calls `work`, and returns why it ended early if that was a fault of an image file.
template <class Work>
std::optional<Problem> unlessUnreadable(const Work& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::OutOfMemory) {
            throw;
        }
        return problemFrom(error);
    }
}

} // namespace boxwright
