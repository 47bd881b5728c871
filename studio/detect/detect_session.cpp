#include "studio/detect/detect_session.h"

#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QDeadlineTimer>
#include <QDir>

namespace boxwright {

void DetectSession::start(const QString& model, const QStringList& inputs) {
    const JobResult<ModelSpec> spec = runJob([&] { return Detector::readSpec(toPath(model)); });
    if (!document_.succeeded(spec)) {
        return;
    }
    beginResetModel();
    report_ = {.model = *spec.value};
    results_ = {};
    confidences_ = own_ = spec.value->nms.confidence;
    count(0);
    endResetModel();

    const DetectOptions options{
        .model = model, .inputs = inputs, .confidence = std::min(minConfidence, own_.min())};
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
            if (document_.succeeded(result) && !report_.problems.empty()) {
                document_.notify(Notice::reporting(describe(report_), report_.problems));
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
        Q_EMIT dataChanged(index(0, 1), index(rowCount() - 1, 1));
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
            if (document_.succeeded(result)) {
                document_.notify(Notice::reporting(
                    tr("Saved the results in %1.").arg(QDir::toNativeSeparators(options.folder)),
                    *result.value));
            }
        });
}

int DetectSession::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : results_.size();
}

int DetectSession::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant DetectSession::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const FrameResult frameResult = results_.at(index.row(), confidences_);
    const bool isName = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        if (isName) {
            return titleOf(frameResult, QFileInfo(frameResult.file).fileName());
        }
        return frameResult.prediction ? QLocale().toString(frameResult.prediction->size()) : QString("–");
    case Qt::DecorationRole:
        return isName && !frameResult.prediction ? themedIcon("warning") : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(QDir::toNativeSeparators(frameResult.file));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    default:
        return {};
    }
}

} // namespace boxwright
