#pragma once

#include <QStringList>

#include <vector>

namespace boxwright::cli {

/// Lines for a terminal, from rows of equal length. The first column is aligned left, and the rest right.
QStringList table(const std::vector<QStringList>& rows);

} // namespace boxwright::cli
