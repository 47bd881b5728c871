#pragma once

#include "core/jobs/import/import_job.h"
#include "core/jobs/train/train_job.h"
#include "core/metrics/matching.h"
#include "core/project/changeset.h"
#include "tests/support/files.h"

namespace boxwright::test {

inline void ignoreProgress(const Progress& /*progress*/) {}

/// Makes the project if it is missing.
ImportReport importPath(const QString& project, ImportOptions options, const std::stop_token& stop = {});
/// As one changeset.
Revision editProject(const QString& project, const std::function<void(Changeset&)>& change);

/// A sample project of a few scenes, in a temporary folder. Of the 12 by default, 9 train, 2 validate and 1
/// tests.
class SceneProject {
public:
    explicit SceneProject(int images = 12);

    [[nodiscard]] QString folder() const { return scratch.path("project"); }
    [[nodiscard]] Project open() const { return Project::open(folder()); }
    void edit(const std::function<void(Changeset&)>& change) const { editProject(folder(), change); }
    /// For a small network that takes a moment an epoch.
    [[nodiscard]] TrainOptions quickOptions(double epochs) const;
    /// A run that predicts a split's labels with a score of 0.9, but for what `alter` does to them.
    RunId importPredictions(Split split,
                            const std::function<void(std::vector<ScoredImage>&)>& alter = {}) const;

    Scratch scratch;
};

} // namespace boxwright::test
