#include "core/jobs/import/project_merge.h"

#include "core/formats/common/file_search.h"
#include "core/jobs/data/survey_job.h"
#include "core/jobs/data/upgrade_job.h"
#include "core/project/history.h"
#include "core/project/splitting.h"

#include <QFileInfo>

#include <ranges>
#include <set>

namespace boxwright {
namespace {

/// An image's state and labels in a form that two projects can compare, with classes as our ids.
struct Work {
    using Mark = std::tuple<ClassId, double, double, double, double, bool, bool>;

    ImageState state = ImageState::Unlabelled;
    std::vector<Mark> marks;

    static Mark markOf(const Label& label) {
        return {label.classId,    label.box.left, label.box.top,  label.box.right,
                label.box.bottom, label.crowd,    label.difficult};
    }
    bool operator==(const Work&) const = default;
};

using ClassOf = std::function<ClassId(ClassId)>;

Work workOf(ImageState state, const std::vector<Label>& labels, const ClassOf& classOf) {
    Work work{state};
    for (Label label : labels) {
        label.classId = classOf(label.classId);
        work.marks.push_back(Work::markOf(label));
    }
    std::ranges::sort(work.marks);
    return work;
}

/// Oldest first.
using History = std::vector<Work>;

History historyOf(const Project& project, ImageId image, const ClassOf& classOf) {
    History history;
    forEachVersion(project, image, [&](const ImageVersion& version) {
        if (Work work = workOf(version.state, version.labels, classOf);
            history.empty() || history.back() != work) {
            history.push_back(std::move(work));
        }
    });
    return history;
}

/// Whether `later` went on from where `earlier` ends. If it went on to a state that `earlier` has had too,
/// then `earlier` may be the one that moved, by taking something back.
bool goesOnFrom(const History& later, const History& earlier) {
    if (std::ranges::mismatch(earlier, later).in1 == earlier.end()) {
        return true;
    }
    const auto shared = std::ranges::find_last(later, earlier.back());
    return !shared.empty() && std::ranges::none_of(shared.next(), [&](const Work& work) {
        return std::ranges::contains(earlier, work);
    });
}

class Merger {
    Q_DECLARE_TR_FUNCTIONS(Merger)

public:
    Merger(const OtherProject& other, Changeset& changes, ImportReport& report)
        : other_(other), ours_(changes.project()), changes_(changes), report_(report) {
        matchClasses();
        FileRecords files = readFiles(ours_);
        for (const ImageRecord& image : ours_.images()) {
            if (files[image.id].wasRead()) {
                byContent_[files[image.id].labelledHash].push_back(image);
            } else {
                unreadByPath_[identity_.of(image.path)] = image;
            }
            byPath_[identity_.of(image.path)] = image.id;
        }
        for (const ImageRecord& image : other.images) {
            theirNames_.emplace(other.files.at(image.id).labelledHash, image.name().toString());
        }
    }

    void take(const ImageRecord& theirs) {
        const FileRecord& file = other_.files.at(theirs.id);
        if (const std::optional<ImageRecord> ours = counterpartOf(theirs, file)) {
            reconcile(*ours, theirs);
        } else if (const ImageId namesake = byPath_.value(identity_.of(theirs.path))) {
            conflict(
                namesake, theirs.path,
                tr("The two projects labelled different contents of this file. This one keeps its labels."));
        } else {
            add(theirs, file);
        }
    }

    /// Once all images are in, since only then are their groups known.
    void giveSplits(std::optional<Split> forced) {
        if (splitsThere_.empty()) {
            return;
        }
        const Catalogue catalogue = Catalogue::read(ours_);
        const Splits splits(catalogue);
        for (const auto& [id, there] : splitsThere_) {
            const std::optional<Split> ofGroup = splits.of(catalogue.positionOf(id).value());
            if (const std::optional<Split> split = forced ? forced : ofGroup ? ofGroup : there) {
                changes_.setSplit(id, *split);
            }
        }
    }

private:
    void matchClasses() {
        const std::vector<ClassRecord> known = ours_.classes();
        std::map<QString, ClassId> byOrigin;
        for (const auto& [id, origin] : ours_.classOrigins()) {
            byOrigin[origin] = ourMerges_.of(id);
        }
        std::map<ClassId, QString> origins = other_.project.classOrigins();
        for (const ClassRecord& record : other_.project.classes()) {
            auto same = std::ranges::find(known, byOrigin[origins[record.id]], &ClassRecord::id);
            same = same != known.end() ? same : std::ranges::find(known, record.name, &ClassRecord::name);
            classes_[record.id] = same != known.end() ? same->id : changes_.addClass(record);
        }
    }

    /// Of several copies, each is given out once, and to its namesake if it has one.
    std::optional<ImageRecord> counterpartOf(const ImageRecord& theirs, const FileRecord& file) {
        if (auto node = unreadByPath_.extract(identity_.of(theirs.path))) {
            return node.mapped();
        }
        std::vector<ImageRecord>& copies = byContent_[file.labelledHash];
        auto chosen = std::ranges::find(copies, theirs.name(), &ImageRecord::name);
        if (chosen == copies.end()) {
            chosen = std::ranges::find_if(copies, [&](const ImageRecord& copy) {
                return !theirNames_.contains({file.labelledHash, copy.name().toString()});
            });
        }
        if (chosen == copies.end()) {
            return std::nullopt;
        }
        ImageRecord ours = std::move(*chosen);
        copies.erase(chosen);
        return ours;
    }

