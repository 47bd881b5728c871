#include "studio/cli/table.h"

#include <format>

namespace boxwright::cli {
namespace {

/// A Chinese character takes two columns. std::format knows that, and tells by how much it pads.
qsizetype columnsOf(const QString& text) {
    const std::string bytes = text.toStdString();
    const std::size_t ample = bytes.size() + 1;
    return static_cast<qsizetype>(ample + bytes.size() - std::formatted_size("{:{}}", bytes, ample));
}

} // namespace

QStringList table(const std::vector<QStringList>& rows) {
    QStringList lines(std::ssize(rows));
    for (qsizetype column = 0; !rows.empty() && column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows) {
            width = std::max(width, columnsOf(row[column]));
        }
        for (qsizetype line = 0; line < lines.size(); ++line) {
            const QString& cell = rows[line][column];
            const QString padding(width - columnsOf(cell), ' ');
            lines[line] += column == 0 ? cell + padding : "  " + padding + cell;
        }
    }
    return lines;
}

} // namespace boxwright::cli
