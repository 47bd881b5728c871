#include "studio/review/review_session.h"

#include "core/jobs/review/threshold_job.h"
#include "core/metrics/detection_cap.h"

namespace boxwright {

std::shared_ptr<ReviewSession::Loaded> ReviewSession::Loaded::load(const ReviewOptions& options,
                                                                   const Task::Context& context) {
    Evaluation evaluation = evaluate({options}, context.stop(), context.onProgress());
    const std::span<const ScoredImage> images = evaluation.assessment.images();
    Auditor auditor(images, evaluation.set.classCount());
    std::vector<std::vector<Suspect>> suspects(images.size());
    std::map<ImageId, int> positions;
    for (int position = 0; position < std::ssize(images); ++position) {
        positions[evaluation.set.images[position].id] = position;
        suspects[position] = auditor.suspectsIn(images[position], position);
    }
    Dismissals dismissals(Project::open(options.project).dismissals());
    return std::make_shared<Loaded>(std::move(evaluation), std::move(auditor), std::move(suspects),
                                    std::move(dismissals), std::move(positions));
}

ReviewSession::ReviewSession(Document& document) : document_(document) {
    connect(&document, &Document::imageChanged, this, [this](ImageId id) { edited_.insert(id); });
    for (const auto signal : {&Document::reloaded, &Document::classesChanged}) {
        connect(&document, signal, this, [this] { stale_ = true; });
    }
    connect(&document, &Document::changed, this, &ReviewSession::catchUp);
}

void ReviewSession::request(const ReviewOptions& options) {
    const WeightsId weights = weightsOf({document_.folder(), options.run});
    if (options.run != options_.run || options.split != options_.split) {
        empty(tr("Scoring…"), tr("The model is looking at the images."));
    }
    stale_ = stale_ || options != options_ || weights != weights_;
    // Asking again also retries what failed or was cancelled.
    stale_ = stale_ || (!loaded_ && !task_.isRunning());
    options_ = options;
    weights_ = weights;
    catchUp();
}

void ReviewSession::setActive(bool active) {
    active_ = active;
    catchUp();
}

void ReviewSession::catchUp() {
    if (!active_ || !options_.run) {
        return;
    }
    if (stale_ || (!edited_.empty() && !task_.isRunning() && !applyEdits())) {
        score();
    }
}

bool ReviewSession::applyEdits() {
    if (!loaded_) {
        return false;
    }
    std::map<int, std::vector<Object>> objects;
    for (const ImageId id : edited_) {
        const ImageRecord* record = document_.image(id);
        const bool belongs =
            record != nullptr && record->state == ImageState::Done && record->split == options_.split;
        const std::optional<int> position = positionOf(id);
        if (belongs != position.has_value()) {
            return false;
        }
        if (position) {
            DoneImage& image = loaded_->evaluation.set.images[*position];
            image.objects = labelledObjectsOf(document_.labelsOf(id), set().classIds());
            objects[*position] = objectsOf(image);
            loaded_->dismissals.replace(
                id, document_.withProject([id](const Project& project) { return project.dismissals(id); }));
        }
    }
    edited_.clear();
    loaded_->evaluation.assessment.setObjects(objects);
    for (const auto& [position, now] : objects) {
        loaded_->suspects[position] = loaded_->auditor.suspectsIn(assessment().images()[position], position);
    }
    Q_EMIT changed();
    return options_.cap || defaultCap(assessment().images()) <= assessment().cap();
}

void ReviewSession::score() {
    stale_ = false;
    edited_.clear();
    task_.start([options = options_](const Task::Context& context) { return Loaded::load(options, context); },
                [this](JobResult<std::shared_ptr<Loaded>> result) { take(std::move(result)); });
}

void ReviewSession::take(JobResult<std::shared_ptr<Loaded>> result) {
    if (!result.value) {
        empty(result.status == JobStatus::Failed ? tr("Nothing to review") : tr("Scoring was cancelled"),
              result.error);
        return;
    }
    Evaluation& evaluation = (*result.value)->evaluation;
    if (evaluation.run.id != options_.run || stale_) {
        catchUp();
        return;
    }
    if (!evaluation.problems.empty()) {
        document_.notices().post(
            {Notice::Kind::Warning, describeOmissions(evaluation).join(' '), evaluation.problems});
    }
    if (loaded_) {
        const Thresholds& chosen = assessment().thresholds();
        evaluation.assessment.setThresholds(
            {ClassMapping(set().classIds(), evaluation.set.classIds()).apply(chosen.confidence), chosen.iou});
    }
    loaded_ = std::move(*result.value);
    Q_EMIT replaced();
    Q_EMIT changed();
    catchUp();
}

void ReviewSession::empty(const QString& title, const QString& hint) {
    loaded_.reset();
    Q_EMIT emptied(title, hint);
}

std::optional<int> ReviewSession::positionOf(ImageId id) const {
    const auto found = loaded_->positions.find(id);
    return found == loaded_->positions.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Dismissal> ReviewSession::dismissalsAt(const BoxRef& ref) const {
    return loaded_->dismissals.at(ref, imageOf(ref), set());
}

void ReviewSession::setThresholds(const Thresholds& thresholds) {
    if (loaded_ && thresholds != assessment().thresholds()) {
        loaded_->evaluation.assessment.setThresholds(thresholds);
        Q_EMIT changed();
    }
}

void ReviewSession::saveThresholds() {
    const Confidences confidences = assessment().thresholds().confidence;
    saving_.start(
        [options = options_, confidences, classes = set().classIds()](const Task::Context&) {
            boxwright::saveThresholds(Project::open(options.project), options.run, confidences, classes);
            return true;
        },
        [this, confidences, run = options_.run](const JobResult<bool>& saved) {
            if (!saved.value) {
                document_.notices().post({Notice::Kind::Error, saved.error});
                return;
            }
            document_.notices().post({.text = tr("Run %1 now detects at these thresholds.").arg(run.value)});
            if (loaded_ && run == options_.run) {

                loaded_->evaluation.nms.confidence = confidences;
                Q_EMIT changed();
            }
        });
}

} // namespace boxwright
