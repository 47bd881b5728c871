#pragma once

#include <QStringList>

namespace boxwright::formats {

/// One row of RFC 4180 in UTF-8, with its line end. Text that a spreadsheet would take for a formula gets an
/// apostrophe in front; plain numbers do not.
QByteArray csvRow(const QStringList& cells);

/// The cell without the apostrophe that csvRow() may have put in front.
QString withoutFormulaGuard(const QString& cell);

} // namespace boxwright::formats
