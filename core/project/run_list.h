#pragma once

#include "core/project/project.h"

#include <QDateTime>
#include <QJsonObject>
#include <QLockFile>

namespace boxwright {

struct RunRecord {
    RunId id;
    QDateTime created;
    /// The labels and classes that it trains on. The model's class indices count in those classes.
    Revision revision;
    /// The run whose weights it started from.
    RunId parent;
    QString model;
    QJsonObject options;
    RunStatus status = RunStatus::Running;
    /// Where it trains or, once failed, why.
    QString message;
    double epochs = 0;
    double seconds = 0;
    /// Of its best weights, on the validation labels of its revision.
    std::optional<double> map;
    std::optional<double> map50;
    /// Its `run.sqlite` cannot be read. RunList leaves this false, because finding out opens that file.
    bool damaged = false;

    /// It has predictions from another detector, and no model.
    [[nodiscard]] bool isImported() const { return status == RunStatus::Imported; }
    /// It follows the labelling in rounds, and its revision is that of the latest.
    [[nodiscard]] bool isChain() const { return options.contains(chainKey); }
    /// A restore found its model, but no record of how that was trained.
    [[nodiscard]] bool isRecovered() const { return options.contains(recoveredKey); }
    bool operator==(const RunRecord&) const = default;

    /// The option that marks a chain.
    static constexpr QLatin1StringView chainKey{"rounds"};
    static constexpr QLatin1StringView recoveredKey{"recovered"};
};

/// One link of a chain.
struct Round {
    /// How many steps the run had made by its end.
    std::int64_t step = 0;
    Revision revision;
    /// The done images of the train split.
    int images = 0;
    /// Of the run's model after this round.
    std::optional<double> map;
    std::optional<double> map50;
    /// Whether its weights became the run's model.
    bool kept = false;
};

/// Where a run keeps its files.
struct RunFiles {
    QString folder;

    RunFiles(const QString& projectFolder, RunId run);

    [[nodiscard]] QString database() const { return folder + "/run.sqlite"; }
    [[nodiscard]] QString best() const { return folder + "/best.safetensors"; }
    [[nodiscard]] QString last() const { return folder + "/last.safetensors"; }
    [[nodiscard]] QString lock() const { return folder + "/run.lock"; }
    /// Tells one version of the best weights from the next.
    [[nodiscard]] std::int64_t modelTime() const;
    /// Whether any process holds its lock.
    [[nodiscard]] bool isLocked() const;
};

/// The runs that have a folder, listed or not, in order.
std::vector<RunId> runFoldersIn(const QString& projectFolder);

/// Held for as long as a run trains.
using RunLock = std::unique_ptr<QLockFile>;

/// A project's runs. Writing here needs no EditLock.
class RunList {
    Q_DECLARE_TR_FUNCTIONS(RunList)

public:
    explicit RunList(const Project& project) : project_(project) {}

    [[nodiscard]] std::vector<RunRecord> all() const;
    /// Throws a Failure when there is no such run.
    [[nodiscard]] RunRecord get(RunId id) const;
    [[nodiscard]] RunFiles files(RunId id) const { return {project_.folder(), id}; }
    [[nodiscard]] bool hasModel(RunId id) const;

    /// Gives the record its id and time, and makes the run's folder. If `fill` throws, there is no run.
    [[nodiscard]] RunLock add(RunRecord& record, const std::function<void(const RunFiles&)>& fill = {});
    /// Throws a Failure when the run is already training.
    [[nodiscard]] RunLock lock(RunId id) const;
    void update(const RunRecord& record);
    /// Lists a run whose folder exists, under the record's own id and time.
    void insert(const RunRecord& record);

    [[nodiscard]] std::vector<Round> rounds(RunId id) const;
    /// Also updates the record, in the same transaction.
    void addRound(const RunRecord& record, const Round& round);
    /// The images that a run, or one that it started from, trained on, as they were then. One may come twice.
    [[nodiscard]] std::vector<ImageRecord> trainingImages(RunId id) const;

    /// The project's current model: the pinned run, else the best, else the latest with weights, else none.
    [[nodiscard]] RunId current() const;
    [[nodiscard]] RunId best() const;
    void setBest(RunId id);
    [[nodiscard]] RunId pinned() const;
    /// No id unpins.
    void pin(RunId id);

private:
    [[nodiscard]] std::vector<RunRecord> where(const QString& condition) const;

    const Project& project_;
};

} // namespace boxwright
