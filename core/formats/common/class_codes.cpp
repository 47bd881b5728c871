#include "core/formats/common/class_codes.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/csv/csv_parser.h"

#include <QRegularExpression>

#include <map>

namespace boxwright::formats {
namespace {

/// By code.
using Names = QHash<QString, QString>;

/// A data frame writes the class 3 as 3.0 when its column has a gap.
QString plainCode(const QString& label) {
    const auto number = parseInteger(label.toStdString());
    return number ? QString::number(*number) : label;
}

/// Empty unless every label is a whole number.
std::vector<std::int64_t> sortedNumbers(const QStringList& labels) {
    std::vector<std::int64_t> numbers;
    for (const QString& label : labels) {
        const auto number = parseInteger(label.toStdString());
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

/// From a table of two columns, one of which has every code. The other must hold names, not numbers.
Names namesInTable(const QString& path, const QStringList& codes) {
    const QByteArray text = readText(path).value_or(QString()).toUtf8();
    for (const char separator : csvSeparators) {
        std::array<Names, 2> byColumn;
        CsvParser rows(QByteArrayView{text}, separator);
        for (auto row = rows.next(); row && row->cells.size() <= 2; row = rows.next()) {
            if (row->cells.size() == 2 && !row->cells.contains(QString())) {
                byColumn[0].insert(plainCode(row->cells[0]), row->cells[1]);
                byColumn[1].insert(plainCode(row->cells[1]), row->cells[0]);
            }
        }
        for (const Names& names : byColumn) {
            if (std::ranges::all_of(codes, [&](const QString& code) {
                    return names.contains(code) && !parseNumber(names[code]);
                })) {
                return names;
            }
        }
    }
    return {};
}

/// Empty unless the list has a name for each number, and it is certain where the numbers start.
Names namesInList(const QStringList& list, const std::vector<std::int64_t>& numbers, bool countsFromZero) {
    const qsizetype first = countsFromZero || numbers.front() == 0 ? 0 : 1;
    const bool isCertain = first == 0 || numbers.back() == list.size();
    Names names;
    for (const std::int64_t number : numbers) {
        if (!isCertain || number < first || number - first >= list.size() || list[number - first].isEmpty()) {
            return {};
        }
        names.insert(QString::number(number), list[number - first]);
    }
    return names;
}

/// The files whose names suggest a list of classes, in the label file's folder or above it, with the nearest
/// first. FiftyOne keeps that of Open Images in a "metadata" folder.
QStringList filesNear(const QString& labelFile, const Source& source) {
    QStringList files = withExtension(source.nearbyFiles, {"csv", "tsv", "txt"});
    files.removeIf([&](const QString& path) {
        static const QRegularExpression listsClasses("class|categor|label.?map|names",
                                                     QRegularExpression::CaseInsensitiveOption);
        const QString folder = folderOf(path);
        const bool isShared = nameOf(folder).compare(u"metadata", Qt::CaseInsensitive) == 0;
        return path == labelFile || !nameOf(path).contains(listsClasses) ||
               !isInside(labelFile, isShared ? folderOf(folder) : folder);
    });
    std::ranges::stable_sort(files, std::greater(), [](const QString& path) { return path.count('/'); });
    return files;
}

Names findNames(const QStringList& codes, const QString& labelFile, bool countsFromZero, const Source& source,
                DatasetBuilder& builder) {
    const std::vector<std::int64_t> numbers = sortedNumbers(codes);
    QString misfit;
    for (const QString& path : filesNear(labelFile, source)) {
        Names names = namesInTable(path, codes);
        if (names.isEmpty() && !numbers.empty() &&
            nameOf(path).compare(classListName, Qt::CaseInsensitive) == 0) {
            QStringList list;
            for (const Line& line : readLines(path).value_or(std::vector<Line>())) {
                list.resize(line.number);
                list.last() = line.text;
            }
            if (std::ranges::any_of(codes, [&](const QString& code) { return list.contains(code); })) {
                // The classes are really named by numbers.
                return {};
            }
            names = namesInList(list, numbers, countsFromZero);
            misfit = path;
        }
        if (!names.isEmpty()) {
            builder.markUsed(path);
            return names;
        }
    }
    if (!misfit.isEmpty()) {
        builder.report(
            {labelFile, 0,
             Formats::tr("The classes are named by their numbers, because %1 does not show which name "
                         "each number has. Add a classes.csv with rows such as “1,cat”.")
                 .arg(source.relative(misfit))});
    }
    return {};
}

} // namespace

void ClassCodes::addRow(LabelRecord& record, const QString& label, LabelRow row) {
    const auto [entry, isNew] = indices_.tryInsert(label, static_cast<int>(labels_.size()));
    if (isNew) {
        labels_ << label;
    }
    row.object.classIndex = entry.value();
    record.rows.push_back(row);
}

void ClassCodes::handOver(std::vector<LabelRecord> records, const Source& source, DatasetBuilder& builder,
                          bool countsFromZero, const QStringList& numberedNames) const {
    if (records.empty()) {
        return;
    }
    QStringList codes;
    std::ranges::transform(labels_, std::back_inserter(codes), plainCode);
    codes.removeAll(QString());
    codes.removeDuplicates();
    const std::vector<std::int64_t> numbers = sortedNumbers(codes);
    Names names = numbers.empty() ? Names() : namesInList(numberedNames, numbers, countsFromZero);
    static const QRegularExpression codeLike(R"(\d|^/)");
    if (names.isEmpty() && !codes.isEmpty() && codes.filter(codeLike).size() == codes.size()) {
        names = findNames(codes, records.front().file, countsFromZero, source, builder);
    }

    // Open Images has two classes named "Mouse": the animal and the device.
    QHash<QString, int> uses;
    for (const QString& name : std::as_const(names)) {
        ++uses[name];
    }
    QStringList classNames;
    for (const QString& label : labels_) {
        const QString name = names.value(plainCode(label), label);
        classNames << (uses.value(name) > 1 ? name + " (" + plainCode(label) + ')' : name);
    }
    // Numbered classes keep their order, whichever comes first in the file.
    std::map<std::int64_t, QString> byNumber;
    for (qsizetype index = 0; index < labels_.size() && !numbers.empty(); ++index) {
        if (const auto number = parseInteger(labels_[index].toStdString())) {
            byNumber.emplace(*number, classNames[index]);
        }
    }
    for (const auto& [number, name] : byNumber) {
        builder.classIndex(name, records.front().file);
    }
    for (LabelRecord& record : records) {
        for (const LabelRow& row : std::exchange(record.rows, {})) {
            builder.addRow(record, classNames[row.object.classIndex], row);
        }
        builder.add(std::move(record));
    }
}

} // namespace boxwright::formats
