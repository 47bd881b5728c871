#include "core/jobs/assist/round_job.h"

#include "core/hub/hub.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/best_run.h"
#include "core/jobs/review/threshold_job.h"
#include "core/jobs/train/training_loop.h"
#include "core/jobs/train/validator.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cmath>
#include <ranges>

namespace boxwright {
namespace {

struct Rounds {
    Q_DECLARE_TR_FUNCTIONS(Rounds)
};

/// The chain to go on with, or else a record without an id whose parent is the current model.
RunRecord findChain(const Project& project, const RunList& runs) {
    const RunId current = runs.current();
    for (const RunRecord& run : runs.all() | std::views::reverse) {
        if (run.isChain()) {
            // Classes may only join at the end, so that a class index means the same in every round.
            if (std::ranges::mismatch(run.classes, idsOf(project.classes())).in1 == run.classes.end()) {
                return run;
            }
        }
        if (run.isChain() || run.id == current) {
            break;
        }
    }
    // Training cannot start from an ONNX model.
    const bool canStart = current && !QFileInfo::exists(runs.files(current).onnx());
    return {.kind = RunKind::Chain, .parent = canStart ? current : RunId()};
}

TrainOptions optionsForRound(const RunList& runs, const RunRecord& chain, int roundsSoFar,
                             const TrainOptions& given) {
    TrainOptions options = given;
    if (const QString last = runs.files(chain.id).last(); chain.id && QFileInfo::exists(last)) {
        options = trainOptionsFrom(chain.options);
        options.pretrained = last;
        // A chain that has no parent takes larger inputs as its training adds up.
        options.inheritsSize =
            chain.parent || given.size || !familyNamed(chain.model.toStdString()).takesBackbone;
        options.size = options.inheritsSize ? options.size : std::nullopt;
        options.tiles = options.inheritsSize ? options.tiles : given.tiles;
    } else if (chain.parent) {
        options = trainOptionsFrom(runs.get(chain.parent).options);
        options.pretrained = QString::number(chain.parent.value);
    }
    options.project = given.project;
    options.device = given.device;
    options.batch = given.batch;
    options.seed += roundsSoFar > 0 ? 1 : 0;
    // The plan is for the whole chain, not for one round. From the built-in weights the first round already
    // suggests, so it must not be slowed by an input that only a longer run could afford.
    const bool startsQuickly = options.fineTunes || startsFromBuiltinWeights(options);
    options.budget = Budget{
        .amount = std::max(startsQuickly ? 0 : Budget().amount, (roundsSoFar + 1) * defaultRound.amount)};
    return options;
}

/// Carries on a chain's curves from where its last round ended. The round is validated once it is over.
class RoundRecorder final : public TrainingSink {
public:
    RoundRecorder(RunStore& store, TrainingPosition start) : store_(store), start_(start) {
        store_.truncate(start_.step);
    }

