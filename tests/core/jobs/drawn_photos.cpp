#include "tests/core/jobs/drawn_photos.h"

#include "core/base/random.h"

#include <QBuffer>
#include <QPainter>

#include <span>

namespace boxwright::test {

QImage drawPhoto(int seed, QSize size) {
    Random random{static_cast<std::uint64_t>(seed)};
    QImage photo(size, QImage::Format_RGB32);
    photo.fill(Qt::darkGray);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.scale(size.width(), size.height());
    for (int shape = 0; shape < 120; ++shape) {
        const double radius = 0.2 / (1 + shape / 25.0);
        painter.setBrush(QColor{random.index(230), random.index(230), random.index(230)});
        const QPointF centre{random.uniform(), random.uniform()};
        painter.drawEllipse(centre, radius, radius * random.uniform(0.4, 1.6));
    }
    return photo;
}

QImage copyOf(const QImage& photo, const QString& kind) {
    const int width = photo.width();
    const int height = photo.height();
    if (kind == "re-saved") {
        return photo.scaledToWidth(width * 3 / 4, Qt::SmoothTransformation);
    }
    if (kind == "brighter") {
        QImage copy = photo;
        QPainter painter(&copy);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.fillRect(copy.rect(), QColor(45, 45, 45));
        return copy;
    }
    if (kind == "grey") {
        QImage copy = photo;
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(copy.bits()), copy.sizeInBytes() / sizeof(QRgb))) {
            pixel = qRgb(qGray(pixel), qGray(pixel), qGray(pixel));
        }
        return copy;
    }
    if (kind == "mirrored") {
        return photo.flipped(Qt::Horizontal);
    }
    if (kind == "turned" || kind == "tilted") {
        return photo.transformed(QTransform().rotate(kind == "turned" ? 90 : 8), Qt::SmoothTransformation);
    }
    if (kind == "cropped") {
        return photo.copy(width / 8, height / 20, width * 5 / 6, height * 5 / 6);
    }
    return photo;
}

QString PhotoSet::add(const QString& name, const QImage& photo) {
    QBuffer jpeg;
    photo.save(&jpeg, "JPEG", 85);
    scratch.write("set/labels/" + name + ".txt", "0 0.5 0.5 0.4 0.4\n");
    return scratch.write("set/images/" + name + ".jpg", jpeg.data());
}

} // namespace boxwright::test
