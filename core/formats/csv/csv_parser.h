#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <array>
#include <optional>
#include <string_view>

namespace boxwright::formats {

inline constexpr std::array csvSeparators{',', ';', '\t', '|'};

struct CsvRecord {
    /// Where it starts, counting from 1.
    int line = 0;
    /// Trimmed and unquoted.
    QStringList cells;
    /// A quote is not closed, or text follows it. Such a record ends with its first line, and its cells
    /// are that line split at every separator, without quotes.
    bool malformed = false;
};

/// Reads RFC 4180 from UTF-8 whose lines end in "\n". A copy goes on from the same place.
class CsvParser {
public:
    CsvParser(std::string_view text, char separator);

    [[nodiscard]] char separator() const { return separator_; }
    /// Passes over records whose cells are all empty.
    std::optional<CsvRecord> next();

private:
    /// Moves past one record and its line end, if it is well formed.
    bool parseRecord(QStringList& cells);

    QString text_;
    qsizetype position_ = 0;
    char separator_;
    QRegularExpression cell_;
    int line_ = 1;
};

} // namespace boxwright::formats
