#include "core/jobs/train/training_plan.h"

#include "core/jobs/wording.h"

namespace boxwright {
namespace {

struct Planning {
    Q_DECLARE_TR_FUNCTIONS(Planning)
};

void requireLabels(const LabelledSet& all, const LabelledSet& train) {
    if (all.imageIds.empty()) {
        throw Failure(Planning::tr("There is nothing to train on: no image is labelled and marked done."));
    }
    if (train.imageIds.empty()) {
        throw Failure(Planning::tr("There is nothing to train on: no done image is in the train split."));
    }
    if (train.boxCount() == 0) {
        throw Failure(
            Planning::tr("There is nothing to train on: the done images of the train split have no boxes."));
    }
}

ModelPlan planFromLabels(const TrainOptions& options, const Dataset& train) {
    ModelRequest request{
        .family = options.model.toStdString(), .size = options.size, .settings = options.settings};
    for (const DatasetClass& named : train.classes) {
        request.classNames.push_back(named.name.toStdString());
    }
    std::vector<LabelledImage> images;
    images.reserve(train.images.size());
    for (const DatasetImage& image : train.images) {
        images.push_back({image.size, {image.objects.begin(), image.objects.end()}});
    }
    return planModel(request, images);
}

void applyOverrides(const TrainOptions& options, ModelPlan& plan) {
    NmsOptions& nms = plan.spec.nms;
    nms.confidence = options.confidence.value_or(nms.confidence);
    nms.iou = options.iou.value_or(nms.iou);
    nms.classBlind = options.classBlind;

    Recipe& recipe = plan.recipe;
    if (options.rate) {
        recipe.muonRate *= *options.rate / recipe.rate;
        recipe.rate = *options.rate;
    }
    Augmentation& augmentation = recipe.augmentation;
    if (!options.geometry) {
        augmentation.scale = augmentation.shift = augmentation.mosaic = 0;
    }
    if (!options.colour) {
        augmentation.exposure = augmentation.saturation = 1;
    }
    if (options.flipLeftRight) {
        augmentation.flipLeftRight = *options.flipLeftRight ? 0.5 : 0;
    }
    augmentation.flipUpDown = options.flipUpDown ? 0.5 : 0;
}

/// A GPU is idle on small batches, but a small data set needs many steps an epoch.
int batchFor(const Recipe& recipe, const Device& device, int images) {
    const int batch = device.isGpu() ? std::clamp(images / 32 / 8 * 8, recipe.batch, 64) : recipe.batch;
    return std::min(batch, images);
}

} // namespace

TrainingPlan planTraining(const Project& project, TrainOptions options, Revision at) {
    // Not in braces: GCC destroys a nested aggregate twice when a later initializer throws.
    TrainingPlan plan;
    plan.device = selectDevice(options.device.toStdString());
    plan.revision = at ? at : project.revision();
    plan.device.precision = options.precision.value_or(plan.device.precision);

    const LabelledSet all = loadLabelledSet(project, plan.revision);
    plan.train = all.ofSplit(Split::Train);
    plan.val = all.ofSplit(Split::Val);
    requireLabels(all, plan.train);

    if (options.model.isEmpty()) {
        options.model = QString::fromStdString(families().front().name);
    }
    plan.model = planFromLabels(options, plan.train.dataset);
    applyOverrides(options, plan.model);
    plan.model.recipe.batch =
        options.batch.value_or(batchFor(plan.model.recipe, plan.device, plan.train.imageCount()));

    options.settings = plan.model.spec.settings;
    options.size = std::max(plan.model.spec.input.width, plan.model.spec.input.height);
    options.batch = plan.model.recipe.batch;
    options.budget = options.budget.value_or(Budget{});
    plan.options = std::move(options);
    return plan;
}

QString describe(const TrainingPlan& plan) {
    const Size input = plan.model.spec.input;
    return Planning::tr("%1 at %2×%3, batch %4, learns from %5. %6")
        .arg(plan.options.model, QString::number(input.width), QString::number(input.height),
             QString::number(plan.model.recipe.batch),
             imagesAndBoxes(plan.train.imageCount(), plan.train.boxCount()),
             plan.val.boxCount() == 0
                 ? Planning::tr("No val image has boxes, so there will be no scores.")
                 : Planning::tr("It is scored on %Ln other image(s).", nullptr, plan.val.imageCount()));
}

} // namespace boxwright
