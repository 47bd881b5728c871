#include "core/jobs/train/training_loop.h"

#include "core/base/cores.h"
#include "core/jobs/job.h"
#include "core/jobs/train/samples.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cmath>

namespace boxwright {
namespace {

/// Each recovery from a loss that is not a number halves the learning rate.
constexpr int maxRecoveryCount = 5;

/// On a CPU the network needs the cores; a GPU needs feeding.
int loaderThreadsFor(const Device& device) {
    const int cores = usableCores();
    return std::clamp(device.isGpu() ? cores - 1 : cores / 4, 1, 12);
}

} // namespace

std::shared_ptr<ImageDiskCache> makeTrainingCache(const QString& projectFolder) {
    constexpr std::uintmax_t maxBytes = std::uintmax_t{16} << 30;
    return std::make_shared<ImageDiskCache>(toPath(projectFolder + "/cache"), maxBytes);
}

TrainingLoop::TrainingLoop(const TrainingPlan& plan, Trainer& trainer, Setup setup, TrainingSink& sink,
                           TrainControl control)
    : plan_(plan),
      trainer_(trainer),
      setup_(std::move(setup)),
      sink_(sink),
      control_(std::move(control)),
      loader_(samplesOf(plan), {.cachedSize = plan.model.recipe.largestInput(plan.model.spec.input),
                                .seed = plan.options.seed,
                                .threads = loaderThreadsFor(plan.device),
                                .cache = setup_.cache,
                                .levels = plan.model.spec.levels}),
      progress_{.run = setup_.run},
      batchSize_(plan.model.recipe.batch) {
    setSeconds(0);
    if (QFileInfo::exists(setup_.checkpoint)) {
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
                validate();
            }
            if (seconds() >= nextCheckpoint_) {
                saveCheckpoint();
            }
            waitWhilePaused();
        }
        if (position_ != positionAtValidation_) {
            validate();
        }
        saveCheckpoint();
    } while (!isOver());
}

void TrainingLoop::step() {
    try {
        const Recipe& recipe = plan_.model.recipe;
        const Batch batch = loader_.take(position_, batchSize_, [&](std::int64_t at) {
            return std::pair(recipe.inputAt(plan_.model.spec.input, plan_.options.seed, at, progressAt(at)),
                             recipe.augmentationAt(progressAt(at)));
        });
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
    const LossPoint point{trainer_.steps(), epoch(), steps.back().learningRate, meanComponents(steps)};
    if (!std::isfinite(point.total())) {
        recoverFromBadNumbers();
        return false;
    }
    sink_.addLoss(point);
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

void TrainingLoop::validate() {
    if (!recordLosses()) {
        return;
    }
    const double start = seconds();
    sink_.validate(position(), progress_);
    // Validation takes a twentieth of the time at most, and comes at least every minute if that allows.
    positionAtValidation_ = position_;
    earliestValidation_ = seconds() + 19 * (seconds() - start);
    latestValidation_ = seconds() + 60;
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
    trainer_.saveCheckpoint(toPath(setup_.checkpoint),
                            QJsonDocument(state).toJson(QJsonDocument::Compact).toStdString());
    sink_.keep({trainer_.steps(), epoch(), start});
    nextCheckpoint_ = seconds() + std::max(10.0, 30 * (seconds() - start));
}

void TrainingLoop::restoreCheckpoint() {
    const QJsonObject state =
        QJsonDocument::fromJson(
            QByteArray::fromStdString(trainer_.restoreCheckpoint(toPath(setup_.checkpoint))))
            .object();
    position_ = state["position"].toInteger();
    positionAtValidation_ = 0;
    batchSize_ = std::clamp(state["batch"].toInt(), 1, batchSize_);
    recoveries_ = state["recoveries"].toInt();
    trainer_.scaleRate(std::exp2(-recoveries_));
    setSeconds(state["seconds"].toDouble());
    sink_.rewind(position());
}

double TrainingLoop::seconds() const {
    return secondsBeforeClock_ + std::chrono::duration<double>(clock_.durationElapsed()).count();
}

void TrainingLoop::setSeconds(double seconds) {
    secondsBeforeClock_ = seconds;
    clock_.start();
}

double TrainingLoop::progressAt(std::int64_t position) const {
    return setup_.budget.progress(static_cast<double>(position) / loader_.epochSize(), seconds());
}

void TrainingLoop::report(TrainProgress::Stage stage) {
    progress_.stage = stage;
    progress_.fraction = std::min(1.0, progressAt(position_));
    progress_.epoch = epoch();
    progress_.secondsLeft = progress_.fraction > 0 ? seconds() * (1 / progress_.fraction - 1) : 0;
    progress_.imagesPerSecond = imagesPerSecond();
    std::ranges::transform(loader_.takeProblems(), std::back_inserter(progress_.problems), problemFrom);
    control_.onProgress(progress_);
    progress_.notes.clear();
    progress_.problems.clear();
}

} // namespace boxwright