    void addLoss(const LossPoint& point) override {
        store_.addLoss(
            {start_.step + point.step, start_.epoch + point.epoch, point.learningRate, point.components});
    }
    void rewind(const TrainingPosition& at) override { store_.truncate(start_.step + at.step); }
    void keep(const TrainingPosition& /*at*/) override {}
    void validate(const TrainingPosition& /*at*/, TrainProgress& /*progress*/) override {}

private:
    RunStore& store_;
    TrainingPosition start_;
};

/// Trains for the round's length, and adds what it took to the record.
void trainRound(const TrainingPlan& plan, Trainer& trainer, const TrainingLoop::Setup& setup,
                TrainingSink& sink, RunRecord& record, const TrainControl& control) {
    // The checkpoint serves only to recover within the round.
    QFile::remove(setup.checkpoint);
    const auto tidyUp = qScopeGuard([&] { QFile::remove(setup.checkpoint); });
    TrainingLoop loop(plan, trainer, setup, sink, control);
    if (!loop.run()) {
        throw Cancelled();
    }
    loop.report(TrainProgress::Stage::Scoring);
    record.epochs += loop.position().epoch;
    record.seconds += loop.position().seconds;
}

RoundReport playRound(const Project& project, RunRecord& record, const TrainingPlan& plan,
                      const Budget& length, RoundCache& cache, const std::stop_token& stop,
                      const OnProgress& onProgress) {
    RunList runs(project);
    const RunFiles files = runs.files(record.id);
    const std::vector<Round> earlier = runs.rounds(record.id);
    const std::int64_t firstStep = earlier.empty() ? 0 : earlier.back().step;
    RoundReport report{record.id, static_cast<int>(earlier.size()) + 1};
    RunStore store = RunStore::openOrCreate(files);
    if (!cache.images || cache.input != plan.model.spec.input) {
        cache = {makeTrainingCache(project.folder()), plan.model.spec.input};
    }
    Trainer trainer(plan.model, plan.device, plan.options.seed);
    RoundRecorder recorder(store, {firstStep, record.epochs});
    RunRecord after = record;
    const auto follow = [&](const TrainProgress& progress) {
        report.problems.append_range(progress.problems);
        onProgress({Rounds::tr("Learning, round %1").arg(report.number),
                    static_cast<int>(100 * progress.fraction), 100});
    };
    trainRound(plan, trainer, {record.id, length, files.folder + "/round.safetensors", cache.images},
               recorder, after, {stop, follow});

    Validator validator(plan, *cache.images);
    const Validator::Findings findings = validator.validate(trainer.detector(), stop);
    const QString& device = plan.options.device;
    const bool tiled = plan.model.spec.isTiled();
    std::optional<CocoScores> holder;
    // When the labels have come to call for tiles, or no longer do, the old model is of the wrong kind.
    if (findings.scores && runs.hasModel(record.id) && specOf(files).isTiled() == tiled) {
        // Scores on a sample of tiles compare only with others on the same sample.
        holder = tiled ? validator.validate(*openRun(files, plan.device), stop).scores
                       : scoreRun(project, record, validator.set(), device, stop);
    }
    const bool kept = !holder || findings.scores->map() > holder->map();
    const std::optional<CocoScores>& scores = kept ? findings.scores : holder;
    after.map = scores.transform(&CocoScores::map);
    after.map50 = scores.transform(&CocoScores::map50);
    report.round = {
        firstStep + trainer.steps(), plan.revision, plan.train.imageCount(), after.map, after.map50, kept};
    // Before the weights, so that no crash can hide which images they have seen.
    runs.addRound(after, report.round);
    record = after;
    store.addValidation({report.round.step, record.epochs, findings.scores.transform(&CocoScores::map),
                         findings.scores.transform(&CocoScores::map50)},
                        findings.previews, findings.inspections);
    trainer.saveModel(toPath(files.last()));
    if (kept) {
        trainer.saveModel(toPath(files.best()));
        validator.storePredictions(findings, files, plan.device);
        const LabelledSet val = plan.val.boxCount() > 0 ? validator.set() : LabelledSet();
        if (!tiled) {
            tuneConfidences(project, record, val, device, stop);
        }
        if (beatsBestRun(project, record, val, device, stop)) {
            runs.setBest(record.id);
        }
    }

    report.problems.append_range(validator.takeProblems());
    return report;
}

} // namespace

RoundReport learnRound(const TrainOptions& options, const std::stop_token& stop, const OnProgress& onProgress,
                       RoundCache* cache) {
    const Project project = Project::open(options.project);
    RunList runs(project);
    RunRecord record = findChain(project, runs);
    RunLock lock = record.id ? runs.lock(record.id) : nullptr;
    const int roundsSoFar = record.roundCount;
    surveyLabelledFiles(project, stop, onProgress);
    TrainingPlan plan =
        planTraining(project, optionsForRound(runs, record, roundsSoFar, options),
                     [&](const QString& id) { return hub::fetchWeights(id, stop, forHub(onProgress)); });
    if (runs.hasModel(record.id)) {
        NmsOptions& nms = plan.model.spec.nms;
        const int limit = nms.limit;
        nms = specOf(runs.files(record.id)).nms;
        nms.limit = limit;
    }

    const QJsonValue firstStart =
        roundsSoFar > 0 ? record.options["pretrained"] : QJsonValue(plan.start.name);
    record.revision = plan.revision;
    record.classes = plan.train.classIds();
    record.model = plan.options.model;
    record.options = toJson(plan.options);
    record.options["pretrained"] = firstStart;
    record.options.remove("minutes");

    record.status = RunStatus::Running;
    record.message = describe(plan.device);
    if (record.id) {
        runs.update(record);
    } else {
        lock = runs.add(record);
    }
    const auto finish = qScopeGuard([&] {
        releaseFreedMemory();
        // If this fails too, the run shows as interrupted, and the first error stands.
        attempt([&] {
            record.status = RunStatus::Finished;

            runs.update(record);
        });
    });
    RoundCache ownCache;
    return playRound(project, record, plan, options.budget.value_or(defaultRound),
                     cache != nullptr ? *cache : ownCache, stop, onProgress);
}

} // namespace boxwright
