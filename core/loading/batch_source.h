#pragma once

#include "core/base/augmentation.h"
#include "core/base/batch.h"
#include "core/base/error.h"
#include "core/base/levels.h"
#include "core/loading/image_disk_cache.h"
#include "core/loading/training_sample.h"

#include <future>
#include <memory>

namespace boxwright {

struct BatchRequest {
    std::int64_t step = 0;
    /// Indices into the source's samples; each makes one image of the batch.
    std::vector<int> samples;
    Size inputSize;
    Augmentation augmentation;
};

/// Builds training batches on its own threads. An image's pixels and boxes follow from the seed, the request
/// and its position in the batch, never from the number of threads, their timing or what is cached.
///
/// Objects are clipped to what shows. One that keeps under a quarter of its area, or is cut to under two
/// pixels, is marked difficult.
class BatchSource {
public:
    struct Options {
        /// Images are shrunk to fit this before anything else, so it limits the detail in a batch.
        Size cachedSize;
        std::uint64_t seed = 0;
        int threads = 1;
        /// Images that do not fit in it, or all when it is null, are decoded each time.
        std::shared_ptr<ImageDiskCache> cache;
        LevelRule levels;
    };

    BatchSource(std::vector<TrainingSample> samples, const Options& options);
    /// Drops unfinished batches, whose futures then throw std::future_error, and joins the threads.
    ~BatchSource();

    /// Batches are built in order of request. A missing, broken or resized image is replaced by another.
    /// The future throws Error: FolderMissing when a folder with ten or a quarter of the images is gone or
    /// empty, NoReadableImage or OutOfMemory.
    std::future<Batch> request(BatchRequest request);

    /// Why images were replaced since the last call. Each image is reported once.
    std::vector<Error> takeProblems();

private:
    class Workers;
    std::unique_ptr<Workers> workers_;
};

} // namespace boxwright
