#pragma once

#include "core/project/project.h"

#include <QDateTime>
#include <QJsonObject>
#include <QLockFile>

namespace boxwright {

struct RunRecord {
    RunId id;
    QDateTime created;
    RunKind kind = RunKind::Trained;
    /// The labels that it trains on or, if it does not train, those of the time when it was listed.
    Revision revision;
    /// The project's class for each of the model's, or no id for one that is left out.
    std::vector<ClassId> classes;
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
    /// Of a chain. It is only read, never stored.
    int roundCount = 0;
    /// Its `run.sqlite` cannot be read. RunList leaves this false, because finding out opens that file.
    bool damaged = false;

    [[nodiscard]] bool isImported() const { return kind == RunKind::Imported; }
    [[nodiscard]] bool isChain() const { return kind == RunKind::Chain; }
    /// Whether it learned from this project's labels.
    [[nodiscard]] bool trainedHere() const { return kind != RunKind::Imported && kind != RunKind::Added; }
    bool operator==(const RunRecord&) const = default;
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
    [[nodiscard]] QString onnx() const { return folder + "/model.onnx"; }

    /// The file to detect with: an added ONNX model, or else the best weights. It may not exist.
    [[nodiscard]] QString model() const;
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
    /// For a run whose record a restore has lost, in whole or in part, up to the time of its model.
    void markHistoryLost(RunId id, const QDateTime& until);

    /// The images that a run, or one that it started from, trained on, as they were then, and those that it
    /// may have. One may come twice.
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
