#include "core/project/backups.h"

#include "core/base/error.h"
#include "core/project/rewind.h"
#include "core/project/run_store.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace boxwright {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

constexpr QStringView timeFormat(u"yyyy-MM-dd'T'HH-mm-ss.zzz'Z'");
constexpr QLatin1StringView rotatingEnd(".sqlite");
constexpr QLatin1StringView keptEnd(".kept.sqlite");

QDir backupsBeside(const QString& databaseFile) {
    return {QFileInfo(databaseFile).path() + "/backups"};
}

QString newPathBeside(const QString& databaseFile, const QDateTime& time, const QString& end) {
    const QDir folder = backupsBeside(databaseFile);
    folder.mkpath(".");
    return folder.filePath(time.toUTC().toString(timeFormat) + end);
}

void move(const QString& from, const QString& to) {
    if (QFile file(from); !file.rename(to)) {
        throw Failure(
            Backups::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(to), file.errorString()));
    }
}

void removeWithCompanions(const QString& database) {
    for (const char* end : {"", "-journal", "-wal", "-shm"}) {
        QFile::remove(database + end);
    }
}

/// A sound copy of the database in a file that goes with this object, unless it has been moved. Its lock
/// tells it from the copy of a process that was killed.
class Copy {
public:
    Copy(const Database& database, const QString& beside)
        : path_(beside + ".partial-" + QUuid::createUuid().toString(QUuid::Id128)), lock_(path_ + ".lock") {
        if (!lock_.tryLock()) {
            throw Unwritable(QFileInfo(path_).path());
        }
        try {
            // Copying the file itself would miss the commits that are still in its log.
            Query(database, "VACUUM INTO ?").run(path_);
        } catch (const Failure&) {
            removeWithCompanions(path_);
            throw;
        }
    }
    ~Copy() { removeWithCompanions(path_); }
    Q_DISABLE_COPY_MOVE(Copy)

    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
    QLockFile lock_;
};

void sweepAbandonedCopies(const QString& databaseFile) {
    static const QRegularExpression copyName(R"(^.*\.sqlite\.partial-[0-9a-f]{32})");
    for (const QDir& folder : {QFileInfo(databaseFile).dir(), backupsBeside(databaseFile)}) {
        for (const QString& name : folder.entryList(QDir::Files)) {
            if (const QRegularExpressionMatch match = copyName.match(name); match.hasMatch()) {
                const QString path = folder.filePath(match.captured());
                // The removal fails while a process holds the lock and, unlike locking, works on a full disk.
                if (QLockFile lock(path + ".lock");
                    !QFile::exists(lock.fileName()) || lock.removeStaleLockFile()) {
                    removeWithCompanions(path);
                }
            }
        }
    }
}

void copyTo(const Database& database, const QString& path) {
    move(Copy(database, path).path(), path);
}

QString stateOf(const Database& database) {
    return Query(database, "SELECT concat_ws(' ', (SELECT max(revision) FROM changeset), "
                           "(SELECT group_concat(status || ':' || iif(status = ?, 0, epochs)) FROM run), "
                           "(SELECT count(*) FROM round))")
        .run(RunStatus::Running)
        .scalar<QString>();
}

bool hasState(const Backup& backup, const QString& state) {
    try {
        return stateOf(Database(backup.file, Database::Access::ReadOnly)) == state;
    } catch (const Failure&) {
        return false;
    }
}

void rotate(const QString& projectFolder) {
    constexpr int newest = 5;
    constexpr int days = 7;
    QSet<QDate> daysSeen;
    for (int rank = 0; const Backup& backup : listBackups(projectFolder)) {
        if (backup.isKept) {
            continue;
        }
        const qsizetype before = daysSeen.size();
        daysSeen.insert(backup.time.toLocalTime().date());
        if (++rank > newest && (daysSeen.size() == before || daysSeen.size() > days)) {
            QFile::remove(backup.file);
        }
    }
}

/// False when it is damaged or gone.
bool keepIfSound(const QString& projectFolder) {
    if (!Project::exists(projectFolder)) {
        return false;
    }
    try {
        keepBackupOf(Project::open(projectFolder).database());
        return true;
    } catch (const Damaged&) {
        return false;
    }
}

std::unique_ptr<Copy> upToDateCopy(const Backup& backup, const QString& beside) {
    auto copy = std::make_unique<Copy>(Database(backup.file, Database::Access::ReadOnly), beside);
    migrateCopy(copy->path(), Project::schema());
    return copy;
}

