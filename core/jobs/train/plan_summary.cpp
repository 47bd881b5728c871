#include "core/jobs/train/plan_summary.h"

#include "core/base/letterbox.h"
#include "core/engine/label_statistics.h"
#include "core/engine/memory.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/text/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

#include <ranges>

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
            asked.pretrained.isEmpty(),
            isNamedFile ? QDir::toNativeSeparators(start.file) : start.fallbackReason};
}

/// The boxes that will be too small to find or too large for a tile, if there are any.
std::optional<PlanRow> lostBoxesRow(const LabelledSet& train, const ModelSpec& spec) {
    std::map<int, int> byClass;
    int tooSmall = 0;
    int tooLarge = 0;
    for (const DoneImage& image : train.images) {
        const Letterbox letterbox(image.size, spec.input);
        for (const Object& object : image.objects) {
            const Box box = spec.isTiled() ? object.box : letterbox.networkFromImage(object.box);
            const bool isSmall = effectiveSide(box) < lostObjectSide;
            const bool isLarge =
                spec.isTiled() && (box.width() > spec.input.width || box.height() > spec.input.height);
            if (!object.isIgnoreRegion() && (isSmall || isLarge)) {
                ++(isLarge ? tooLarge : tooSmall);
                ++byClass[object.classIndex];
            }
        }
    }
    if (byClass.empty()) {
        return std::nullopt;
    }
    QStringList kinds;
    if (tooSmall > 0) {
        kinds << Plan::tr("%Ln box(es) under %1 pixels", nullptr, tooSmall).arg(lostObjectSide);
    }
    if (tooLarge > 0) {
        kinds << Plan::tr("%Ln box(es) too large for a tile", nullptr, tooLarge);
    }
    constexpr std::size_t mostNamed = 5;
    std::vector<std::pair<int, int>> worstFirst(std::from_range, byClass);
    std::ranges::stable_sort(worstFirst, std::greater(), &std::pair<int, int>::second);
    QStringList classes;
    for (const auto& [classIndex, count] : worstFirst | std::views::take(mostNamed)) {
        classes << train.classes[classIndex].name + ": " + QLocale().toString(count);
    }
    return PlanRow{Plan::tr("Hard to learn"), kinds.join(", "), false,
                   classes.join(", ") + (worstFirst.size() > mostNamed ? ", …" : "")};
}

QString describeValidation(const TrainingPlan& plan) {
    const LabelledSet& val = plan.val;
    if (val.imageCount() == 0 && plan.valLeftOut > 0) {
        return Plan::tr("Every val image is a copy of a training image, so there will be no scores");
    }
    const QString scored = val.boxCount() == 0
                               ? Plan::tr("No val image has boxes, so there will be no scores")
                               : imagesAndBoxes(val.imageCount(), val.boxCount());
    return plan.valLeftOut == 0
               ? scored
               : Plan::tr("%1; left out %Ln image(s) seen in training", nullptr, plan.valLeftOut).arg(scored);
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
        rows.emplace_back(Plan::tr("Tiles"), Plan::tr("At full resolution"), !asked.tiles.has_value());
    }
    if (const std::optional<PlanRow> lost = lostBoxesRow(plan.train, spec)) {
        rows.push_back(*lost);
    }
    if (const auto* levels = std::get_if<Levels>(&spec.levels)) {
        rows.emplace_back(Plan::tr("Pixel values"), describe(*levels));
    }
    rows.emplace_back(Plan::tr("Batch"), QLocale().toString(recipe.batch), !asked.batch);
    rows.emplace_back(Plan::tr("Learning rate"), QLocale().toString(recipe.learningRate),
                      !asked.learningRate);
    rows.emplace_back(Plan::tr("Training set"),
                      imagesAndBoxes(plan.train.imageCount(), plan.train.boxCount()));
    rows.emplace_back(Plan::tr("Validation"), describeValidation(plan));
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
