#include "core/jobs/train/starting_point.h"

#include "core/engine/trainer.h"
#include "core/hub/hub.h"
#include "core/inference/open_model.h"
#include "core/jobs/model_origin.h"
#include "core/jobs/run_models.h"

#include <QDir>

namespace boxwright {
namespace {

struct Start {
    Q_DECLARE_TR_FUNCTIONS(Start)
};

/// They lie at the same place beside the program in a build folder and when installed.
QString builtinWeightsOf(const FamilyInfo& family) {
    if (!family.hasBuiltinWeights) {
        throw Error(ErrorCode::NoBuiltinWeights, {family.name});
    }
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/boxwright/weights/" +
                           QString::fromStdString(family.name) + ".safetensors");
}

} // namespace

BackboneKind StartingPoint::backbone() const {
    return model ? model->backbone : name == fromScratch ? BackboneKind::Own : BackboneKind::ResNet18;
}

QString weightsIfCached(const QString& modelId) {
    // Offline, fetching only looks in the cache, and says why when it finds nothing.
    return hub::isOffline() ? hub::fetchWeights(modelId, {}, {}) : hub::cachedWeights(modelId);
}

StartingPoint findStartingPoint(const Project& project, const FamilyInfo& family, const QString& name,
                                const FetchWeights& fetch) {
    StartingPoint start;
    if (name == fromScratch) {
        return start;
    }
    start.name = name;
    if (name == builtinWeights) {
        start.file = builtinWeightsOf(family);
    } else if (name == "resnet18") {
        start.name = resNetId;
        start.file = fetch(resNetId);
    } else if (const RunId run{name.toLongLong()}; run.value > 0) {
        start.parent = runWithModel(project, run).id;
        start.file = RunList(project).files(run).model();
    } else if (hub::isModelId(name) && !name.endsWith(".safetensors") && !QFileInfo(name).isFile()) {
        start.file = fetch(name);
    } else {
        start.name = start.file = QFileInfo(name).absoluteFilePath();
        // A run's own file, named by its path, still brings the images that it has seen.
        const RunId owner{QFileInfo(name).dir().dirName().toLongLong()};
        if (owner.value > 0 && QFileInfo(name).dir() == QDir(RunList(project).files(owner).folder)) {
            start.parent = RunList(project).get(owner).id;
        }
    }
    if (isOnnxName(toPath(start.file))) {
        throw Failure(Start::tr("Training cannot start from %1, because an ONNX model can only detect.")
                          .arg(QDir::toNativeSeparators(start.file)));
    }
    if (!start.file.isEmpty()) {
        start.model = inspectPretrained(toPath(start.file));
    }
    // So does an export of one.
    if (start.model && !start.parent && !start.model->isClassAgnostic()) {
        start.parent = originById(project, start.file);
    }
    return start;
}

StartingPoint resNetOrScratch(const Project& project, const FamilyInfo& family, const FetchWeights& fetch) {
    const JobResult<StartingPoint> found =
        runJob([&] { return findStartingPoint(project, family, resNetId, fetch); });
    if (found.status == JobStatus::Cancelled) {
        throw Cancelled();
    }
    return found.value.value_or(StartingPoint{.fallbackReason = found.error});
}

QString shortName(const StartingPoint& start) {
    if (start.parent && !QDir::isAbsolutePath(start.name)) {
        return Start::tr("Run %1").arg(start.parent.value);
    }
    if (start.name == fromScratch) {
        return Start::tr("Scratch");
    }
    if (start.name == builtinWeights) {
        return Start::tr("Built-in weights");
    }
    if (start.name == resNetId) {
        return Start::tr("ResNet-18, ImageNet");
    }
    return QDir::isAbsolutePath(start.name) ? QFileInfo(start.name).fileName() : start.name;
}

} // namespace boxwright