    void add(ImageRecord theirs, const FileRecord& file) {
        QString root = theirs.folder().toString();
        for (const auto& [id, folder] : theirRoots_) {
            root = theirs.path.startsWith(folder + '/') ? folder : root;
        }
        const std::optional<Split> split = std::exchange(theirs.split, {});
        const ImageId id = changes_.addImage(theirs, root);
        splitsThere_[id] = split;
        writeFiles(ours_, {{id, file}});
        copyLabels(theirs, id);
        ++report_.images;
        if (!QFileInfo::exists(theirs.path)) {
            report_.problems.push_back(
                {.file = theirs.path,
                 .message =
                     tr("The file is not here. Its labels were added: relink its folder to use them.")});
        }
    }

    void reconcile(const ImageRecord& ours, const ImageRecord& theirs) {
        const ClassOf ourClass = [this](ClassId id) { return ourMerges_.of(id); };
        const ClassOf theirClass = [this](ClassId id) { return classes_[theirMerges_.of(id)]; };
        const Work own = workOf(ours.state, ours_.labelsOf(ours.id), ourClass);
        const Work offered = workOf(theirs.state, other_.project.labelsOf(theirs.id), theirClass);
        if (own == offered || offered == Work()) {
            ++report_.known;
            return;
        }
        const History ourHistory = historyOf(ours_, ours.id, ourClass);
        const History theirHistory = historyOf(other_.project, theirs.id, theirClass);
        const bool followsOurs = goesOnFrom(theirHistory, ourHistory);
        const bool precedesOurs = goesOnFrom(ourHistory, theirHistory);
        const bool onlyFinishes = own.marks == offered.marks && offered.state > own.state;
        if (own == Work() || ((followsOurs || onlyFinishes) && !precedesOurs)) {
            copyLabels(theirs, ours.id);
            changes_.setState(ours.id, theirs.state);
            if (!ours.split) {
                splitsThere_[ours.id] = theirs.split;
            }
            ++(own == Work() ? report_.images : report_.updated);
        } else if (own.marks == offered.marks || (precedesOurs && !followsOurs)) {
            ++report_.known;
        } else {
            conflict(
                ours.id, ours.path,
                tr("Both projects changed this image. It keeps its %Ln box(es); the other has %L1, by %2.",
                   nullptr, static_cast<int>(own.marks.size()))
                    .arg(offered.marks.size())
                    .arg(lastAuthorOf(theirs.id)));
        }
    }

    /// Labels that both have stay as they are.
    void copyLabels(const ImageRecord& theirs, ImageId image) {
        std::multimap<Work::Mark, Label> unmatched;
        for (const Label& label : ours_.labelsOf(image)) {
            unmatched.emplace(Work::markOf(label), label);
        }
        const std::map<LabelId, QString> authors = other_.project.authorsOf(theirs.id);
        for (Label label : other_.project.labelsOf(theirs.id)) {
            label.image = image;
            label.classId = classes_.at(label.classId);
            if (!unmatched.extract(Work::markOf(label))) {
                changes_.addLabel(label, authors.at(label.id));
                ++report_.boxes;
            }
        }
        for (const auto& [mark, label] : unmatched) {
            changes_.removeLabel(label);
        }
    }

    [[nodiscard]] QString lastAuthorOf(ImageId theirs) const {
        QString author;
        forEachVersion(other_.project, theirs, [&](const ImageVersion& version) { author = version.author; });
        return author.isEmpty() ? tr("an unnamed user") : author;
    }

    void conflict(ImageId image, const QString& path, const QString& message) {
        report_.conflicts[image] = path;
        report_.problems.push_back({.file = path, .message = message});
    }

    const OtherProject& other_;
    const Project& ours_;
    Changeset& changes_;
    ImportReport& report_;
    const ClassMerges ourMerges_ = ours_.classMerges();
    const ClassMerges theirMerges_ = other_.project.classMerges();
    const std::map<std::int64_t, QString> theirRoots_ = other_.project.roots();
    std::set<std::pair<ContentHash, QString>> theirNames_;
    FileIdentities identity_;
    /// Ours by theirs.
    std::map<ClassId, ClassId> classes_;
    /// Of the images that came in or were labelled, and have none here.
    std::map<ImageId, std::optional<Split>> splitsThere_;
    std::map<ContentHash, std::vector<ImageRecord>> byContent_;
    std::map<QString, ImageRecord> unreadByPath_;
    QHash<QString, ImageId> byPath_;
};

} // namespace

OtherProject OtherProject::read(const QString& path, const std::stop_token& stop,
                                const OnProgress& onProgress) {
    OtherProject other{Project::openToRead(path)};
    finishUpgrade(other.project);
    other.images = other.project.images();
    other.files = readFiles(other.project);
    std::vector<ImageId> unread;
    QStringList paths;
    for (const ImageRecord& image : other.images) {
        if (!other.files[image.id].wasRead()) {
            unread.push_back(image.id);
            paths << image.path;
        }
    }
    for (const auto& [id, print] : std::views::zip(unread, fingerprintAll(paths, stop, onProgress))) {
        other.files[id] = print ? FileRecord{*print, print->hash} : FileRecord{.missing = true};
    }
    return other;
}

void mergeProject(const OtherProject& other, std::optional<Split> split, Changeset& changes,
                  ImportReport& report, const std::stop_token& stop, const OnProgress& onProgress) {
    Merger merger(other, changes, report);
    Progress progress{.stage = Merger::tr("Merging"), .total = static_cast<int>(other.images.size())};
    for (const ImageRecord& image : other.images) {
        throwIfStopped(stop);
        merger.take(image);
        ++progress.done;
        onProgress(progress);
    }
    merger.giveSplits(split);
}

} // namespace boxwright
