#include "core/formats/csv/csv_parser.h"

#include <algorithm>

namespace boxwright::formats {

// A cell, quoted or plain, and then what ends it.
CsvParser::CsvParser(std::string_view text, char separator)
    : text_(QString::fromUtf8(text)),
      separator_(separator),
      cell_(QString(R"re(\G(?: *+"((?:[^"]++|"")*+)" *+|(?! *")([^%1\n]*+))([%1\n]|\z))re").arg(separator)) {}

bool CsvParser::parseRecord(QStringList& cells) {
    while (true) {
        // The text came from UTF-8, so it is valid, and checking it for each cell would take quadratic time.
        const QRegularExpressionMatch match =
            cell_.matchView(text_, position_, QRegularExpression::NormalMatch,
                            QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.hasMatch()) {
            return false;
        }
        position_ = match.capturedEnd();
        cells
            << (match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2)).trimmed();
        if (match.capturedView(3) != QChar(separator_)) {
            return true;
        }
    }
}

std::optional<CsvRecord> CsvParser::next() {
    while (position_ < text_.size()) {
        CsvRecord record{.line = line_};
        const qsizetype start = position_;
        record.malformed = !parseRecord(record.cells);
        if (record.malformed) {
            const qsizetype lineEnd = text_.indexOf('\n', start);
            position_ = lineEnd < 0 ? text_.size() : lineEnd + 1;
            record.cells = text_.sliced(start, position_ - start).remove('"').split(separator_);
            for (QString& cell : record.cells) {
                cell = cell.trimmed();
            }
        }
        line_ += static_cast<int>(QStringView(text_).sliced(start, position_ - start).count('\n'));
        if (record.malformed || !std::ranges::all_of(record.cells, &QString::isEmpty)) {
            return record;
        }
    }
    return std::nullopt;
}

} // namespace boxwright::formats
