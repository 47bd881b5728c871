#include "core/project/run_list.h"

#include "core/base/error.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>
#include <set>

namespace boxwright {
namespace {

QString jsonText(const std::vector<ClassId>& classes) {
    QJsonArray ids;
    for (const ClassId id : classes) {
        ids.append(static_cast<qint64>(id.value));
    }
    return QString::fromUtf8(QJsonDocument(ids).toJson(QJsonDocument::Compact));
}

QString jsonText(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

RunFiles::RunFiles(const QString& projectFolder, RunId run)
    : folder(projectFolder + "/runs/" + QString::number(run.value)) {}

QString RunFiles::model() const {
    return QFileInfo::exists(onnx()) ? onnx() : best();
}

bool RunFiles::isLocked() const {
    QLockFile file(lock());
    return !file.tryLock() && file.error() == QLockFile::LockFailedError;
}

std::vector<RunId> runFoldersIn(const QString& projectFolder) {
    std::vector<RunId> ids;
    for (const QString& name : QDir(projectFolder + "/runs").entryList(QDir::Dirs)) {
        if (const RunId id{name.toLongLong()}; id.value > 0 && QString::number(id.value) == name) {
            ids.push_back(id);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<RunRecord> RunList::where(const QString& condition) const {
    Query query(project_.database(),
                "SELECT id, created, revision, parent, model, options, status, message, epochs, "
                "seconds, map, map50, kind, classes, (SELECT count(*) FROM round WHERE round.run = run.id) "
                "FROM run WHERE " +
                    condition + " ORDER BY id");
    std::vector<RunRecord> runs;
    for (query.run(); query.next();) {
        RunRecord& run = runs.emplace_back();
        QString options;
        QByteArray classes;
        query.read(run.id, run.created, run.revision, run.parent, run.model, options, run.status, run.message,
                   run.epochs, run.seconds, run.map, run.map50, run.kind, classes, run.roundCount);
        for (const auto& id : QJsonDocument::fromJson(classes).array()) {
            run.classes.push_back({id.toInteger()});
        }
        run.options = QJsonDocument::fromJson(options.toUtf8()).object();
        if (run.status == RunStatus::Running && !files(run.id).isLocked()) {
            run.status = RunStatus::Interrupted;
        }
    }
    return runs;
}

std::vector<RunRecord> RunList::all() const {
    return where("true");
}

RunRecord RunList::get(RunId id) const {
    const std::vector<RunRecord> found = where(QString("id = %1").arg(id.value));
    if (found.empty()) {
        throw Failure(tr("%1 has no run %2.")
                          .arg(QDir::toNativeSeparators(project_.folder()), QString::number(id.value)));
    }
    return found.front();
}

bool RunList::hasModel(RunId id) const {
    return id && QFileInfo::exists(files(id).model());
}

RunLock RunList::add(RunRecord& record, const std::function<void(const RunFiles&)>& fill) {
    Transaction transaction(project_.database());
    record.id = Query(project_.database(), "SELECT max(id) FROM run").run().scalar<RunId>();
    // A folder that no run owns is not ours to write in.
    do {
        ++record.id.value;
    } while (QFileInfo::exists(files(record.id).folder));
    record.created = QDateTime::currentDateTimeUtc();
    RunLock held = lock(record.id);
    if (fill) {
        fill(files(record.id));
    }
    insert(record);
    transaction.commit();
    return held;
}

void RunList::insert(const RunRecord& record) {
    Query(project_.database(), "INSERT INTO run VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(record.id, record.created.toString(Qt::ISODateWithMs), record.revision, record.parent,
             record.model, jsonText(record.options), record.status, record.message, record.epochs,
             record.seconds, record.map, record.map50, record.kind, jsonText(record.classes));
}

RunLock RunList::lock(RunId id) const {
    QDir().mkpath(files(id).folder);
    auto held = std::make_unique<QLockFile>(files(id).lock());
    // Whoever asks for the run's status holds the lock for a moment.
    if (!held->tryLock(std::chrono::seconds(1))) {
        if (held->error() == QLockFile::LockFailedError) {
            throw Failure(tr("Run %1 is already training.").arg(id.value));
        }
        throw Unwritable(files(id).folder);
    }
    return held;
}

void RunList::update(const RunRecord& record) {
    Query(project_.database(),
          "UPDATE run SET revision = ?, options = ?, status = ?, message = ?, epochs = ?, seconds = ?, "
          "map = ?, map50 = ?, classes = ? WHERE id = ?")
        .run(record.revision, jsonText(record.options), record.status, record.message, record.epochs,
             record.seconds, record.map, record.map50, jsonText(record.classes), record.id);
}

std::vector<Round> RunList::rounds(RunId id) const {
    Query query(project_.database(),
                "SELECT step, revision, images, map, map50, kept FROM round WHERE run = ? ORDER BY step");
    std::vector<Round> rounds;
    for (query.run(id); query.next();) {
        auto& [step, revision, images, map, map50, kept] = rounds.emplace_back();
        query.read(step, revision, images, map, map50, kept);
    }
    return rounds;
}

void RunList::addRound(const RunRecord& record, const Round& round) {
    Transaction transaction(project_.database());
    Query(project_.database(), "INSERT INTO round VALUES (?, ?, ?, ?, ?, ?, ?)")
        .run(record.id, round.step, round.revision, round.images, round.map, round.map50, round.kept);
    update(record);
    transaction.commit();
}

void RunList::markHistoryLost(RunId id, const QDateTime& until) {
    Query(project_.database(), "INSERT INTO lost_history SELECT ?, last_image, ? FROM project")
        .run(id, static_cast<std::int64_t>(until.toMSecsSinceEpoch()));
}

std::vector<ImageRecord> RunList::trainingImages(RunId id) const {
    std::set<Revision> revisions;
    std::set<ImageId> unvouched;
    while (id) {
        const RunRecord record = get(id);
        if (record.trainedHere()) {
            revisions.insert(record.revision);
        }
        for (const Round& round : rounds(id)) {
            revisions.insert(round.revision);
        }
        // A copy of a file has a new time, but keeps that of the camera.
        unvouched.insert_range(Query(project_.database(),
                                     "SELECT image FROM file, lost_history WHERE run = ? AND image > "
                                     "last_image AND (modified <= until OR taken <= until)")
                                   .run(id)
                                   .column<ImageId>());
        id = record.parent;
    }
    if (revisions.empty()) {
        return {};
    }
    std::vector<ImageRecord> images = project_.pastImages([&](Revision added, Revision removed) {
        const auto first = revisions.lower_bound(added);
        return first != revisions.end() && (!removed || *first < removed);
    });
    std::erase_if(images, std::not_fn(&ImageRecord::trains));
    if (!unvouched.empty()) {
        std::ranges::copy_if(project_.images(), std::back_inserter(images),
                             [&](const ImageRecord& image) { return unvouched.contains(image.id); });
    }
    return images;
}

RunId RunList::current() const {
    for (const RunId id : {pinned(), best()}) {
        if (hasModel(id)) {
            return id;
        }
    }
    for (const RunRecord& run : all() | std::views::reverse) {
        if (hasModel(run.id)) {
            return run.id;
        }
    }
    return {};
}

RunId RunList::best() const {
    return Query(project_.database(), "SELECT best_run FROM project").run().scalar<RunId>();
}

void RunList::setBest(RunId id) {
    Query(project_.database(), "UPDATE project SET best_run = ?").run(id);
}

RunId RunList::pinned() const {
    return Query(project_.database(), "SELECT pinned_run FROM project").run().scalar<RunId>();
}

void RunList::pin(RunId id) {
    Query(project_.database(), "UPDATE project SET pinned_run = ?").run(id);
}

} // namespace boxwright
