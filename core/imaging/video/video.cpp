#include "core/imaging/video/video.h"

#include "core/base/stop.h"
#include "core/imaging/video/video_decoder.h"
#include "core/imaging/video/video_pixels.h"
#include "core/pixels/pixels.h"

#include <opencv2/imgproc.hpp>

namespace boxwright {

struct VideoReader::State {
    std::filesystem::path path;
    std::unique_ptr<VideoDecoder> decoder = std::make_unique<VideoDecoder>(path);
    FrameConverter converter;
    FramePosition position{.number = -1};
    bool ended = false;
    /// The stamp, in seconds, that stands for the time 0.
    double origin = 0;
    double secondsBeforeFirstFrame = 0;
    std::vector<VideoDamage> damage;
    double lastDamageSeconds = 0;

    [[nodiscard]] double secondsOf(std::int64_t stamp) const {
        return static_cast<double>(stamp) * av_q2d(decoder->stream().time_base);
    }

    /// The time of the frame that was just decoded, which is `frames` after the last.
    double takeTime(int frames) {
        const bool isFirst = position.number < 0;
        const double expected =
            position.seconds + (isFirst ? frames - 1 : frames) / decoder->nominalFrameRate();
        const std::int64_t stamp = decoder->frame().best_effort_timestamp;
        if (stamp == AV_NOPTS_VALUE) {
            return expected;
        }
        const double stamped = secondsOf(stamp);
        if (const std::int64_t start = decoder->stream().start_time; isFirst && start != AV_NOPTS_VALUE) {
            secondsBeforeFirstFrame = std::max(0.0, stamped - expected - secondsOf(start));
        }
        // Where recordings were joined, the stamps start anew.
        constexpr double jitter = 0.25;
        if (isFirst || stamped - origin < position.seconds - jitter) {
            origin = stamped - expected;
        }
        // Rounding to microseconds gives the same time after a seek, when the origin is computed anew.
        const double seconds = std::round((stamped - origin) * 1e6) / 1e6;
        return isFirst || seconds > position.seconds ? seconds : position.seconds + 1e-3;
    }

    /// Damage within a second of the last joins its stretch.
    void noteDamage(int lostFrames) {
        if (damage.empty() || position.seconds - lastDamageSeconds > 1) {
            damage.push_back({position.number + 1, position.seconds});
        }
        damage.back().lostFrames += lostFrames;
        lastDamageSeconds = position.seconds;
    }

    void restartAt(const KeyFrame& key) {
        // If opening throws, the decoder is left at no known frame.
        ended = true;
        damage.clear();
        if (key.offset >= 0 && decoder->jumpTo(key)) {
            position = {key.number, key.seconds, key};
            origin = secondsOf(key.stamp) - key.seconds;
        } else {
            decoder = std::make_unique<VideoDecoder>(path);
            position = {.number = -1};
        }
        ended = false;
    }
};

VideoReader::VideoReader(const std::filesystem::path& path) : state_(std::make_unique<State>(path)) {}

VideoReader::~VideoReader() = default;

int VideoReader::estimatedFrameCount() const {
    const VideoDecoder& decoder = *state_->decoder;
    return static_cast<int>(std::min(std::round(decoder.nominalSeconds() * decoder.nominalFrameRate()), 1e9));
}

bool VideoReader::next() {
    State& state = *state_;
    if (state.ended) {
        return false;
    }
    state.ended = !state.decoder->next();
    const auto [lostFrames, damaged, cutShort] = state.decoder->faults();
    if (damaged) {
        state.noteDamage(lostFrames);
        state.damage.back().cutShort = cutShort;
    }
    if (state.ended) {
        return false;
    }
    FramePosition& position = state.position;
    position.seconds = state.takeTime(1 + lostFrames);
    position.number += 1 + lostFrames;
    if (const AVFrame& frame = state.decoder->frame(); (frame.flags & AV_FRAME_FLAG_KEY) != 0 &&
                                                       frame.best_effort_timestamp != AV_NOPTS_VALUE &&
                                                       state.decoder->offset() >= 0) {
        position.key = {position.number, position.seconds, frame.best_effort_timestamp,
                        state.decoder->offset()};
    }
    return true;
}

bool VideoReader::seek(const FramePosition& target, const std::stop_token& stop) {
    const FramePosition& now = state_->position;
    if (state_->ended || now.number > target.number || now.number + 1 < target.key.number) {
        state_->restartAt(target.key);
    }
    while (now.number < target.number && next()) {
        throwIfStopped(stop);
    }
    return !state_->ended && now.number == target.number;
}

const FramePosition& VideoReader::position() const {
    return state_->position;
}

std::optional<Image> VideoReader::frame() {
    const VideoDecoder& decoder = *state_->decoder;
    return state_->converter.convert(decoder.frame(), decoder.stream(), decoder.pixelAspect());
}

double VideoReader::secondsBeforeFirstFrame() const {
    return state_->secondsBeforeFirstFrame;
}

const std::vector<VideoDamage>& VideoReader::damage() const {
    return state_->damage;
}

bool nearlyIdentical(const Image& a, const Image& b) {
    constexpr int patchSide = 12;
    constexpr double noise = 12;
    const auto patchesOf = [](const Image& image) {
        cv::Mat patches;
        cv::resize(viewOf(image), patches,
                   {std::max(1, image.size.width / patchSide), std::max(1, image.size.height / patchSide)}, 0,
                   0, cv::INTER_AREA);
        return patches;
    };
    return a.size == b.size && cv::norm(patchesOf(a), patchesOf(b), cv::NORM_INF) <= noise;
}

} // namespace boxwright