/// The newest backup that goes on from the chosen one, rewound to it; or else the chosen one as it is.
std::unique_ptr<Copy> withLaterRuns(std::unique_ptr<Copy> chosen, const Backup& backup,
                                    const QString& projectFolder) {
    for (const Backup& newer : listBackups(projectFolder)) {
        try {
            if (newer.time > backup.time) {
                std::unique_ptr<Copy> copy = upToDateCopy(newer, Project::databaseIn(projectFolder));
                if (rewind(Database(copy->path(), Database::Access::ReadWrite), chosen->path())) {
                    return copy;
                }
            }
        } catch (const Unwritable&) {
            throw;
        } catch (const Failure&) {
            // An older one may be sound.
            continue;
        }
    }
    return chosen;
}

/// Runs keep their predictions by image id and revision, and the restored project may give some of those out
/// a second time.
void forgetWhatModelsSaw(const QString& projectFolder) {
    for (const RunId id : runFoldersIn(projectFolder)) {
        try {
            if (const RunFiles files(projectFolder, id);
                QFileInfo::exists(files.model()) && QFileInfo::exists(files.database())) {
                RunStore::open(files).clearCache();
            }
        } catch (const Damaged&) {
            // Nothing will be read from it.
            continue;
        }
    }
}

} // namespace

std::vector<Backup> listBackups(const QString& projectFolder) {
    const QDir folder = backupsBeside(Project::databaseIn(projectFolder));
    std::vector<Backup> backups;
    for (const QString& name :
         folder.entryList({'*' + rotatingEnd}, QDir::Files, QDir::Name | QDir::Reversed)) {
        // The "Z" is read as a zone, so that no hour is lost to daylight saving.
        const QDateTime time =
            QDateTime::fromString(name.section('Z', 0, 0) + 'Z', u"yyyy-MM-dd'T'HH-mm-ss.zzzt");
        if (time.isValid()) {
            backups.push_back({folder.filePath(name), time, name.endsWith(keptEnd)});
        }
    }
    return backups;
}

BackupContents contentsOf(const Backup& backup) {
    const Database database(backup.file, Database::Access::ReadOnly);
    const auto count = [&](const QString& rows) {
        return Query(database, "SELECT count(*) FROM " + rows).run().scalar<int>();
    };
    return {count("image WHERE removed IS NULL"), count("label WHERE removed IS NULL"), count("run")};
}

void backUp(const Project& project, const QDateTime& now) {
    sweepAbandonedCopies(project.database().file());
    const std::vector<Backup> backups = listBackups(project.folder());
    if (!project.revision() || (!backups.empty() && hasState(backups.front(), stateOf(project.database())))) {
        return;
    }
    copyTo(project.database(), newPathBeside(project.database().file(), now, rotatingEnd));
    rotate(project.folder());
}

void keepBackupOf(const Database& database) {
    sweepAbandonedCopies(database.file());
    copyTo(database, newPathBeside(database.file(), QDateTime::currentDateTimeUtc(), keptEnd));
}

void restore(const EditLock& lock, const Backup& backup) {
    const QString& folder = lock.projectFolder();
    const QString file = Project::databaseIn(folder);
    sweepAbandonedCopies(file);
    std::unique_ptr<Copy> restored = upToDateCopy(backup, file);
    const bool wasSound = keepIfSound(folder);
    // SQLite removes the log when the last connection closes. Without a log, only runs can be noticed.
    if ((wasSound && QFileInfo::exists(file + "-wal")) ||
        std::ranges::any_of(runFoldersIn(folder),
                            [&](RunId id) { return RunFiles(folder, id).isLocked(); })) {
        throw Failure(Backups::tr("%1 is open in another Boxwright, perhaps for training. Close that first.")
                          .arg(QDir::toNativeSeparators(folder)));
    }
    restored = withLaterRuns(std::move(restored), backup, folder);
    chooseJournalMode(Database(restored->path(), Database::Access::ReadWrite));
    const QString aside = newPathBeside(file, QDateTime::currentDateTimeUtc(), ".replaced");
    for (const char* end : {"", "-journal", "-wal", "-shm"}) {
        if (QFileInfo::exists(file + end)) {
            move(file + end, aside + end);
        }
    }
    move(restored->path(), file);
    if (wasSound) {
        QFile::remove(aside);
    }
    forgetWhatModelsSaw(folder);
}

} // namespace boxwright
