#include "tests/support/files.h"

#include <QDir>
#include <QFile>
#include <QImage>

#include <stdexcept>

namespace boxwright::test {

QString Scratch::path(const QString& relative) const {
    return QDir::cleanPath(QDir(folder_.path()).canonicalPath() + '/' + relative);
}

std::filesystem::path Scratch::filesystemPath(const QString& relative) const {
    return path(relative).toStdU16String();
}

QString Scratch::write(const QString& relative, const QByteArray& content) {
    QFile file(path(relative));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size()) {
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    }
    return file.fileName();
}

QString Scratch::writeImage(const QString& relative, int width, int height) {
    QImage image(width, height, QImage::Format_RGB888);
    image.fill(Qt::gray);
    if (!image.save(write(relative, {}))) {
        throw std::runtime_error("cannot write " + relative.toStdString());
    }
    return path(relative);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return file.readAll();
}

QString realData(const QString& relative) {
    return QDir::cleanPath(QDir(qEnvironmentVariable("BOXWRIGHT_TEST_DATA")).canonicalPath() + '/' +
                           relative);
}

} // namespace boxwright::test
