#include "core/jobs/detect/detection_tables.h"

#include "core/formats/csv/csv_row.h"

#include <QJsonArray>
#include <QJsonObject>

namespace boxwright {

QByteArray toJsonItem(const FrameResult& frameResult, const ModelSpec& model, bool isFirst) {
    const auto& [file, frame, size, prediction] = frameResult;
    QJsonArray detections;
    for (const auto& [box, classIndex, score] : prediction.value_or(std::vector<Detection>())) {
        detections.append(QJsonObject{{"class", QString::fromStdString(model.classNames[classIndex])},
                                      {"score", score},
                                      {"bbox", QJsonArray{box.left, box.top, box.width(), box.height()}}});
    }
    QJsonObject item{{"image", file},
                     {"error", prediction ? QJsonValue() : describe(prediction.error())},
                     {"detections", detections}};
    if (frame) {
        item["frame"] = frame->number;
        item["seconds"] = frame->seconds;
    }
    // As a list of one, it is indented as in the whole list.
    QByteArray text = QJsonValue(QJsonArray{item}).toJson().chopped(jsonListEnd.size());
    text.front() = isFirst ? '[' : ',';
    return text;
}

QByteArray csvHeader(const ModelSpec& model) {
    QStringList header{"image", "frame", "seconds", "error", "objects", "best_score"};
    for (const std::string& name : model.classNames) {
        header << "count_" + QString::fromStdString(name);
    }
    // Without the byte-order mark, Excel misreads names that are not ASCII.
    return "\xef\xbb\xbf" + formats::csvRow(header);
}

QByteArray toCsvRow(const FrameResult& frameResult, const ModelSpec& model) {
    const auto& [file, frame, size, prediction] = frameResult;
    QStringList cells{file, frame ? QString::number(frame->number) : QString(),
                      frame ? QString::number(frame->seconds, 'f', 3) : QString(),
                      prediction ? QString() : prediction.error().message};
    if (prediction) {
        cells << QString::number(prediction->size())
              << (prediction->empty() ? QString() : QString::number(prediction->front().score, 'f', 4));
        for (int index = 0; index < model.classCount(); ++index) {
            cells << QString::number(std::ranges::count(*prediction, index, &Detection::classIndex));
        }
    } else {
        // What could not be read has no counts, rather than counts of zero.
        cells.resize(cells.size() + 2 + model.classCount());
    }
    return formats::csvRow(cells);
}

QByteArray toYoloRows(const FrameResult& frameResult) {
    QByteArray rows;
    for (const Detection& detection : *frameResult.prediction) {
        const Box shares = rescaled(detection.box, frameResult.size, {1, 1});
        rows += QString::asprintf("%d %.7f %.7f %.7f %.7f\n", detection.classIndex, shares.centreX(),
                                  shares.centreY(), shares.width(), shares.height())
                    .toLatin1();
    }
    return rows;
}

} // namespace boxwright
