#include "core/formats/csv/csv_parser.h"

#include <boost/spirit/home/x3.hpp>

namespace boxwright::formats {
namespace {

namespace x3 = boost::spirit::x3;

/// Moves `first` past one record and its line end.
bool parseRecord(const char*& first, const char* last, char separator, QStringList& cells) {
    const auto textOf = [](const auto& context) {
        const auto& range = x3::_attr(context);
        return QString::fromUtf8(range.begin(), range.end() - range.begin()).trimmed();
    };
    const auto addPlain = [&](const auto& context) { cells << textOf(context); };
    const auto addQuoted = [&](const auto& context) { cells << textOf(context).replace("\"\"", "\""); };

    const auto opening = *x3::lit(' ') >> '"';
    const auto quoted = opening >> x3::raw[*("\"\"" | ~x3::char_('"'))][addQuoted] >> '"' >> *x3::lit(' ');
    const auto plain = !opening >> x3::raw[*(x3::char_ - separator - '\n')][addPlain];
    return x3::parse(first, last, (quoted | plain) % separator >> ('\n' | x3::eoi));
}

} // namespace

std::optional<CsvRecord> CsvParser::next() {
    while (!rest_.empty()) {
        CsvRecord record{.line = line_};
        const char* start = std::to_address(rest_.begin());
        const char* end = start;
        record.malformed = !parseRecord(end, std::to_address(rest_.end()), separator_, record.cells);
        if (record.malformed) {
            end = start + std::min(rest_.find('\n'), rest_.size() - 1) + 1;
            record.cells = QString::fromUtf8(start, end - start).remove('"').split(separator_);
            for (QString& cell : record.cells) {
                cell = cell.trimmed();
            }
        }
        line_ += static_cast<int>(std::count(start, end, '\n'));
        rest_.remove_prefix(end - start);
        if (record.malformed || !std::ranges::all_of(record.cells, &QString::isEmpty)) {
            return record;
        }
    }
    return std::nullopt;
}

} // namespace boxwright::formats
