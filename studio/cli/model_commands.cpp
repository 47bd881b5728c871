#include "core/jobs/detect/detection_tables.h"
#include "studio/cli/commands.h"

#include <QJsonObject>

namespace boxwright::cli {
namespace {

/// Empty for what could not be read.
QString textOf(const FrameResult& frameResult, const ModelSpec& model) {
    const Prediction& prediction = frameResult.prediction;
    if (!prediction) {
        return {};
    }
    QString text = Text::tr("%1: %Ln object(s)", nullptr, static_cast<int>(prediction->size()))
                       .arg(titleOf(frameResult, frameResult.file)) +
                   '\n';
    for (const auto& [box, classIndex, score] : *prediction) {
        text += "  " + captionOf(QString::fromStdString(model.classNames[classIndex]), score) + ' ' +
                boxText(box) + '\n';
    }
    return text;
}

} // namespace

ExitStatus detectCommand(const DetectOptions& options, const SaveDetectionsOptions& saving,
                         Console& console) {
    std::optional<DetectionWriter> writer;
    if (!saving.folder.isEmpty()) {
        writer.emplace(saving);
    }
    int printed = 0;
    const auto take = [&](const DetectReport& soFar, const FrameResult& frameResult, Image* frame) {
        if (writer) {
            writer->add(soFar, frameResult, frame);
        }
        console.print(console.wantsJson() ? toJsonItem(frameResult, soFar.model, printed == 0)
                                          : textOf(frameResult, soFar.model).toUtf8());
        ++printed;
    };
    const auto closeList = [&] {
        if (console.wantsJson()) {
            console.print(printed > 0 ? jsonListEnd.toByteArray() : "[]\n");
        }
    };
    DetectReport report;
    try {
        report = detect(options, console.stopToken(), console.onProgress(),
                        {take, writer && writer->wantsFrames()});
        if (writer) {
            report.problems.append_range(writer->finish());
        }
    } catch (...) {
        if (printed == 0) {
            throw;
        }
        // Standard output holds one JSON value, so the error cannot follow the list there.
        const QString error = describeCurrentException();
        closeList();
        console.say(error);
        return Failed;
    }
    closeList();
    console.say(report.problems);
    console.say(describe(report));
    return report.stopped ? Interrupted : report.readCount > 0 ? Done : Failed;
}

ExitStatus addModelCommand(const AddModelOptions& options, Console& console) {
    std::optional<EditLock> lock;
    const AddedModel added = addModel(
        options, [&]() -> const EditLock& { return lock.emplace(Project::open(options.project).folder()); });
    QJsonObject classes;
    for (const auto& [from, to] : added.classes) {
        classes[from] = to.isEmpty() ? QJsonValue() : to;
    }
    console.result(
        QJsonObject{{"run", toJson(added.run.id)}, {"classes", classes}, {"current", added.isCurrent}},
        describe(added));
    return Done;
}

ExitStatus exportModelCommand(const ExportModelOptions& options, Console& console) {
    const ExportModelReport report = exportModel(options, console.stopToken(), console.onProgress());
    const auto gap = [&](double OnnxAgreement::* kind) {
        return report.agreement ? QJsonValue((*report.agreement).*kind) : QJsonValue();
    };
    const auto measures = [&](ModelMeasures ExportComparison::* which) {
        const ModelMeasures found = report.comparison.value_or(ExportComparison()).*which;
        return QJsonObject{{"map", toJson(found.map)}, {"milliseconds", toJson(found.milliseconds)}};
    };
    console.result(QJsonObject{{"run", toJson(report.run)},
                               {"file", report.file},
                               {"width", report.input.width},
                               {"height", report.input.height},
                               {"box_difference", gap(&OnnxAgreement::box)},
                               {"score_difference", gap(&OnnxAgreement::score)},
                               {"original", measures(&ExportComparison::original)},
                               {"exported", measures(&ExportComparison::exported)},
                               {"int8_speedup", toJson(report.speedup)}},
                   describe(report));
    return Done;
}

} // namespace boxwright::cli
