#include "core/formats/common/class_codes.h"
#include "core/formats/common/file_search.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"
#include "core/formats/csv/csv_row.h"
#include "core/formats/csv/csv_table.h"
#include "core/formats/format.h"

#include <QFile>

namespace boxwright::formats {
namespace {

const QString unnamedClass = QStringLiteral("object");

bool startsAsTable(const QString& path) {
    constexpr qint64 startSize = 1 << 14;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           CsvTable::recognise(decodeText(file.read(startSize)).toStdString()).has_value();
}

QStringList tablesIn(const Source& source) {
    // More text files than this are the labels or captions of one image each.
    constexpr qsizetype mostTextTables = 100;
    const bool textMayBeTables = withExtension(source.files, {"txt"}).size() <= mostTextTables;
    QStringList paths = withExtension(source.files, textMayBeTables ? QStringList{"csv", "tsv", "txt"}
                                                                    : QStringList{"csv", "tsv"});
    paths.removeIf(std::not_fn(startsAsTable));
    return paths;
}

/// Gathers the rows of one table by their images.
class TableReader {
public:
    TableReader(const QString& path, CsvTable& table, const Source& source, const ImageIndex& index,
                ClassCodes& classes, DatasetBuilder& builder)
        : path_(path),
          table_(table),
          columns_(table.columns()),
          source_(source),
          index_(index),
          classes_(classes),
          builder_(builder),
          fileSplit_(source.splitOfLabels(path)) {}

    BoxFile read() {
        while (const auto row = table_.next()) {
            source_.throwIfStopped();
            if (const QString fault = readRow(*row); !fault.isEmpty()) {
                builder_.report({path_, row->line, fault});
            }
        }
        loseBadRows();
        return {std::move(records_), columns_.form, columns_.certainty};
    }

private:
    /// A row that has a class but no box.
    struct BoxlessRow {
        std::size_t record = 0;
        int line = 0;
        QString label;
    };

    /// Gives the reason if it leaves the row out.
    QString readRow(const CsvRecord& row) {
        if (row.malformed || !std::ranges::all_of(row.cells.mid(columns_.count), &QString::isEmpty)) {
            shiftedRows_.push_back(row);
            return row.malformed
                       ? Formats::tr("The row was left out, because a quote in it is not closed properly.")
                       : Formats::tr(
                             "The row was left out, because it has more cells than the table has columns.");
        }
        const auto cell = [&](qsizetype column) { return withoutFormulaGuard(row.cells.value(column)); };
        const QString image = cell(columns_.image);
        const auto numbers = table_.boxOf(row);
        if (image.isEmpty()) {
            // In a spreadsheet with merged cells, the box belongs to the image above.
            if (previous_ && numbers && !numbers->empty()) {
                records_[*previous_].lostShape = true;
            }
            return Formats::tr("The row was left out, because it names no image.");
        }
        if (isFooter(image, row)) {
            return {};
        }
        previous_ = recordOf(image, row);
        LabelRecord& record = records_[*previous_];
        if (!numbers || meansYes(cell(columns_.angle))) {
            record.lostShape = true;
            return !numbers ? numbers.error()
                            : Formats::tr("The row was left out, because a table does not say how its angle "
                                          "turns the box. "
                                          "Give the four corners, as x1, y1 to x4, y4.");
        }
        const QString label = columns_.label == CsvColumns::none ? unnamedClass : cell(columns_.label);
        if (!numbers->empty()) {
            const bool outline = numbers->size() > 4;
            // Open Images writes -1 where it does not know.
            const Object object{.box = outline ? boundsOf(*numbers) : boxIn(columns_.form, *numbers),
                                .crowd = cell(columns_.crowd) != u"-1" && meansYes(cell(columns_.crowd)),
                                .difficult = meansYes(cell(columns_.difficult))};
            classes_.addRow(record, label, {.object = {object}, .line = row.line, .outline = outline});
        } else if (!cell(columns_.label).isEmpty() && !table_.hasNumbers(row)) {
            boxlessRows_.push_back({*previous_, row.line, label});
        }
        return {};
    }

