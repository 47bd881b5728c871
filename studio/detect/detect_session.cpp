#include "studio/detect/detect_session.h"

#include "core/jobs/detect/add_results_job.h"
#include "widgets/grid/thumbnail_grid.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QDeadlineTimer>
#include <QDir>

namespace boxwright {

DetectSession::DetectSession(Document& document) : document_(document) {
    connect(&thumbnails_, &ResultThumbnails::loaded, this, &DetectSession::thumbnailLoaded);
}

void DetectSession::start(const QString& model, RunId run, const QStringList& inputs) {
    DetectOptions options{.model = run ? document_.folder() : model, .inputs = inputs, .run = run};
    const JobResult<ModelSpec> spec = runJob([&] { return specOf(options); });
    if (!document_.notices().succeeded(spec)) {
        return;
    }
    beginResetModel();
    report_ = {.model = *spec.value};
    results_ = {};
    run_ = run;
    thumbnails_.reset(spec.value->levels);
    confidences_ = own_ = spec.value->nms.confidence;
    count(0);
    endResetModel();

    options.confidence = std::min(minConfidence, own_.min());
    searching_.start(
        [this, options](const Task::Context& context) {
            ResultList news;
            const auto send = [&](const DetectReport& report) {
                context.post([this, report, news = std::exchange(news, {})] { append(report, news); });
            };
            QDeadlineTimer quiet(0);
            DetectReport report =
                detect(options, context.stop(), context.onProgress(),
                       {[&](const DetectReport& soFar, const FrameResult& frameResult, Image* /*frame*/) {
                           news.append(frameResult);
                           if (quiet.hasExpired()) {
                               quiet.setRemainingTime(400);
                               send(soFar);
                           }
                       }});
            send(report);
            return report;
        },
        [this](const JobResult<DetectReport>& result) {
            if (document_.notices().succeeded(result) && !report_.problems.empty()) {
                document_.notices().post(Notice::reporting(describe(report_), report_.problems));
            }
        });
    Q_EMIT changed();
}

void DetectSession::append(DetectReport report, const ResultList& news) {
    // Its model is the one that ran: a run in training may have rewritten its file since the start.
    report_ = std::move(report);
    if (const int before = rowCount(); news.size() > 0) {
        beginInsertRows({}, before, before + news.size() - 1);
        for (int row = 0; row < news.size(); ++row) {
            results_.append(news.at(row));
        }
        count(before);
        endInsertRows();
    }
    Q_EMIT changed();
}

void DetectSession::count(int firstRow) {
    if (firstRow == 0) {
        totals_.assign(report_.model.classCount(), 0);
    }
    for (int row = firstRow; row < rowCount(); ++row) {
        for (const Detection& detection : detectionsAt(row)) {
            ++totals_[detection.classIndex];
        }
    }
}

void DetectSession::setConfidence(std::optional<double> confidence) {
    confidences_ = confidence ? *confidence : own_;
    count(0);
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
    Q_EMIT changed();
}

std::vector<Detection> DetectSession::detectionsAt(int row) const {
    return results_.at(row, confidences_).prediction.value_or(std::vector<Detection>());
}

void DetectSession::save(const SaveDetectionsOptions& options) {
    saving_.start(
        [report = report_, results = results_, confidences = confidences_,
         options](const Task::Context& context) {
            return saveDetections(report, results, confidences, options, context.stop(),
                                  context.onProgress());
        },
        [this, options](const JobResult<std::vector<Problem>>& result) {
            if (document_.notices().succeeded(result)) {
                document_.notices().post(Notice::reporting(
                    tr("Saved the results in %1.").arg(QDir::toNativeSeparators(options.folder)),
                    *result.value));
            }
        });
}

void DetectSession::addToProject(std::vector<int> rows) {
    // A video is quickest to read in order.
    std::ranges::sort(rows);
    std::vector<FrameResult> chosen;
    chosen.reserve(rows.size());
    for (const int row : rows) {
        chosen.push_back(results_.at(row, confidences_));
    }
    document_.editInBulk(tr("Add results"), [chosen = std::move(chosen), model = report_.model,
                                             run = run_](const EditLock& lock, const Task::Context& context) {
        const ImportReport report =
            addResults(lock, chosen, model, run, context.stop(), context.onProgress());
        return Document::BulkResult{report.revision, Notice::reporting(describe(report), report.problems)};
    });
}

int DetectSession::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : results_.size();
}

QVariant DetectSession::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const FrameResult frameResult = results_.at(index.row(), confidences_);
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(frameResult, QFileInfo(frameResult.file).fileName());
    case Qt::ToolTipRole:
        return plainToolTip(titleOf(frameResult, QDir::toNativeSeparators(frameResult.file)));
    case ThumbnailGrid::thumbnailRole: {
        if (!frameResult.prediction) {
            return QVariant::fromValue(Thumbnail{.unreadable = true});
        }
        Thumbnail thumbnail{
            .pixels = thumbnails_.of(index.row(), frameResult),
            .imageSize = frameResult.size,
            .caption = tr("%Ln object(s)", nullptr, static_cast<int>(frameResult.prediction->size()))};
        for (const Detection& detection : *frameResult.prediction) {
            thumbnail.boxes.push_back({.box = detection.box, .colour = categoryColour(detection.classIndex)});
        }
        return QVariant::fromValue(thumbnail);
    }
    default:
        return {};
    }
}

} // namespace boxwright
