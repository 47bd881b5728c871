#include "core/jobs/detect/picture_reader.h"

#include "core/imaging/crop.h"

namespace boxwright {

Image PictureReader::read(const Sighting& sighting, int side, const LevelRule& levels,
                          const std::stop_token& stop) {
    return sighting.frame
               ? readFrame(sighting, stop)
               : decodeCrop(toPath(sighting.file), sighting.size, Box::covering(sighting.size), side, levels);
}

Image PictureReader::readFrame(const Sighting& sighting, const std::stop_token& stop) {
    if (!video_ || file_ != sighting.file) {
        file_ = sighting.file;
        video_.emplace(toPath(file_));
    }
    std::optional<Image> frame = video_->seek(sighting.frame.value(), stop) ? video_->frame() : std::nullopt;
    if (!frame) {
        throw Error(ErrorCode::VideoBroken, {file_.toStdString()});
    }
    return std::move(*frame);
}

} // namespace boxwright
