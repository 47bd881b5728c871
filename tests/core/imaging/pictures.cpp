#include "tests/core/imaging/pictures.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace boxwright::test {
namespace {

/// The start and end of a plateau with blurred edges: a partly lit pixel counts for that part of its width.
std::pair<double, double> plateau(const std::vector<double>& profile) {
    const auto peak = std::ranges::max_element(profile);
    const auto middle = static_cast<double>(peak - profile.begin());
    return {middle - std::accumulate(profile.begin(), peak, 0.0) / *peak,
            middle + std::accumulate(peak, profile.end(), 0.0) / *peak};
}

} // namespace

QImage paintedObjects(Size size, const std::vector<Object>& objects) {
    QImage image(size.width, size.height, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    for (const Object& object : objects) {
        const Box& box = object.box;
        painter.fillRect(QRectF(box.left, box.top, box.width(), box.height()),
                         std::array{Qt::red, Qt::green, Qt::blue}.at(object.classIndex));
    }
    return image;
}

TrainingSample writeSample(Scratch& scratch, const QString& name, Size size,
                           const std::vector<Object>& objects) {
    if (!paintedObjects(size, objects).save(scratch.write(name, {}), nullptr, 95)) {
        throw std::runtime_error("cannot write " + name.toStdString());
    }
    return {scratch.filesystemPath(name), size, objects};
}

Box paintedBox(std::span<const std::uint8_t> pixels, Size size, int channel) {
    constexpr int compressionNoise = 8;
    std::vector<double> columns(size.width);
    std::vector<double> rows(size.height);
    const std::uint8_t* pixel = pixels.data();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x, pixel += Image::channels) {
            const bool isGrey = pixel[0] == pixel[1] && pixel[1] == pixel[2];
            if (!isGrey && pixel[channel] > compressionNoise) {
                columns[x] += pixel[channel];
                rows[y] += pixel[channel];
            }
        }
    }
    if (std::ranges::max(rows) == 0) {
        return {};
    }
    const auto [left, right] = plateau(columns);
    const auto [top, bottom] = plateau(rows);
    return {left, top, right, bottom};
}

double edgeDistance(const Box& a, const Box& b) {
    return std::max({std::abs(a.left - b.left), std::abs(a.top - b.top), std::abs(a.right - b.right),
                     std::abs(a.bottom - b.bottom)});
}

QImage toQImage(const Image& image) {
    return QImage(image.pixels.data(), image.size.width, image.size.height,
                  image.size.width * Image::channels, QImage::Format_RGB888)
        .copy();
}

double meanDifference(const QImage& a, const QImage& b) {
    if (a.size() != b.size()) {
        return std::numeric_limits<double>::infinity();
    }
    const QImage first = a.convertedTo(QImage::Format_RGB888);
    const QImage second = b.convertedTo(QImage::Format_RGB888);
    const int rowBytes = a.width() * Image::channels;
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        const uchar* firstRow = first.scanLine(y);
        const uchar* secondRow = second.scanLine(y);
        for (int x = 0; x < rowBytes; ++x) {
            sum += std::abs(firstRow[x] - secondRow[x]);
        }
    }
    return sum / rowBytes / a.height();
}

} // namespace boxwright::test
