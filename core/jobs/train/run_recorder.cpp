#include "core/jobs/train/run_recorder.h"

namespace boxwright {

RunRecorder::RunRecorder(const TrainingPlan& plan, const Trainer& trainer, RunList& runs, RunRecord& record,
                         std::stop_token stop)
    : plan_(plan),
      trainer_(trainer),
      runs_(runs),
      record_(record),
      stop_(std::move(stop)),
      files_(runs.files(record.id)),
      store_(RunStore::openOrCreate(files_)),
      cache_(makeTrainingCache(plan.options.project)),
      validator_(plan, *cache_) {
    // Not the record's score, which may be on later labels than these.
    const std::vector<ValidationPoint> validations = store_.validations();
    for (const ValidationPoint& earlier : validations) {
        bestMap_ = std::max(bestMap_, earlier.map);
    }
    // A model file that cannot be read is about to be replaced.
    if (const auto model = runJob([this] { return specOf(files_); }).value) {
        if (model->nms.confidence != plan.model.spec.nms.confidence) {
            savedConfidences_ = model->nms.confidence;
        }
        // The scores are lost with a damaged store, and worse weights must still not replace the best.
        if (validations.empty()) {
            bestMap_ = record_.map;
        }
    }
}

TrainingLoop::Setup RunRecorder::setup() const {
    return {record_.id, *plan_.options.budget, files_.last(), cache_};
}

void RunRecorder::rewind(const TrainingPosition& at) {
    store_.truncate(at.step);
    record_.epochs = at.epoch;
    record_.seconds = at.seconds;
}

void RunRecorder::keep(const TrainingPosition& at) {
    record_.epochs = at.epoch;
    record_.seconds = at.seconds;
    runs_.update(record_);
}

void RunRecorder::validate(const TrainingPosition& at, TrainProgress& progress) {
    Validator::Findings findings;
    try {
        findings = validator_.validate(trainer_.detector(), stop_);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        if (error.code() != ErrorCode::OutOfMemory) {
            throw;
        }
        progress.notes.append(
            tr("There was not enough memory to score the model at epoch %1.").arg(decimals(at.epoch, 1)));
    }
    progress.problems.append_range(validator_.takeProblems());
    ValidationPoint result{.step = at.step, .epoch = at.epoch};
    if (findings.scores) {
        result.map = findings.scores->map();
        progress.map50 = result.map50 = findings.scores->map50();
    }
    store_.addValidation(result, findings.previews, findings.inspections);
    // Without scores, both are absent and the latest weights count as the best.
    if (result.map >= bestMap_ && trainer_.weightsAreFinite()) {
        saveBest();
        record_.map = bestMap_ = result.map;
        record_.map50 = result.map50;
    }
    keep(at);
}

void RunRecorder::finish() {
    if (!bestMap_ || !runs_.hasModel(record_.id)) {
        saveBest();
    }
}

void RunRecorder::saveBest() {
    trainer_.saveModel(toPath(files_.best()));
    if (savedConfidences_) {
        saveConfidences(files_, *savedConfidences_);
    }
}

} // namespace boxwright
