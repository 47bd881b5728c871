#include "core/jobs/detect/picture_reader.h"

#include "core/imaging/crop.h"

namespace boxwright {

Image PictureReader::read(const FrameResult& frameResult, int side, const LevelRule& levels,
                          const std::stop_token& stop) {
    return frameResult.frame ? readFrame(frameResult, stop)
                             : decodeCrop(toPath(frameResult.file), frameResult.size,
                                          Box::covering(frameResult.size), side, levels);
}

Image PictureReader::readFrame(const FrameResult& frameResult, const std::stop_token& stop) {
    if (!video_ || file_ != frameResult.file) {
        file_ = frameResult.file;
        video_.emplace(toPath(file_));
    }
    std::optional<Image> frame =
        video_->seek(frameResult.frame.value(), stop) ? video_->frame() : std::nullopt;
    if (!frame) {
        throw Error(ErrorCode::VideoBroken, {file_.toStdString()});
    }
    return std::move(*frame);
}

} // namespace boxwright
