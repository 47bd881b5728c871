#include "core/jobs/train/plan_summary.h"

#include "core/engine/memory.h"
#include "core/jobs/text/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace boxwright {
namespace {

struct Plan {
    Q_DECLARE_TR_FUNCTIONS(Plan)
};

PlanRow startRow(const StartingPoint& start, const TrainOptions& asked) {
    const bool isPending = start.name != fromScratch && start.file.isEmpty();
    const bool isNamedFile = start.name == start.file;
    return {Plan::tr("Start from"),
            isPending ? Plan::tr("%1, to be downloaded").arg(shortName(start)) : shortName(start),
            asked.pretrained.isEmpty(), isNamedFile ? QDir::toNativeSeparators(start.file) : start.excuse};
}

QString describeTiles(const Dataset& train, Size tile) {
    int tooLarge = 0;
    for (const DatasetImage& image : train.images) {
        tooLarge += static_cast<int>(std::ranges::count_if(image.objects, [&](const Object& object) {
            return !object.isIgnoreRegion() &&
                   (object.box.width() > tile.width || object.box.height() > tile.height);
        }));
    }
    return tooLarge == 0
               ? Plan::tr("At full resolution")
               : Plan::tr("At full resolution; %Ln box(es) too large for a tile", nullptr, tooLarge);
}

QString describeValidation(const LabelledSet& val) {
    return val.boxCount() == 0 ? Plan::tr("No val image has boxes, so there will be no scores")
                               : imagesAndBoxes(val.imageCount(), val.boxCount());
}

QString describeMemory(const TrainingPlan& plan) {
    // What the program and its libraries take, or CUDA's own share of a GPU.
    constexpr std::int64_t overheadBytes = 400 << 20;
    const double gigabytes =
        static_cast<double>(overheadBytes + estimateTrainingBytes(plan.model, plan.device)) / (1 << 30);
    return Plan::tr("About %1 GB").arg(decimals(gigabytes, 1));
}

} // namespace

PlanSummary summarize(const TrainingPlan& plan, const TrainOptions& asked) {
    const ModelSpec& spec = plan.model.spec;
    const Recipe& recipe = plan.model.recipe;
    PlanSummary rows;
    if (!plan.options.resume) {
        rows.push_back(startRow(plan.start, asked));
    }
    rows.emplace_back(
        Plan::tr("Model"),
        Plan::tr("%1 at %2×%3").arg(plan.options.model).arg(spec.input.width).arg(spec.input.height),
        !asked.size);
    if (spec.isTiled()) {
        rows.emplace_back(Plan::tr("Tiles"), describeTiles(plan.train.dataset, spec.input),
                          !asked.tiles.has_value());
    }
    rows.emplace_back(Plan::tr("Batch"), QLocale().toString(recipe.batch), !asked.batch);
    rows.emplace_back(Plan::tr("Learning rate"), QLocale().toString(recipe.rate), !asked.rate);
    rows.emplace_back(Plan::tr("Training set"),
                      imagesAndBoxes(plan.train.imageCount(), plan.train.boxCount()));
    rows.emplace_back(Plan::tr("Validation"), describeValidation(plan.val));
    rows.emplace_back(Plan::tr("Device"), shortName(plan.device),
                      plan.device.reason != Device::Reason::Requested || !asked.precision,
                      reasonFor(plan.device));
    rows.emplace_back(Plan::tr("Memory"), describeMemory(plan));
    return rows;
}

QString describe(const PlanSummary& summary) {
    QStringList lines;
    for (const PlanRow& row : summary) {
        const QString line =
            (row.automatic ? Plan::tr("%1 (auto): %2") : Plan::tr("%1: %2")).arg(row.label, row.value);
        lines.append("  " + (row.detail.isEmpty() ? line : line + " – " + row.detail));
    }
    return lines.join('\n');
}

} // namespace boxwright
