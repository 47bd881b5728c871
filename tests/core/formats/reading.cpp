#include "tests/core/formats/reading.h"

#include "core/base/error.h"

#include <QDir>
#include <QImageReader>

namespace boxwright::test {

ReadOptions readOptions(const QString& path, const QString& format, const QString& imageFolder) {
    const auto probe = [](const QString& image) -> std::expected<Size, QString> {
        const QSize size = QImageReader(image).size();
        if (size.isEmpty()) {
            return std::unexpected("broken image");
        }
        return Size{size.width(), size.height()};
    };
    return {.path = path, .format = format, .imageFolder = imageFolder, .probe = probe};
}

ReadResult readPath(const QString& path, const QString& format, const QString& imageFolder) {
    return readDataset(readOptions(path, format, imageFolder));
}

QStringList imageLines(const Dataset& dataset, const QString& folder) {
    QStringList lines;
    for (const DatasetImage& image : dataset.images) {
        QStringList objects;
        for (const DatasetObject& object : image.objects) {
            const auto [left, top, right, bottom] = object.box;
            const auto rounded = [](double value) { return qRound(value * 100) / 100.0; };
            objects << dataset.classes.at(object.classIndex).name +
                           QString::asprintf(" %g %g %g %g", rounded(left), rounded(top), rounded(right),
                                             rounded(bottom)) +
                           (object.crowd ? " crowd" : "") + (object.difficult ? " difficult" : "");
        }
        QStringList words{QDir(folder).relativeFilePath(image.path)};
        if (image.split) {
            words << QString::fromUtf8(splitName(*image.split));
        }
        if (!image.labelled) {
            words << "unlabelled";
        }
        lines << words.join(' ') + (objects.isEmpty() ? QString() : ": " + objects.join("; "));
    }
    return lines;
}

QStringList stateLines(const Dataset& dataset) {
    const auto stateOf = [](const DatasetImage& image) {
        if (image.isDone()) {
            return image.objects.empty() ? "empty" : "done";
        }
        if (image.labelled) {
            return "in-progress";
        }
        return image.presumedEmpty ? "presumed-empty" : "unlabelled";
    };
    QStringList lines;
    for (const DatasetImage& image : dataset.images) {
        lines << QFileInfo(image.path).fileName() + ' ' + stateOf(image);
    }
    return lines;
}

QStringList classNames(const Dataset& dataset) {
    QStringList names;
    std::ranges::transform(dataset.classes, std::back_inserter(names), &DatasetClass::name);
    return names;
}

QStringList places(const std::vector<Problem>& problems) {
    QStringList all;
    for (const Problem& problem : problems) {
        all << QFileInfo(problem.file).fileName() + ':' + QString::number(problem.line);
    }
    return all;
}

QString messages(const std::vector<Problem>& problems) {
    QStringList all;
    std::ranges::transform(problems, std::back_inserter(all), &Problem::message);
    return all.join('\n');
}

} // namespace boxwright::test
