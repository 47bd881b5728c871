#include "core/loading/batch_source.h"

#include "core/loading/augmenter.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace boxwright {
namespace {

/// A batch that several threads draw, an image at a time.
struct Job {
    BatchRequest request;
    std::promise<Batch> promise;
    std::once_flag allocated;
    Batch batch;

    // The workers' mutex guards these.
    int started = 0;
    int finished = 0;
    std::exception_ptr failure;

    [[nodiscard]] int count() const { return static_cast<int>(request.samples.size()); }

    void deliver() {
        if (failure) {
            promise.set_exception(failure);
        } else {
            promise.set_value(std::move(batch));
        }
    }
};

} // namespace

class BatchSource::Workers {
public:
    Workers(std::vector<TrainingSample> samples, const Options& options)
        : images_(std::move(samples), options.cachedSize, options.cache, options.levels),
          seed_(options.seed) {
        for (int thread = 0; thread < std::max(1, options.threads); ++thread) {
            threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
        }
    }

    ~Workers() {
        // Left to themselves, the threads would be stopped and joined one after another.
        for (std::jthread& thread : threads_) {
            thread.request_stop();
        }
    }

    void add(std::shared_ptr<Job> job) {
        const std::scoped_lock lock(mutex_);
        queue_.push_back(std::move(job));
        hasWork_.notify_all();
    }

    std::vector<Error> takeProblems() { return images_.takeProblems(); }

private:
    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (hasWork_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
            const std::shared_ptr<Job> job = queue_.front();
            const int position = job->started++;
            if (job->started == job->count()) {
                queue_.pop_front();
            }

            lock.unlock();
            const std::exception_ptr failure = draw(*job, position);
            lock.lock();

            if (!job->failure) {
                job->failure = failure;
            }
            if (++job->finished == job->count()) {
                job->deliver();
            }
        }
    }

    std::exception_ptr draw(Job& job, int position) {
        const BatchRequest& request = job.request;
        try {
            // Not before now, so that a long queue takes no memory.
            std::call_once(job.allocated, [&] { job.batch = Batch(job.count(), request.inputSize); });
            const Random random{seed_, static_cast<std::uint64_t>(request.step),
                                static_cast<std::uint64_t>(position)};
            job.batch.objects[position] =
                drawAugmented(images_, request.samples[position], request.augmentation, random,
                              request.inputSize, job.batch.pixelsOf(position));
            return nullptr;
        } catch (const std::bad_alloc&) {
            return std::make_exception_ptr(Error(ErrorCode::OutOfMemory));
        } catch (...) {
            return std::current_exception();
        }
    }

    SampleImages images_;
    std::uint64_t seed_;
    std::mutex mutex_;
    std::condition_variable_any hasWork_;
    /// Jobs with an image that no thread has started.
    std::deque<std::shared_ptr<Job>> queue_;
    /// Last, so that they are joined before the rest is destroyed.
    std::vector<std::jthread> threads_;
};

BatchSource::BatchSource(std::vector<TrainingSample> samples, const Options& options)
    : workers_(std::make_unique<Workers>(std::move(samples), options)) {}

BatchSource::~BatchSource() = default;

std::future<Batch> BatchSource::request(BatchRequest request) {
    auto job = std::make_shared<Job>();
    job->request = std::move(request);
    std::future<Batch> future = job->promise.get_future();
    if (job->count() == 0) {
        job->promise.set_value(Batch(0, job->request.inputSize));
    } else {
        workers_->add(std::move(job));
    }
    return future;
}

std::vector<Error> BatchSource::takeProblems() {
    return workers_->takeProblems();
}

} // namespace boxwright
