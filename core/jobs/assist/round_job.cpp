#include "core/jobs/assist/round_job.h"

#include "core/hub/hub.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/review/best_run.h"
#include "core/jobs/review/threshold_job.h"
#include "core/jobs/train/training_loop.h"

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
            const std::vector<ClassId> then = idsOf(project.classes(run.revision));
            if (std::ranges::mismatch(then, idsOf(project.classes())).in1 == then.end()) {
                return run;
            }
        }
        if (run.isChain() || run.id == current) {
            break;
        }
    }
    return {.parent = current};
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

/// Trains for the round's length, and carries on the run's curves from `firstStep`.
void trainRound(Trainer& trainer, DataLoader& loader, int batchSize, const Budget& length, RunRecord& record,
                RunStore& store, std::int64_t firstStep, const std::stop_token& stop,
                const std::function<void(double)>& onFraction) {
    QElapsedTimer clock;
    clock.start();
    const auto seconds = [&] { return static_cast<double>(clock.elapsed()) / 1000; };
    const auto epochsAt = [&](std::int64_t position) {
        return static_cast<double>(position) / loader.epochSize();
    };
    const auto progressAt = [&](std::int64_t position) {
        return length.progress(epochsAt(position), seconds());
    };
    constexpr int stepsPerPoint = 8;
    std::int64_t position = 0;
    for (bool over = false; !over;) {
        throwIfStopped(stop);
        trainer.step(loader.take(position, batchSize, progressAt), progressAt(position));
        position += batchSize;
        over = progressAt(position) >= 1;
        if (over || trainer.steps() % stepsPerPoint == 0) {
            LossPoint point = meanOf(trainer.takeLosses());
            if (!std::isfinite(point.total()) || (over && !trainer.weightsAreFinite())) {
                throw Failure(Rounds::tr("The loss became infinite or undefined, so the round was dropped."));
            }
            point.step += firstStep;
            point.epoch = record.epochs + epochsAt(position);
            store.addLoss(point);
            onFraction(std::min(1.0, progressAt(position)));
        }
    }
    record.epochs += epochsAt(position);
    record.seconds += seconds();
}

RoundReport playRound(const Project& project, RunRecord& record, const TrainingPlan& plan,
                      const Budget& length, const std::stop_token& stop, const OnProgress& onProgress) {
    RunList runs(project);
    const RunFiles files = runs.files(record.id);
    const std::vector<Round> earlier = runs.rounds(record.id);
    const std::int64_t firstStep = earlier.empty() ? 0 : earlier.back().step;
    RoundReport report{record.id, static_cast<int>(earlier.size()) + 1};
    RunStore store = RunStore::openOrCreate(files);
    store.truncate(firstStep);

    const std::shared_ptr<ImageDiskCache> cache = makeTrainingCache(project.folder());
    DataLoader loader(plan, cache);
    Trainer trainer(plan.model, plan.device, plan.options.seed);
    RunRecord after = record;
    trainRound(trainer, loader, plan.model.recipe.batch, length, after, store, firstStep, stop,
               [&](double fraction) {
                   onProgress({Rounds::tr("Learning, round %1").arg(report.number),
                               static_cast<int>(100 * fraction), 100});
               });

    Validator validator(plan, *cache);
    const Validator::Findings findings = validator.validate(trainer.detector(), stop);
    const QString& device = plan.options.device;
    const bool tiled = plan.model.spec.isTiled();
    std::optional<CocoScores> holder;
    // When the labels have come to call for tiles, or no longer do, the old model is of the wrong kind.
    if (findings.scores && runs.hasModel(record.id) && specOf(files).isTiled() == tiled) {
        // Scores on a sample of tiles compare only with others on the same sample.
        holder = tiled ? validator.validate(Detector::load(toPath(files.best()), plan.device), stop).scores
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
    report.problems = loader.takeProblems();
    report.problems.append_range(validator.takeProblems());
    return report;
}

} // namespace

RoundReport learnRound(const TrainOptions& options, const std::stop_token& stop,
                       const OnProgress& onProgress) {
    const Project project = Project::open(options.project);
    RunList runs(project);
    RunRecord record = findChain(project, runs);
    RunLock lock = record.id ? runs.lock(record.id) : nullptr;
    const int roundsSoFar = static_cast<int>(runs.rounds(record.id).size());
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
    record.model = plan.options.model;
    record.options = toJson(plan.options);
    record.options["pretrained"] = firstStart;
    record.options.remove("minutes");
    record.options[RunRecord::chainKey] = roundsSoFar;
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
            record.options[RunRecord::chainKey] = static_cast<int>(runs.rounds(record.id).size());
            runs.update(record);
        });
    });
    return playRound(project, record, plan, options.budget.value_or(defaultRound), stop, onProgress);
}

} // namespace boxwright
