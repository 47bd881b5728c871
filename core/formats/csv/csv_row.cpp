#include "core/formats/csv/csv_row.h"

#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

/// Also true for such text behind apostrophes of its own, so that taking one off again loses nothing.
bool needsGuard(const QString& cell) {
    static const QRegularExpression formula(R"(^'*(?:[\t\r\n]|\s*[-=+@\x{FF0B}\x{FF0D}\x{FF1D}\x{FF20}]))");
    return formula.match(cell).hasMatch() && !parseNumber(cell);
}

} // namespace

QByteArray csvRow(const QStringList& cells) {
    // A spreadsheet may split at semicolons or tabs instead, and what follows one must not start a cell.
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|^\s|\s$)");
    QStringList written;
    for (const QString& cell : cells) {
        QString text = needsGuard(cell) ? '\'' + cell : cell;
        written << (text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text);
    }
    return written.join(',').toUtf8() + "\r\n";
}

QString withoutFormulaGuard(const QString& cell) {
    return cell.startsWith('\'') && needsGuard(cell.mid(1)) ? cell.mid(1) : cell;
}

} // namespace boxwright::formats
