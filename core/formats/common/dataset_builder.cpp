#include "core/formats/common/dataset_builder.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QSet>

namespace boxwright::formats {
namespace {

/// Equal for folders that differ only in their split, or that lie in one folder of images.
QString familyOf(const QString& relativeFolder, const Source& source) {
    QString family;
    QString path = source.root;
    for (const QString& name : relativeFolder.split('/')) {
        path += '/' + name;
        if (!splitOfFolder(name) && !source.splitFolders.contains(path)) {
            family += name + '/';
        }
        if (isImageFolder(name)) {
            break;
        }
    }
    return family;
}

QString cleanName(const QString& name) {
    // Fixed-width exports pad names with NUL.
    return name.normalized(QString::NormalizationForm_C).remove(QChar()).trimmed();
}

} // namespace

int DatasetBuilder::classIndex(const QString& name, const QString& file,
                               std::optional<std::int64_t> sourceId) {
    const QString clean = cleanName(name);
    const auto [entry, isNew] = classIndices_.tryInsert(clean, static_cast<int>(classIndices_.size()));
    if (isNew) {
        result_.dataset.classes.push_back({clean, sourceId});
        if (clean.contains(QChar::ReplacementCharacter)) {
            report({file, 0,
                    Formats::tr("The class name “%1” has lost letters. Save the file as UTF-8.").arg(clean)});
        }
    }
    return entry.value();
}

void DatasetBuilder::readClassLists(const QStringList& labelFiles) {
    QSet<QString> folders;
    for (const QString& file : labelFiles) {
        for (QString folder = folderOf(file); !folders.contains(folder); folder = folderOf(folder)) {
            folders.insert(folder);
        }
    }
    for (const QString& path : source_.nearbyFiles) {
        if (nameOf(path).compare(classListName, Qt::CaseInsensitive) == 0 &&
            folders.contains(folderOf(path))) {
            for (const Line& line : readLines(path).value_or(std::vector<Line>())) {
                markUsed(path);
                classIndex(line.text, path);
            }
        }
    }
}

void DatasetBuilder::addRow(LabelRecord& record, const QString& className, LabelRow row) {
    if (cleanName(className).isEmpty()) {
        reportLost(
            record, row.line,
            Formats::tr("A shape of %1 has no class and was left out.").arg(nameOf(record.image.path())));
        return;
    }
    row.object.classIndex = classIndex(className, record.file);
    record.rows.push_back(row);
}

void DatasetBuilder::report(Problem problem) {
    markReported(problem.file);
    result_.problems.push_back(std::move(problem));
}

void DatasetBuilder::reportAll(const ProblemGroup& group, const std::function<QString(int count)>& summary) {
    std::vector<Problem> problems;
    group.appendTo(problems, summary);
    for (Problem& problem : problems) {
        report(std::move(problem));
    }
}

void DatasetBuilder::reportNoBoxes(const QString& file) {
    report({file, 0, Formats::tr("The file gives no image a box, so its images are unlabelled, not empty.")});
}

void DatasetBuilder::reportLost(LabelRecord& record, int line, const QString& message) {
    record.lostShape = true;
    report({record.file, line, message});
}

void DatasetBuilder::reportBoxless(LabelRecord& record, int line, const QString& kind) {
    record.hasBoxless = true;
    boxless_.add({record.file, line,
                  Formats::tr("A shape of %1 was left out, because its type “%2” gives no box.")
                      .arg(nameOf(record.image.path()), kind)});
}

Size DatasetBuilder::imageSize(const LabelRecord& record) {
    if (record.image.found.size() != 1) {
        return record.declaredSize;
    }
    source_.throwIfStopped();
    const QString& path = record.image.path();
    if (!probed_.contains(path)) {
        probed_.insert(path, options_.probe(path));
    }
    return probed_[path].value_or(record.declaredSize);
}

void DatasetBuilder::add(LabelRecord record) {
    source_.throwIfStopped();
    // It becomes used once its image is in the data set. If that fails, a problem says why.
    markReported(record.file);
    if (const QStringList& found = record.image.found; found.size() > 1) {
        report(
            {record.file, record.line,
             Formats::tr("These labels fit both %1 and %2, so they were left out. Rename one of the images.")
                 .arg(source_.relative(found[0]), source_.relative(found[1]))});
        for (const QString& image : found) {
            addUnlabelled(image);
        }
        return;
    }
    // Otherwise a model would learn that nothing is there.
    record.labelled = record.labelled && !((record.lostShape || record.hasBoxless) && record.rows.empty());
    const auto [entry, isNew] = recordIndices_.tryInsert(record.image.path(), records_.size());
    if (isNew) {
        takeSplitOf(records_.emplace_back(std::move(record)));
        return;
    }
    LabelRecord& kept = records_[entry.value()];
    // Labels that only share the image's name may be saved predictions, or be for another split's 1.jpg.
    if (record.labelled && record.image.exact && !kept.image.exact) {
        if (kept.split) {
            splits_.remove(entry.key());
        }
        std::swap(kept, record);
        takeSplitOf(kept);
    }
    takeSplitOf(record);
    merge(kept, std::move(record));
}

void DatasetBuilder::takeSplitOf(const LabelRecord& record) {
    if (record.split) {
        setSplit(record.image.path(), *record.split, record.file, record.line);
    }
}

void DatasetBuilder::merge(LabelRecord& kept, LabelRecord other) {
    const bool isEqualInRank = other.image.exact || !kept.image.exact;
    if (other.labelled && (!kept.labelled || (kept.rows.empty() && !other.rows.empty() && isEqualInRank))) {
        std::swap(kept, other);
    }
    const bool countsToo = other.image.exact || !kept.image.exact;
    const bool addsBoxes = std::ranges::any_of(other.rows, [&](const LabelRow& row) {
        return std::ranges::none_of(kept.rows, [&](const LabelRow& own) {
            return own.object.box == row.object.box && own.object.classIndex == row.object.classIndex;
        });
    });
    kept.lostShape = kept.lostShape || (countsToo && (addsBoxes || other.lostShape));
    if (addsBoxes) {
        secondRecords_.add({other.file, other.line,
                            Formats::tr("%1 already has other labels in %2, so these were left out.")
                                .arg(nameOf(kept.image.path()), source_.relative(kept.file))});
    } else if (!other.lostShape) {
        markUsed(other.file);
    }
}

void DatasetBuilder::addUnlabelled(const QString& image) {
    add({.image = {.found = {image}}, .labelled = false});
}

bool DatasetBuilder::isLabelled(const QString& image) const {
    const auto index = recordIndices_.find(image);
    return index != recordIndices_.end() && records_[*index].labelled;
}

void DatasetBuilder::setSplit(const QString& image, Split split, const QString& file, int line) {
    const Split first = splits_.tryInsert(image, split).iterator.value();
    if (first != split) {
        secondSplits_.add({file, line,
                           Formats::tr("%1 is listed for both %2 and %3. It stays in %2.")
                               .arg(nameOf(image), nameOf(first), nameOf(split))});
    }
}

void DatasetBuilder::reportUnknownEntry(const QString& entry, const QString& file, int line) {
    unknownEntries_.add({file, line, Formats::tr("There is no one image for the entry “%1”.").arg(entry)});
}

void DatasetBuilder::addNeighbours() {
    QSet<QString> folders;
    for (const LabelRecord& record : records_) {
        folders.insert(folderOf(source_.relative(record.image.path())));
    }
    QSet<QString> families;
    for (const QString& folder : std::as_const(folders)) {
        families.insert(familyOf(folder, source_));
    }
    for (const QString& image : source_.images) {
        if (recordIndices_.contains(image)) {
            continue;
        }
        const QString folder = folderOf(source_.relative(image));
        if (folders.contains(folder) || (source_.isPointedAt(image) &&
                                         (hasSplit(image) || families.contains(familyOf(folder, source_))))) {
            addUnlabelled(image);
        }
    }
}

} // namespace boxwright::formats
