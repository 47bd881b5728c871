#include "core/formats/coco/coco_results.h"

#include "core/base/error.h"
#include "core/formats/coco/coco_ids.h"
#include "core/formats/coco/coco_json.h"
#include "core/formats/common/problem_group.h"
#include "core/formats/common/text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cmath>
#include <format>
#include <unordered_map>

namespace boxwright {
namespace {

using namespace formats;

std::unordered_map<CocoId, int> indicesOf(const std::vector<std::int64_t>& ids) {
    std::unordered_map<CocoId, int> indices;
    for (int index = 0; index < std::ssize(ids); ++index) {
        indices.emplace(ids[index], index);
    }
    return indices;
}

std::deque<CocoRow> readRows(const QString& file) {
    auto parsed = parseCocoFile(file);
    if (!parsed) {
        throw Failure(describe(parsed.error()));
    }
    if (!parsed->rows) {
        throw Failure(Formats::tr("%1 is not a list of COCO results.").arg(file));
    }
    return std::move(*parsed->rows);
}

} // namespace

void writeCocoResults(const QString& file, const Dataset& dataset,
                      const std::vector<std::vector<Detection>>& detections) {
    const CocoIds ids = cocoIds(dataset);
    std::string text = "[";
    for (std::size_t image = 0; image < detections.size(); ++image) {
        for (const auto& [box, classIndex, score] : detections[image]) {
            if (!std::isfinite(box.width() + box.height() + score)) {
                throw Failure(Formats::tr("%1 was not written, because a detection in %2 is not a number.")
                                  .arg(file, dataset.images.at(image).path));
            }
            text += text.size() > 1 ? ",\n" : "\n";
            text += std::format(R"({{"image_id":{},"category_id":{},"bbox":[{},{},{},{}],"score":{}}})",
                                ids.images.at(image), ids.categories.at(classIndex), box.left, box.top,
                                box.width(), box.height(), score);
        }
    }
    text += "\n]\n";
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(text.data(), std::ssize(text)) < 0 ||
        !output.commit()) {
        throw Failure(Formats::tr("%1 cannot be written: %2").arg(file, output.errorString()));
    }
}

CocoResults readCocoResults(const QString& file, const Dataset& dataset) {
    const std::deque<CocoRow> rows = readRows(file);
    const CocoIds ids = cocoIds(dataset);
    const auto images = indicesOf(ids.images);
    auto classes = indicesOf(ids.categories);
    // A model that learned from the imported file still writes the id 0, which no export uses.
    if (const auto zero = std::ranges::find(dataset.classes, 0, &DatasetClass::sourceId);
        zero != dataset.classes.end()) {
        classes.emplace(std::int64_t{0}, static_cast<int>(zero - dataset.classes.begin()));
    }

    CocoResults results;
    results.detections.resize(dataset.images.size());
    ProblemGroup unreadable;
    ProblemGroup unknownImages;
    ProblemGroup unknownClasses;
    ProblemGroup oddScores;
    for (const CocoRow& row : rows) {
        const auto image = images.find(row.image);
        const auto classIndex = classes.find(row.category);
        if (!row.box || row.normalised || !row.score) {
            unreadable.add(
                {file, row.line, Formats::tr("A row lacks its “score” or a “bbox” of four numbers.")});
        } else if (image == images.end()) {
            unknownImages.add(
                {file, row.line,
                 Formats::tr("No image of this split has the id “%1”.").arg(textOf(row.image))});
        } else if (classIndex == classes.end()) {
            unknownClasses.add(
                {file, row.line, Formats::tr("No class has the id “%1”.").arg(textOf(row.category))});
        } else {
            if (*row.score < 0 || *row.score > 1) {
                oddScores.add(
                    {file, row.line, Formats::tr("The score %1 is not from 0 to 1.").arg(*row.score)});
            }
            results.detections[image->second].push_back({*row.box, classIndex->second, *row.score});
        }
    }

    for (const ProblemGroup* group : {&unreadable, &unknownImages, &unknownClasses}) {
        group->appendTo(results.problems, [](int count) {
            return Formats::tr("%n row(s) were left out for one reason. The first:", nullptr, count);
        });
    }
    oddScores.appendTo(results.problems, [](int count) {
        return Formats::tr("%n row(s) were kept with a score out of range. The first:", nullptr, count);
    });
    if (!rows.empty() && std::ranges::all_of(results.detections, &std::vector<Detection>::empty)) {
        throw Failure(
            Formats::tr("None of the results can be used. %1").arg(describe(results.problems.front())));
    }
    return results;
}

bool isCocoResults(const QString& file) {
    QFile json(file);
    const QByteArray start =
        QFileInfo(file).isFile() && json.open(QIODevice::ReadOnly) ? json.read(1 << 16) : QByteArray();
    const qsizetype list = start.indexOf('[');
    return list >= 0 && list < start.indexOf('{') && start.contains("\"image_id\"") &&
           start.contains("\"score\"");
}

} // namespace boxwright
