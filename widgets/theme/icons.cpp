#include "widgets/theme/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace boxwright {
namespace {

class SvgIconEngine final : public QIconEngine {
public:
    enum class Ink { Text, AsDrawn };

    SvgIconEngine(const QString& name, Ink ink) : path_(":/icons/" + name + ".svg"), ink_(ink) {}

    [[nodiscard]] QIconEngine* clone() const override { return new SvgIconEngine(*this); }
    bool isNull() override { return !QFile::exists(path_); }

    /// Window systems ask for these to build a title bar's and a task bar's icon.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect.topLeft(),
                            scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        const QString key =
            path_ + QString::asprintf(" %d %d %g %x", size.width(), size.height(), scale, colour.rgba());
        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size * scale, colour);
            result.setDevicePixelRatio(scale);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    [[nodiscard]] QPixmap render(QSize size, const QColor& colour) const {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer renderer(path_);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter, result.rect());
        if (ink_ == Ink::Text) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), colour);
        }
        painter.end();
        return result;
    }

    QString path_;
    Ink ink_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new SvgIconEngine(name, SvgIconEngine::Ink::Text));
}

QIcon appIcon() {
    return QIcon(new SvgIconEngine("app", SvgIconEngine::Ink::AsDrawn));
}

} // namespace boxwright
