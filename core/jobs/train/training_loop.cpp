#include "core/jobs/train/training_loop.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cmath>

namespace boxwright {
namespace {

/// Each recovery from a loss that is not a number halves the learning rate.
constexpr int maxRecoveryCount = 5;

} // namespace

std::shared_ptr<ImageDiskCache> makeTrainingCache(const QString& projectFolder) {
    constexpr std::uintmax_t maxBytes = std::uintmax_t{16} << 30;
    return std::make_shared<ImageDiskCache>(toPath(projectFolder + "/cache"), maxBytes);
}

LossPoint meanOf(const std::vector<StepLosses>& steps) {
    return {.step = steps.back().step + 1,
            .learningRate = steps.back().learningRate,
            .components = meanComponents(steps)};
}

TrainingLoop::TrainingLoop(const TrainingPlan& plan, Trainer& trainer, RunList& runs, RunRecord& record,
                           TrainControl control)
    : plan_(plan),
      trainer_(trainer),
      runs_(runs),
      record_(record),
      control_(std::move(control)),
      files_(runs.files(record.id)),
      store_(RunStore::openOrCreate(files_)),
      cache_(makeTrainingCache(plan.options.project)),
      loader_(plan, cache_),
      validator_(plan, *cache_),
      progress_{.run = record.id},
      batchSize_(plan.model.recipe.batch) {
    setSeconds(0);
    // Not the record's score, which may be on later labels than the checkups'.
    const std::vector<ValidationPoint> validations = store_.validations();
    for (const ValidationPoint& earlier : validations) {
        bestMap_ = std::max(bestMap_, earlier.map);
    }
    // A model file that cannot be read is about to be replaced.
    if (const auto model = runJob([this] { return specOf(files_); }).value) {
        if (model->nms.confidence != plan.model.spec.nms.confidence) {
            savedConfidences_ = model->nms.confidence;
        }
        // The checkups are lost with a damaged store, and worse weights must still not replace the best.
        if (validations.empty()) {
            bestMap_ = record_.map;
        }
    }
    if (QFileInfo::exists(files_.last())) {
        restoreCheckpoint();
    } else {
        saveCheckpoint();
    }
}

bool TrainingLoop::run() {
    try {
        trainUntilSpentOrStopped();
    } catch (const Error& error) {
        // The weights are sound when only the images are gone.
        if (error.code() == ErrorCode::FolderMissing || error.code() == ErrorCode::NoReadableImage) {
            saveCheckpoint();
        }
        throw;
    }
    if (!bestMap_ || !runs_.hasModel(record_.id)) {
        saveBest();
    }
    return !control_.stop.stop_requested();
}

void TrainingLoop::trainUntilSpentOrStopped() {
    const auto isOver = [this] { return control_.stop.stop_requested() || progressAt(position_) >= 1; };
    // Saving the last checkpoint may find bad numbers and go back, in which case there is more to do.
    do {
        while (!isOver()) {
            step();
            // Fetching losses makes a GPU wait, so after the first steps it is done a few times a second.
            if (seconds() >= nextLossPoint_ || trainer_.steps() < 50) {
                recordLosses();
                report(TrainProgress::Stage::Training);
            }
            if (validationIsDue()) {
                validation();
            }
            if (seconds() >= nextCheckpoint_) {
                saveCheckpoint();
            }
            waitWhilePaused();
        }
        if (position_ != positionAtValidation_) {
            validation();
        }
        saveCheckpoint();
    } while (!isOver());
}

void TrainingLoop::step() {
    try {
        const Batch batch =
            loader_.take(position_, batchSize_, [this](std::int64_t at) { return progressAt(at); });
        trainer_.step(batch, progressAt(position_));
        position_ += batch.count();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::OutOfMemory || batchSize_ == 1) {
            throw;
        }
        batchSize_ /= 2;
        progress_.notes.append(tr("Memory ran out, so the batch is now %1.").arg(batchSize_));
    }
}

bool TrainingLoop::recordLosses() {
    nextLossPoint_ = seconds() + 0.25;
    const std::vector<StepLosses> steps = trainer_.takeLosses();
    if (steps.empty()) {
        return true;
    }
    LossPoint point = meanOf(steps);
    if (!std::isfinite(point.total())) {
        recoverFromBadNumbers();
        return false;
    }
    point.epoch = epoch();
    store_.addLoss(point);
    progress_.loss = point.total();
    return true;
}

void TrainingLoop::recoverFromBadNumbers() {
    const int recoveries = recoveries_ + 1;
    const double spent = seconds();
    restoreCheckpoint();
    setSeconds(spent);
    if (recoveries > maxRecoveryCount) {
        throw Failure(tr("The loss keeps turning infinite or undefined. Try a lower learning rate."));
    }
    recoveries_ = recoveries;
    trainer_.scaleRate(std::exp2(-recoveries_));
    progress_.notes.append(tr("The loss became infinite or undefined, so training went back to epoch %1 and "
                              "halved its learning rate.")
                               .arg(decimals(epoch(), 1)));
}

