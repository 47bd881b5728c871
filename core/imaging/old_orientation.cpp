#include "core/imaging/old_orientation.h"

#include "core/imaging/open_image.h"

#include <QImageReader>

namespace boxwright {

OrientationChange readOrientationChange(const std::filesystem::path& path) {
    const OpenImage image(path);
    OrientationChange change{image.orientation(), image.orientation()};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return change;
    }
    if (image.format() == OpenImage::Format::Jpeg) {
        change.before = QImageReader(&file, "jpeg").transformation();
    } else if (image.format() == OpenImage::Format::Png) {
        change.before = readPngOrientation(file, ExifRules::Version010);
    } else if (image.format() == OpenImage::Format::Webp) {
        change.before = readWebpOrientation(file, ExifRules::Version010);
    }
    return change;
}

} // namespace boxwright
