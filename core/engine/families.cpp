#include "core/base/error.h"
#include "core/engine/anchor_free/family.h"
#include "core/engine/family.h"
#include "core/engine/label_statistics.h"
#include "core/engine/tile_plan.h"
#include "core/engine/yolov1/family.h"
#include "core/engine/yolov2/family.h"

#include <cmath>
#include <limits>
#include <sstream>

namespace boxwright {
namespace {

const std::vector<Family>& registry() {
    static const std::vector<Family> all{anchor_free::nanoFamily(), anchor_free::smallFamily(),
                                         yolov1::fastFamily(), yolov1::paperFamily(), yolov2::family()};
    return all;
}

const Family& find(const std::string& name) {
    std::string known;
    for (const Family& family : registry()) {
        if (family.info.name == name) {
            return family;
        }
        known += (known.empty() ? "" : ", ") + family.info.name;
    }
    throw Error(ErrorCode::UnknownModel, {name, known});
}

void checkRange(const SettingInfo& setting, double value) {
    if (value >= setting.min && value <= setting.max && (!setting.whole || value == std::floor(value))) {
        return;
    }
    const auto text = [](double number) { return (std::ostringstream() << number).str(); };
    throw Error(ErrorCode::SettingRange, {setting.name, text(setting.min), text(setting.max)});
}

void checkSize(int size) {
    checkRange({.name = "size", .min = minInputSize, .max = maxInputSize}, size);
}

/// The family plans for the tiles as if they were the images, whose objects keep their sizes.
void planInTiles(const Family& family, ModelPlan& plan, ModelRequest request,
                 std::span<const LabelledImage> images) {
    const int side = roundToMultiple(request.size ? *request.size : tileSideFor(images), inputStep);
    request.size = side;
    std::vector<LabelledImage> tiles(images.begin(), images.end());
    for (LabelledImage& tile : tiles) {
        tile.size = {side, side};
    }
    family.plan(plan, request, tiles);
    plan.spec.fullInput = inputShapeFor(images, typicalLongerSide(images), inputStep);
    plan.spec.nms.limit = maxBoxCount;
}

} // namespace

std::vector<FamilyInfo> families() {
    std::vector<FamilyInfo> infos;
    std::ranges::transform(registry(), std::back_inserter(infos), &Family::info);
    return infos;
}

FamilyInfo familyNamed(const std::string& name) {
    return find(name).info;
}

ModelPlan planModel(const ModelRequest& request, std::span<const LabelledImage> images) {
    const Family& family = find(request.family);
    if (request.size) {
        checkSize(*request.size);
    }
    if (request.backbone != BackboneKind::Own && !family.info.takesBackbone) {
        throw Error(ErrorCode::NoBackbone, {request.family});
    }
    for (const auto& [name, value] : request.settings) {
        const auto setting = std::ranges::find(family.info.settings, name, &SettingInfo::name);
        if (setting == family.info.settings.end()) {
            throw Error(ErrorCode::UnknownSetting, {name, request.family});
        }
        checkRange(*setting, value);
    }

    ModelPlan plan{.spec = {.family = request.family,
                            .classNames = request.classNames,
                            .settings = request.settings,
                            .backbone = request.backbone,
                            .anchors = request.anchors}};
    for (const SettingInfo& setting : family.info.settings) {
        if (setting.fallback) {
            plan.spec.settings.try_emplace(setting.name, *setting.fallback);
        }
    }
    if (family.info.takesAnySize && (request.tiles ? *request.tiles : callsForTiles(images, request.size))) {
        planInTiles(family, plan, request, images);
    } else {
        family.plan(plan, request, images);
    }
    return plan;
}

void validate(const ModelSpec& spec) {
    checkSize(spec.input.width);
    checkSize(spec.input.height);
    checkRange({.name = "limit", .min = 1, .max = maxBoxCount}, spec.nms.limit);
    if (spec.fullInput) {
        const double max = find(spec.family).info.takesAnySize ? 1e7 : 0;
        for (const int side : {spec.fullInput->width, spec.fullInput->height}) {
            checkRange({.name = "full_input", .min = 1, .max = max}, static_cast<double>(side) / inputStep);
        }
    }
    if (const auto* levels = std::get_if<Levels>(&spec.levels)) {
        checkRange({.name = "levels",
                    .min = std::numeric_limits<double>::min(),
                    .max = std::numeric_limits<double>::max(),
                    .whole = false},
                   levels->white - levels->black);
    }
    const double anchors = spec.settings.contains("anchors") ? spec.settings.at("anchors") : 0;
    checkRange({.name = "anchors", .min = anchors, .max = anchors}, static_cast<double>(spec.anchors.size()));
    checkRange({.name = "classes", .min = 1, .max = 100'000}, spec.classCount());
    for (const auto& [classIndex, confidence] : spec.nms.confidence.byClass) {
        checkRange({.name = "class_confidences", .max = spec.classCount() - 1.0}, classIndex);
    }
    for (const SettingInfo& setting : find(spec.family).info.settings) {
        const auto value = spec.settings.find(setting.name);
        checkRange(setting,
                   value == spec.settings.end() ? std::numeric_limits<double>::quiet_NaN() : value->second);
    }
}

std::shared_ptr<Model> buildModel(const ModelSpec& spec) {
    validate(spec);
    return find(spec.family).build(spec);
}

} // namespace boxwright
