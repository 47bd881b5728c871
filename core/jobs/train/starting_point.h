#pragma once

#include "core/engine/families.h"
#include "core/hub/download_progress.h"
#include "core/jobs/job.h"
#include "core/jobs/train/train_options.h"
#include "core/project/project.h"

#include <functional>

namespace boxwright {

inline constexpr QLatin1StringView builtinWeights("builtin");
inline constexpr QLatin1StringView resNetId("timm/resnet18.a1_in1k");
inline constexpr QLatin1StringView fromScratch("none");

/// The weights that a run begins with.
struct StartingPoint {
    /// As a run records it: "builtin", "none", a hub id, an absolute path or a run's number.
    QString name = fromScratch;
    /// Empty from scratch, and while a download is still to come.
    QString file;
    /// Present when it is a Boxwright model, as against a backbone.
    std::optional<ModelSpec> model;
    RunId parent;
    /// Why the default ResNet-18 could not be had.
    QString fallbackReason;

    [[nodiscard]] BackboneKind backbone() const;
};

/// Gives the file of a hub id, or an empty string for one that it leaves to be downloaded later.
using FetchWeights = std::function<QString(const QString& modelId)>;

/// For a preview: it downloads nothing.
QString weightsIfCached(const QString& modelId);

/// Takes what `--pretrained` takes. Throws when it cannot be had.
StartingPoint findStartingPoint(const Project& project, const FamilyInfo& family, const QString& name,
                                const FetchWeights& fetch);

/// The ResNet-18 or, with an excuse, nothing.
StartingPoint resNetOrScratch(const Project& project, const FamilyInfo& family, const FetchWeights& fetch);

/// Such as "Scratch", "Run 3" or a file's name. It needs only the name or the parent.
QString shortName(const StartingPoint& start);

/// Passes a download's progress on to a job's.
inline hub::OnProgress forHub(OnProgress onProgress) {
    return [onProgress = std::move(onProgress)](const QString& stage, int done, int total) {
        onProgress({stage, done, total});
    };
}

} // namespace boxwright