void TrainingLoop::waitWhilePaused() {
    if (control_.pause == nullptr || !control_.pause->isPaused()) {
        return;
    }
    saveCheckpoint();
    const double spent = seconds();
    report(TrainProgress::Stage::Paused);
    control_.pause->wait(control_.stop);
    setSeconds(spent);
    report(TrainProgress::Stage::Training);
}

bool TrainingLoop::validationIsDue() const {
    const bool newEpoch = position_ / loader_.epochSize() > positionAtValidation_ / loader_.epochSize();
    return seconds() >= earliestValidation_ && (newEpoch || seconds() >= latestValidation_);
}

void TrainingLoop::validation() {
    if (!recordLosses()) {
        return;
    }
    const double start = seconds();
    Validator::Findings findings;
    try {
        findings = validator_.validate(trainer_.detector(), control_.stop);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        if (error.code() != ErrorCode::OutOfMemory) {
            throw;
        }
        progress_.notes.append(
            tr("There was not enough memory to score the model at epoch %1.").arg(decimals(epoch(), 1)));
    }
    ValidationPoint result{.step = trainer_.steps(), .epoch = epoch()};
    if (findings.scores) {
        result.map = findings.scores->map();
        progress_.map50 = result.map50 = findings.scores->map50();
    }
    store_.addValidation(result, findings.previews, findings.inspections);
    // Without scores, both are absent and the latest weights count as the best.
    if (result.map >= bestMap_ && trainer_.weightsAreFinite()) {
        saveBest();
        record_.map = bestMap_ = result.map;
        record_.map50 = result.map50;
    }
    record_.epochs = epoch();
    record_.seconds = seconds();
    runs_.update(record_);

    // Checkups take a twentieth of the time at most, and come at least every minute if that allows.
    positionAtValidation_ = position_;
    earliestValidation_ = seconds() + 19 * (seconds() - start);
    latestValidation_ = seconds() + 60;
}

void TrainingLoop::saveBest() {
    trainer_.saveModel(toPath(files_.best()));
    if (savedConfidences_) {
        Detector::saveConfidences(toPath(files_.best()), *savedConfidences_);
    }
}

void TrainingLoop::saveCheckpoint() {
    if (!recordLosses()) {
        return;
    }
    if (!trainer_.weightsAreFinite()) {
        recoverFromBadNumbers();
        return;
    }
    const double start = seconds();
    const QJsonObject state{{"position", static_cast<qint64>(position_)},
                            {"batch", batchSize_},
                            {"recoveries", recoveries_},
                            {"seconds", start}};
    trainer_.saveCheckpoint(toPath(files_.last()),
                            QJsonDocument(state).toJson(QJsonDocument::Compact).toStdString());
    record_.epochs = epoch();
    record_.seconds = start;
    runs_.update(record_);
    nextCheckpoint_ = seconds() + std::max(10.0, 30 * (seconds() - start));
}

void TrainingLoop::restoreCheckpoint() {
    const QJsonObject state =
        QJsonDocument::fromJson(QByteArray::fromStdString(trainer_.restoreCheckpoint(toPath(files_.last()))))
            .object();
    position_ = state["position"].toInteger();
    positionAtValidation_ = 0;
    batchSize_ = std::clamp(state["batch"].toInt(), 1, batchSize_);
    recoveries_ = state["recoveries"].toInt();
    trainer_.scaleRate(std::exp2(-recoveries_));
    setSeconds(state["seconds"].toDouble());
    store_.truncate(trainer_.steps());
    record_.epochs = epoch();
    record_.seconds = seconds();
}

double TrainingLoop::seconds() const {
    return secondsBeforeClock_ + std::chrono::duration<double>(clock_.durationElapsed()).count();
}

void TrainingLoop::setSeconds(double seconds) {
    secondsBeforeClock_ = seconds;
    clock_.start();
}

double TrainingLoop::progressAt(std::int64_t position) const {
    return plan_.options.budget->progress(static_cast<double>(position) / loader_.epochSize(), seconds());
}

void TrainingLoop::report(TrainProgress::Stage stage) {
    progress_.stage = stage;
    progress_.fraction = std::min(1.0, progressAt(position_));
    progress_.epoch = epoch();
    progress_.secondsLeft = progress_.fraction > 0 ? seconds() * (1 / progress_.fraction - 1) : 0;
    progress_.imagesPerSecond = imagesPerSecond();
    progress_.problems = loader_.takeProblems();
    std::ranges::move(validator_.takeProblems(), std::back_inserter(progress_.problems));
    control_.onProgress(progress_);
    progress_.notes.clear();
}

} // namespace boxwright
