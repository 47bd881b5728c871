#include "core/jobs/train/training_plan.h"

#include "core/base/cores.h"
#include "core/engine/detector.h"
#include "core/jobs/class_mapping.h"
#include "core/jobs/job.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/review/predicted_set.h"
#include "core/jobs/run_models.h"
#include "core/project/run_list.h"

#include <QFileInfo>

namespace boxwright {
namespace {

struct Planning {
    Q_DECLARE_TR_FUNCTIONS(Planning)
};

void requireLabels(const LabelledSet& all, const LabelledSet& train) {
    if (all.images.empty()) {
        throw Failure(Planning::tr("There is nothing to train on: no image is labelled and marked done."));
    }
    if (train.images.empty()) {
        throw Failure(Planning::tr("There is nothing to train on: no done image is in the train split."));
    }
    if (train.boxCount() == 0) {
        throw Failure(
            Planning::tr("There is nothing to train on: the done images of the train split have no boxes."));
    }
    if (std::ranges::all_of(train.images, [](const DoneImage& image) {
            return std::ranges::all_of(image.objects, &Object::isIgnoreRegion);
        })) {
        throw Failure(Planning::tr("There is nothing to train on: every box of the train split is marked as "
                                   "a crowd or as difficult."));
    }
}

/// From round figures for the hardware, so that the same command always gives the same model on a machine.
/// A number of epochs says nothing of time, and counts as the default budget.
double multiplyAddsFor(const Budget& budget, const Device& device) {
    const double perCore = device.precision == Precision::BFloat16 ? 1e11 : 4e10;
    const double perSecond = device.isGpu() ? 1e13 : perCore * std::min(8, usableCores());
    return perSecond * 60 * (budget.unit == Budget::Unit::Minutes ? budget.amount : Budget().amount);
}

FamilyInfo familyOf(const TrainOptions& options) {
    return options.model.isEmpty() ? families().front() : familyNamed(options.model.toStdString());
}

StartingPoint chooseStart(const Project& project, const TrainOptions& options, const Device& device,
                          const FetchWeights& fetch) {
    if (const QString checkpoint = RunFiles(project.folder(), options.resume).last();
        options.resume && QFileInfo::exists(checkpoint)) {
        // The checkpoint holds all that is needed, so the first start may be gone by now.
        const ModelSpec spec = specOf(checkpoint);
        return {.name = options.pretrained, .model = spec};
    }
    const FamilyInfo family = familyOf(options);
    if (startsFromBuiltinWeights(options)) {
        return findStartingPoint(project, family, builtinWeights, fetch);
    }
    if (!options.pretrained.isEmpty()) {
        return findStartingPoint(project, family, options.pretrained, fetch);
    }
    // About a minute on two cores. With less, a ResNet-18 gets too few steps to pay off.
    constexpr double worthABackbone = 1e13;
    return family.prefersBackbone && multiplyAddsFor(*options.budget, device) >= worthABackbone
               ? resNetOrScratch(project, family, fetch)
               : StartingPoint();
}

/// A model to start from decides the settings that the options leave open.
ModelRequest requestFor(const TrainOptions& options, const StartingPoint& start) {
    ModelRequest request{.family = options.model.toStdString(),
                         .size = options.size,
                         .tiles = options.tiles,
                         .settings = options.settings,
                         .backbone = start.backbone(),
                         .fineTunes = options.fineTunes};
    if (request.family.empty()) {
        request.family = start.model ? start.model->family : families().front().name;
    }
    if (options.tiles.value_or(false) && !familyNamed(request.family).takesAnySize) {
        throw Failure(Planning::tr("%1 has a fixed grid, so it cannot work in tiles.")
                          .arg(QString::fromStdString(request.family)));
    }
    if (!start.model) {
        return request;
    }
    if (start.model->family != request.family) {
        throw Failure(Planning::tr("%1 cannot start from a %2 model.")
                          .arg(options.model, QString::fromStdString(start.model->family)));
    }
    for (const SettingInfo& setting : familyNamed(request.family).settings) {
        // Those that are whole numbers decide the network's shape.
        const double inherited = start.model->settings.at(setting.name);
        if (request.settings.try_emplace(setting.name, inherited).first->second != inherited &&
            setting.whole) {
            throw Failure(Planning::tr("\"%1\" must stay %2, as in the model to start from.")
                              .arg(QString::fromStdString(setting.name), QString::number(inherited)));
        }
    }
    return request;
}

ModelPlan planFromLabels(ModelRequest request, const LabelledSet& train, const TrainOptions& options,
                         const std::optional<ModelSpec>& earlier) {
    for (const ClassRecord& named : train.classes) {
        request.classNames.push_back(named.name.toStdString());
    }
    std::vector<LabelledImage> images;
    images.reserve(train.images.size());
    for (const DoneImage& image : train.images) {
        images.push_back({image.size, objectsOf(image)});
    }
    ModelPlan fresh = planModel(request, images);
    // The labels decide on tiles. The size and the anchors of one way of looking mean nothing in the other.
    const bool tiled = fresh.spec.isTiled();
    if (!earlier || earlier->isClassAgnostic() || earlier->isTiled() != tiled) {
        return fresh;
    }
    const int earlierSize = std::max(earlier->input.width, earlier->input.height);
    const bool grows = std::max(fresh.spec.input.width, fresh.spec.input.height) >= earlierSize;
    if (!options.inheritsSize && earlier->anchors.empty() && grows) {
        return fresh;
    }
    request.tiles = tiled;
    request.size = options.size.value_or(std::max(earlierSize, tiled ? fresh.spec.input.width : 0));
    const double scale = tiled ? 1 : static_cast<double>(*request.size) / earlierSize;
    for (const Anchor& anchor : earlier->anchors) {
        request.anchors.push_back({anchor.width * scale, anchor.height * scale});
    }
    return planModel(request, images);
}

void applyOverrides(const TrainOptions& options, ModelPlan& plan) {
    NmsOptions& nms = plan.spec.nms;
    nms.confidence = options.confidence.value_or(nms.confidence.overall);
    nms.iou = options.iou.value_or(nms.iou);
    nms.classBlind = options.classBlind;

    Recipe& recipe = plan.recipe;
    if (options.learningRate) {
        recipe.muonLearningRate *= *options.learningRate / recipe.learningRate;
        recipe.learningRate = *options.learningRate;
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

bool startsFromBuiltinWeights(const TrainOptions& options) {
    return options.pretrained.isEmpty() ? familyOf(options).hasBuiltinWeights
                                        : options.pretrained == builtinWeights;
}

TrainingPlan planTraining(const Project& project, TrainOptions options, const FetchWeights& fetch) {
    // Not in braces: GCC destroys a nested aggregate twice when a later initializer throws.
    TrainingPlan plan;
    plan.device = selectDevice(options.device.toStdString());
    plan.device.precision = options.precision.value_or(plan.device.precision);
    plan.revision = options.resume ? RunList(project).get(options.resume).revision : project.revision();
    options.budget = options.budget.value_or(Budget{});

    const LabelledSet all = loadLabelledSet(project, plan.revision);
    plan.train = all.ofSplit(Split::Train);
    requireLabels(all, plan.train);

    plan.start = chooseStart(project, options, plan.device, fetch);
    options.fineTunes |= plan.start.model && plan.start.model->isClassAgnostic();
    const LabelledSet val = all.ofSplit(Split::Val);
    plan.val =
        val.unseenBy(project, options.resume ? options.resume : plan.start.parent, plan.train.imageIds());
    plan.valLeftOut = val.imageCount() - plan.val.imageCount();
    ModelRequest request = requestFor(options, plan.start);
    request.multiplyAdds = multiplyAddsFor(*options.budget, plan.device);
    plan.model = planFromLabels(std::move(request), plan.train, options, plan.start.model);
    plan.model.pretrained = toPath(plan.start.file);
    plan.model.spec.levels = levelsOf(project).rule();
    if (plan.start.parent && plan.start.model) {
        const RunRecord parent = RunList(project).get(plan.start.parent);
        const ClassMapping mapping = ClassMapping::toModel(parent, all.classIds(), *plan.start.model);
        for (int index = 0; index < all.classCount(); ++index) {
            if (const int former = mapping.indices()[index]; former >= 0) {
                plan.model.formerNames[index] = plan.start.model->classNames[former];
            }
        }
    }
    if (plan.start.model && plan.start.file.isEmpty()) {
        plan.model.spec = *plan.start.model;
    }
    applyOverrides(options, plan.model);
    int& limit = plan.model.spec.nms.limit;
    limit = std::min(maxBoxCount, std::max(limit, defaultCap(all)));
    plan.model.recipe.batch = options.batch.value_or(
        batchFor(plan.model.recipe, plan.device,
                 plan.model.spec.isTiled() ? plan.train.boxCount() : plan.train.imageCount()));

    const ModelSpec& spec = plan.model.spec;
    options.project = project.folder();
    options.model = QString::fromStdString(spec.family);
    options.pretrained = plan.start.name;
    options.settings = spec.settings;
    options.size = std::max(spec.input.width, spec.input.height);
    options.tiles = spec.isTiled();
    options.batch = plan.model.recipe.batch;
    plan.options = std::move(options);
    return plan;
}

} // namespace boxwright
