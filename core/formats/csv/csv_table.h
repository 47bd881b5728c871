#pragma once

#include "core/formats/csv/csv_columns.h"
#include "core/formats/csv/csv_parser.h"

#include <expected>

namespace boxwright::formats {

/// A table of boxes, with its separator, its columns and its decimal mark worked out.
class CsvTable {
public:
    /// None unless one of the first rows is a header of boxes, or a box. `text` must outlive the table.
    static std::optional<CsvTable> recognise(std::string_view text);

    [[nodiscard]] const CsvColumns& columns() const { return columns_; }
    /// Passes over the header where it is repeated.
    std::optional<CsvRecord> next();
    /// The numbers of the record's box, which are none for an image without boxes, or why they are wrong.
    [[nodiscard]] std::expected<std::vector<double>, QString> boxOf(const CsvRecord& record) const;
    /// Whether the box's cells hold numbers, even such as mark an empty image.
    [[nodiscard]] bool hasNumbers(const CsvRecord& record) const;
    [[nodiscard]] std::optional<double> numberIn(const QString& cell) const;

private:
    CsvTable(const CsvParser& rows, CsvColumns columns, QStringList header);

    [[nodiscard]] QStringList boxCells(const CsvRecord& record) const;
    void findDecimalMark();

    CsvParser rows_;
    CsvColumns columns_;
    QStringList header_;
    /// The usual one for the separator, until a number shows which it is.
    QChar decimalMark_;
    bool markIsShown_ = false;
};

} // namespace boxwright::formats
