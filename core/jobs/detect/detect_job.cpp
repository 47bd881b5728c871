#include "core/jobs/detect/detect_job.h"

#include "core/formats/common/file_search.h"
#include "core/imaging/decoder.h"
#include "core/imaging/video/video.h"
#include "core/inference/fastest_runtime.h"
#include "core/inference/renamed_classes.h"
#include "core/jobs/import/video_frames.h"
#include "core/jobs/segment/tighten_job.h"

#include <QDir>
#include <QElapsedTimer>

#include <deque>
#include <mutex>
#include <ranges>

namespace boxwright {
namespace {

struct ChosenModel {
    QString file;
    std::optional<ClassRenaming> renaming;

    explicit ChosenModel(const DetectOptions& options) : file(options.model) {
        if (!QFileInfo(file).isDir()) {
            return;
        }
        const Project project = Project::open(options.model);
        const RunRecord run = runWithModel(project, options.run);
        file = RunFiles(project.folder(), run.id).model();
        if (run.kind == RunKind::Added) {
            renaming.emplace(specOf(file),
                             std::ranges::to<std::vector>(namesInProject(project, run) |
                                                          std::views::transform(&QString::toStdString)));
        }
    }
};

std::unique_ptr<DetectionTightener> tightenerFor(const DetectOptions& options, const ModelSpec& model,
                                                 const std::stop_token& stop, const OnProgress& onProgress) {
    auto tightener = std::make_unique<DetectionTightener>(options.device, stop, onProgress);
    if (QFileInfo(options.model).isDir()) {
        const Project project = Project::openToRead(options.model);
        const RunRecord run = runWithModel(project, options.run);
        const std::vector<ClassRecord> classes = project.classes();
        // An added run's classes already have the project's names.
        const QStringList names = run.kind == RunKind::Added
                                      ? std::ranges::to<QStringList>(
                                            model.classNames | std::views::transform(&QString::fromStdString))
                                      : namesInProject(project, run);
        std::vector<ClassId> ids;
        for (const QString& name : names) {
            const auto found = std::ranges::find(classes, name, &ClassRecord::name);
            ids.push_back(found == classes.end() ? ClassId() : found->id);
        }
        tightener->follow(project, run.id, std::move(ids), stop, onProgress);
    }
    return tightener;
}

/// 1 for a video that cannot be read, which gives one result.
int estimateFrames(const QString& video) {
    return runJob([&] { return VideoReader(toPath(video)).estimatedFrameCount(); }).value.value_or(1);
}

struct Inputs {
    std::vector<ImageFile> images;
    QStringList videos;
    /// Of each video's frames, and of all images and frames.
    std::vector<int> estimates;
    std::int64_t total = 0;
    /// Names in the folders that cannot be used.
    std::vector<Problem> problems;

    Inputs(const QStringList& paths, const std::stop_token& stop) {
        for (const QString& path : paths) {
            const bool isFolder = QFileInfo(path).isDir();
            const FileListing listing = isFolder ? listFiles(path, stop) : FileListing{.files = {path}};
            problems.append_range(summariseUnusable(listing.problems));
            for (const QString& file : listing.files) {
                if (isVideoFile(file)) {
                    throwIfStopped(stop);
                    videos << file;
                    total += estimates.emplace_back(estimateFrames(file));
                } else if (!isFolder || isImageFile(file)) {
                    images.push_back({file});
                    ++total;
                }
            }
        }
    }
};

struct Detecting {
    Q_DECLARE_TR_FUNCTIONS(Detect)
};

QString rateText(const DetectReport& report) {
    const double rate = report.seconds > 0 ? report.count / report.seconds : 0;
    return Detecting::tr("%L1 frames/s").arg(rate, 0, 'f', rate < 10 ? 1 : 0);
}

class Search {
public:
    Search(const Predictor& predictor, DetectReport& report, const DetectSink& sink, std::stop_token stop,
           const OnProgress& onProgress, const DetectionTightener* tightener)
        : predictor_(predictor),
          tightener_(tightener),
          report_(report),
          sink_(sink),
          stop_(std::move(stop)),
          onProgress_(onProgress) {}

    void run(const Inputs& inputs) {
        total_ = inputs.total;
        clock_.start();
        inImages(inputs.images);
        for (const auto& [video, estimate] : std::views::zip(inputs.videos, inputs.estimates)) {
            const int before = report_.count;
            inVideo(video);
            total_ += report_.count - before - estimate;
        }
    }

private:
    void inImages(std::span<const ImageFile> files) {
        auto file = files.begin();
        predictStream(
            predictor_, report_.model.nms, streamOf(files, report_.model),
            [&](Prediction prediction, Size size) { add({file++->path, {}, size, std::move(prediction)}); },
            stop_);
    }

