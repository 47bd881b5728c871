#include "core/jobs/import/video_frames.h"

#include "core/formats/common/problem_group.h"
#include "core/imaging/decoder.h"
#include "core/imaging/fingerprinting.h"
#include "core/imaging/video/video.h"
#include "core/jobs/files.h"

#include <QCoreApplication>
#include <QDir>

#include <cmath>

namespace boxwright {
namespace {

struct Video {
    Q_DECLARE_TR_FUNCTIONS(Video)
};

QString describe(const VideoDamage& damage) {
    const QString text =
        damage.cutShort ? Video::tr("The video is cut short or damaged from frame %1 (%2) on.")
        : damage.lostFrames > 0
            ? Video::tr("The video is damaged at frame %1 (%2), and %Ln frame(s) had to be left out.",
                        nullptr, damage.lostFrames)
            : Video::tr(
                  "The video is damaged near frame %1 (%2). Frames there may be missing or look wrong.");
    return text.arg(QString::number(damage.number), clockTime(damage.seconds));
}

} // namespace

std::vector<Problem> problemsOf(const QString& video, std::span<const VideoDamage> damage) {
    formats::ProblemGroup group;
    for (const VideoDamage& stretch : damage) {
        group.add({.file = video, .message = describe(stretch)});
    }
    std::vector<Problem> problems;
    group.appendTo(problems,
                   [](int count) { return Video::tr("Damage in %Ln place(s). The first:", nullptr, count); });
    return problems;
}

// Cameras give many videos the same name, so the content is part of the folder's.
FrameFolder::FrameFolder(const QString& video, const QString& projectFolder)
    : stem_(QFileInfo(video).completeBaseName().left(50)) {
    const ContentHash hash = hashOf(toPath(video));
    name_ = stem_ + '-' + QByteArrayView(hash).first(4).toByteArray().toHex();
    folder_ = projectFolder + "/frames/" + name_;
}

DatasetImage FrameFolder::add(int number, const Image& frame) const {
    const QString path = folder_ + '/' + stem_ + QString::asprintf("-%06d.jpg", number);
    if (QFileInfo::exists(path)) {
        // It may have labels, which belong to its own pixels and size.
        return {.path = path, .size = probeImage(path).value_or(frame.size), .video = name_};
    }
    QDir().mkpath(folder_);
    writeJpeg(toPath(path), frame);
    return {.path = path, .size = frame.size, .video = name_};
}

VideoFrames extractFrames(const QString& video, const QString& projectFolder, const VideoOptions& options,
                          const std::stop_token& stop, const OnProgress& onProgress) {
    VideoReader reader(toPath(video));
    const QString stage = Video::tr("Taking frames");
    onProgress({stage});
    const FrameFolder folder(video, projectFolder);

    VideoFrames result;
    std::optional<Image> lastKept;
    double due = 0;
    const int total = reader.estimatedFrameCount();
    while (reader.next()) {
        throwIfStopped(stop);
        const FramePosition& position = reader.position();
        onProgress({stage, std::min(position.number, total), total});
        // Stored projects hold the frames that this clock picks, so another would add their neighbours. Many
        // files round their times to milliseconds.
        const double now =
            position.seconds + (position.number > 0 ? reader.secondsBeforeFirstFrame() : 0) + 1e-3;
        std::optional<Image> frame = now >= due ? reader.frame() : std::nullopt;
        if (!frame) {
            continue;
        }
        due = options.interval > 0 ? (std::floor(now / options.interval) + 1) * options.interval : 0;
        if (options.skipsStill && lastKept && nearlyIdentical(*lastKept, *frame)) {
            ++result.skipped;
            continue;
        }
        result.frames.dataset.images.push_back(folder.add(position.number, *frame));
        lastKept = std::move(frame);
    }
    if (!lastKept) {
        throw Error(ErrorCode::VideoBroken, {video.toStdString()});
    }
    result.frames.problems = problemsOf(video, reader.damage());
    return result;
}

} // namespace boxwright
