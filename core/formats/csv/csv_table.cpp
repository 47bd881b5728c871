#include "core/formats/csv/csv_table.h"

#include "core/formats/common/file_search.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

/// As in 1,234 or 1.234, where the mark may separate decimals or thousands.
bool isAmbiguous(const QString& cell) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(cell).hasMatch();
}

} // namespace

std::optional<CsvTable> CsvTable::recognise(std::string_view text) {
    // A title, a comment or Excel's "sep=;" may stand above the header.
    constexpr int mostRowsAbove = 20;
    for (const char separator : csvSeparators) {
        CsvParser rows(text, separator);
        // Where a table without a header starts.
        CsvParser afterTitle = rows;
        bool isTitle = true;
        for (int row = 0; row < mostRowsAbove; ++row) {
            const auto record = rows.next();
            if (!record) {
                break;
            }
            // A title has fewer cells than a box has numbers.
            isTitle = isTitle && !isImageFile(record->cells.first()) &&
                      record->cells.size() - record->cells.count(QString()) < 4;
            if (isTitle) {
                afterTitle = rows;
            }
            if (record->malformed) {
                continue;
            }
            if (const auto columns = columnsFromValues(record->cells)) {
                return CsvTable(afterTitle, *columns, {});
            }
            if (const auto columns = columnsFromHeader(record->cells)) {
                return CsvTable(rows, *columns, record->cells);
            }
        }
    }
    return std::nullopt;
}

CsvTable::CsvTable(const CsvParser& rows, CsvColumns columns, QStringList header)
    : rows_(rows),
      columns_(std::move(columns)),
      header_(std::move(header)),
      decimalMark_(rows.separator() == ';' ? ',' : '.') {
    findDecimalMark();
}

std::optional<CsvRecord> CsvTable::next() {
    auto record = rows_.next();
    while (record && !record->malformed && record->cells == header_) {
        record = rows_.next();
    }
    return record;
}

std::expected<std::vector<double>, QString> CsvTable::boxOf(const CsvRecord& record) const {
    const QStringList cells = boxCells(record);
    std::vector<double> numbers;
    // Data frames write these for a missing value.
    static const QStringList blanks{"", "nan", "na", "n/a", "null", "none"};
    if (std::ranges::all_of(cells,
                            [](const QString& cell) { return blanks.contains(cell, Qt::CaseInsensitive); })) {
        return numbers;
    }
    for (const QString& cell : cells) {
        const auto number = numberIn(cell);
        if (!number) {
            return std::unexpected(
                (isAmbiguous(cell) ? Formats::tr("The row was left out, because “%1” may have decimals or "
                                                 "thousands. Save the numbers without a thousands separator.")
                                   : Formats::tr("The row was left out, because “%1” is not a number."))
                    .arg(cell));
        }
        numbers.push_back(*number);
    }
    if (columns_.box.size() == 1 && numbers.size() != 4) {
        return std::unexpected(Formats::tr("The row was left out, because its box “%1” is not four numbers.")
                                   .arg(record.cells.value(columns_.box.front())));
    }
    // DeepForest and others mark an empty image with a row of zeros.
    if (std::ranges::count(numbers, 0) == std::ssize(numbers) ||
        std::ranges::count(numbers, -1) == std::ssize(numbers)) {
        numbers.clear();
    }
    return numbers;
}

bool CsvTable::hasNumbers(const CsvRecord& record) const {
    return numberIn(boxCells(record).value(0)).has_value();
}

std::optional<double> CsvTable::numberIn(const QString& cell) const {
    const QChar otherMark = decimalMark_ == '.' ? ',' : '.';
    QString text = cell;
    if (text.contains(otherMark)) {
        static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}([.,]\d+)?$)");
        if (!grouped.match(text).hasMatch() || text.indexOf(otherMark) != text.lastIndexOf(otherMark)) {
            return parseDecimal(text);
        }
        if (!markIsShown_ ||
            (text.contains(decimalMark_) && text.indexOf(decimalMark_) < text.indexOf(otherMark))) {
            return std::nullopt;
        }
        text.remove(otherMark);
    }
    return parseNumber(text.replace(',', '.'));
}

QStringList CsvTable::boxCells(const CsvRecord& record) const {
    QStringList cells;
    for (const qsizetype column : columns_.box) {
        cells << record.cells.value(column);
    }
    if (cells.size() > 1) {
        return cells;
    }
    static const QRegularExpression gaps(R"([\s\[\](),;]+)");
    static const QRegularExpression gapsBetweenDecimalCommas(R"((?:[\s\[\]();]|,\s)+)");
    const QStringList parts = cells.front().split(gaps, Qt::SkipEmptyParts);
    return parts.size() > 4 ? cells.front().split(gapsBetweenDecimalCommas, Qt::SkipEmptyParts) : parts;
}

void CsvTable::findDecimalMark() {
    static const QRegularExpression decimals(R"(^[-+]?[\d.,]*([.,])\d+$)");
    CsvParser rows = rows_;
    while (const auto record = rows.next()) {
        for (const QString& cell : record->malformed ? QStringList() : boxCells(*record)) {
            if ((cell.contains('.') || cell.contains(',')) && !isAmbiguous(cell)) {
                if (const auto match = decimals.match(cell); match.hasMatch()) {
                    decimalMark_ = match.capturedView(1).front();
                    markIsShown_ = true;
                    return;
                }
            }
        }
    }
}

} // namespace boxwright::formats