    /// Keeps images from seeming done or empty when a row about them gave no box.
    void loseBadRows() {
        for (const BoxlessRow& row : boxlessRows_) {
            // A label that never has a box, such as "No finding", marks an empty image.
            if (classes_.contains(row.label)) {
                builder_.reportLost(
                    records_[row.record], row.line,
                    Formats::tr("The row was left out, because it has the class “%1” but no box.")
                        .arg(row.label));
            }
        }
        for (const CsvRecord& row : shiftedRows_) {
            // Any cell may have moved, so the image and the split are known by their looks.
            const auto image =
                std::ranges::find_if(row.cells, [](const QString& cell) { return isImageFile(cell); });
            const auto split = std::ranges::find_if(
                row.cells, [](const QString& cell) { return splitOfFolder(cell).has_value(); });
            CsvRecord known{.line = row.line, .cells = QStringList(columns_.count)};
            if (columns_.split != CsvColumns::none && split != row.cells.end()) {
                known.cells[columns_.split] = *split;
            }
            const QString name =
                withoutFormulaGuard(image != row.cells.end() ? *image : row.cells.value(columns_.image));
            if (isImageFile(name) || (!name.isEmpty() && !index_.named(name, path_).found.isEmpty())) {
                records_[recordOf(name, known)].lostShape = true;
            }
        }
    }

    /// A note or a sum below the table.
    [[nodiscard]] bool isFooter(const QString& image, const CsvRecord& row) const {
        const bool isNote = row.cells.size() == 1 && !isImageFile(image);
        return (isNote || image.compare(u"total", Qt::CaseInsensitive) == 0) &&
               index_.named(image, path_).found.isEmpty();
    }

    /// Its position in `records_`.
    std::size_t recordOf(const QString& image, const CsvRecord& row) {
        const QString splitCell = row.cells.value(columns_.split);
        const auto [named, isNewName] = byName_.tryEmplace(std::pair(image, splitCell));
        if (isNewName) {
            LabelRecord record{.file = path_, .line = row.line};
            record.split = splitOfFolder(splitCell).or_else([&] { return fileSplit_; });
            record.image = index_.named(image, path_, record.split);
            record.declaredSize = sizeFrom(table_.numberIn(row.cells.value(columns_.imageWidth)),
                                           table_.numberIn(row.cells.value(columns_.imageHeight)));
            // Two spellings may mean one image.
            const auto [found, isNewImage] = byPath_.tryInsert(record.image.path(), records_.size());
            named.value() = found.value();
            if (isNewImage) {
                records_.push_back(std::move(record));
            }
        }
        return named.value();
    }

    const QString& path_;
    CsvTable& table_;
    const CsvColumns& columns_;
    const Source& source_;
    const ImageIndex& index_;
    ClassCodes& classes_;
    DatasetBuilder& builder_;
    std::optional<Split> fileSplit_;
    std::vector<LabelRecord> records_;
    QHash<std::pair<QString, QString>, std::size_t> byName_;
    QHash<QString, std::size_t> byPath_;
    /// The record of the last row that named an image.
    std::optional<std::size_t> previous_;
    std::vector<BoxlessRow> boxlessRows_;
    std::vector<CsvRecord> shiftedRows_;
};

} // namespace

bool holdsCsv(const Source& source) {
    return !tablesIn(source).isEmpty();
}

void readCsv(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    const QStringList files = source.file.isEmpty() ? tablesIn(source) : source.files;
    builder.readClassLists(files);
    std::vector<BoxFile> tables;
    std::vector<ClassCodes> classes;
    QSet<QString> withoutClasses;
    for (const QString& path : files) {
        const auto text = readText(path).transform([](const QString& whole) { return whole.toUtf8(); });
        if (!text) {
            builder.report(text.error());
        } else if (auto table = CsvTable::recognise(QByteArrayView(*text))) {
            builder.markUsed(path);
            if (table->columns().label == CsvColumns::none) {
                withoutClasses.insert(path);
            }
            tables.push_back(
                TableReader(path, *table, source, index, classes.emplace_back(), builder).read());
        } else {
            builder.report({path, 0,
                            Formats::tr("The table has no header that names an image and a box, such as "
                                        "“filename,class,xmin,ymin,xmax,ymax”.")});
        }
    }
    settleBoxes(
        tables,
        Formats::tr("To state the form, name the columns xmin, ymin, xmax, ymax, or xmin, ymin, w, h, "
                    "or cx, cy, w, h; or a single column bbox_xyxy, bbox_xywh or bbox_cxcywh."),
        builder);
    for (std::size_t table = 0; table < tables.size(); ++table) {
        std::vector<LabelRecord>& records = tables[table].records;
        if (!records.empty() && withoutClasses.contains(records.front().file) &&
            classes[table].contains(unnamedClass)) {
            builder.report(
                {records.front().file, 0,
                 Formats::tr("No column is named “class” or “label”, so every box has the class “%1”.")
                     .arg(unnamedClass)});
        }
        classes[table].handOver(std::move(records), source, builder);
    }
    builder.addNeighbours();
}

} // namespace boxwright::formats