    void inVideo(const QString& file) {
        std::optional<VideoReader> reader;
        try {
            reader.emplace(toPath(file));
        } catch (const Error& error) {
            add({.file = file, .prediction = std::unexpected(problemFrom(error))});
            return;
        }
        const Problem broken = problemFrom(Error(ErrorCode::VideoBroken, {file.toStdString()}));
        // Frames are read on another thread, ahead of their predictions.
        std::mutex mutex;
        std::deque<std::pair<FramePosition, std::optional<Image>>> waiting;
        const auto prepareNext = [&] {
            PreparedImages frames;
            for (std::size_t bytes = 0;
                 frames.size() < imagesAtOnce(report_.model) && bytes < maxBatchBytes && reader->next();) {
                std::optional<Image> frame = reader->frame();
                if (frame) {
                    const Size size = frame->size;
                    bytes += frame->pixels.size();
                    frames.emplace_back(prepareImage(
                        sink_.wantsFrames || tightener_ != nullptr ? *frame : *std::exchange(frame, {}), size,
                        report_.model));
                } else {
                    frames.emplace_back(std::unexpected(broken));
                }
                const std::scoped_lock lock(mutex);
                waiting.emplace_back(reader->position(), std::move(frame));
            }
            return frames;
        };
        const auto take = [&](Prediction prediction, Size size) {
            std::unique_lock lock(mutex);
            auto [position, frame] = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            add({file, position, size, std::move(prediction)}, frame ? &*frame : nullptr);
        };
        const int before = report_.count;
        predictStream(predictor_, report_.model.nms, prepareNext, take, stop_);
        if (report_.count == before) {
            add({.file = file, .prediction = std::unexpected(broken)});
        } else {
            report_.problems.append_range(problemsOf(file, reader->damage()));
        }
    }

    void tighten(FrameResult& frameResult, const Image* frame) const {
        const auto problem = unlessUnreadable([&] {
            const Image decoded = frame != nullptr
                                      ? Image()
                                      : decodeImage(toPath(frameResult.file), {}, report_.model.levels).image;
            tightener_->apply(frame != nullptr ? *frame : decoded, *frameResult.prediction, stop_);
        });
        if (problem) {
            frameResult.prediction = std::unexpected(*problem);
        }
    }

    void add(FrameResult frameResult, Image* frame = nullptr) {
        if (tightener_ != nullptr && frameResult.prediction && !frameResult.prediction->empty()) {
            tighten(frameResult, frame);
        }
        ++report_.count;
        report_.seconds = std::chrono::duration<double>(clock_.durationElapsed()).count();
        if (frameResult.prediction) {
            ++report_.readCount;
        } else if (report_.problems.empty() || report_.problems.back() != frameResult.prediction.error()) {
            report_.problems.push_back(frameResult.prediction.error());
        }
        if (sink_.take) {
            sink_.take(report_, frameResult, sink_.wantsFrames ? frame : nullptr);
        } else {
            report_.frameResults.push_back(std::move(frameResult));
        }
        const auto total = std::clamp<std::int64_t>(total_, report_.count, std::numeric_limits<int>::max());
        onProgress_(
            {Detecting::tr("Detecting, %1").arg(rateText(report_)), report_.count, static_cast<int>(total)});
    }

    /// A batch ends early once its whole frames take this much, since they may wait for their boxes.
    static constexpr std::size_t maxBatchBytes = 48'000'000;

    const Predictor& predictor_;
    const DetectionTightener* tightener_;
    DetectReport& report_;
    const DetectSink& sink_;
    std::stop_token stop_;
    const OnProgress& onProgress_;
    /// Of images and frames, as far as it is known.
    std::int64_t total_ = 0;
    QElapsedTimer clock_;
};

} // namespace

ModelSpec specOf(const DetectOptions& options) {
    const ChosenModel model(options);
    return model.renaming ? model.renaming->spec() : specOf(model.file);
}

QStringList namesInProject(const Project& project, const RunRecord& run) {
    const std::vector<ClassRecord> classes = project.classes();
    const ClassMapping mapping = ClassMapping::fromModel(project, run, idsOf(classes));
    QStringList names;
    for (const int index : mapping.indices()) {
        names << (index < 0 ? QString() : classes[index].name);
    }
    return names;
}

QString titleOf(const FrameResult& frameResult, const QString& fileName) {
    return frameResult.frame
               ? Detecting::tr("%1, frame %2").arg(fileName, QString::number(frameResult.frame->number))
               : fileName;
}

QString describe(const DetectReport& report) {
    return Detecting::tr("Looked at %Ln image(s) or frame(s) in %1, at %2.", nullptr, report.count)
        .arg(clockTime(report.seconds), rateText(report));
}

DetectReport detect(const DetectOptions& options, const std::stop_token& stop, const OnProgress& onProgress,
                    const DetectSink& sink) {
    const ChosenModel model(options);
    const Device device = selectDevice(options.device.toStdString());
    const Inputs inputs(options.inputs, stop);
    std::unique_ptr<Predictor> predictor = openFastest(toPath(model.file), device, inputs.total);
    if (model.renaming) {
        predictor = model.renaming->applyTo(std::move(predictor));
    }
    DetectReport report{.model = predictor->spec()};
    NmsOptions& nms = report.model.nms;
    nms.confidence = options.confidence ? *options.confidence : nms.confidence;
    nms.iou = options.iou.value_or(nms.iou);
    nms.classBlind = options.classBlind.value_or(nms.classBlind);

    if (inputs.images.empty() && inputs.videos.isEmpty()) {
        throw Failure(Detecting::tr("There are no images or videos in %1.")
                          .arg(QDir::toNativeSeparators(options.inputs.join(", "))));
    }
    std::ranges::transform(inputs.images, std::back_inserter(report.files), &ImageFile::path);
    report.files += inputs.videos;
    report.problems = inputs.problems;
    try {
        const auto tightener =
            options.tighten ? tightenerFor(options, report.model, stop, onProgress) : nullptr;
        Search(*predictor, report, sink, stop, onProgress, tightener.get()).run(inputs);
    } catch (const Cancelled&) {
        report.stopped = true;
    }
    return report;
}

} // namespace boxwright
