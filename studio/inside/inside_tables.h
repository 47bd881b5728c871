#pragma once

#include "studio/inside/inside_overlay.h"

#include <QTreeWidget>

namespace boxwright {

/// Rows of name, predicted value and target, in the order of the cell's vector.
void listCell(QTreeWidget& table, const Insides& insides, CellAddress address);

/// A row for each kept box, whose children are the boxes that it suppressed, with their IoU.
void listSuppression(QTreeWidget& tree, const Insides& insides, std::span<const Survivor> survivors);

/// Where the cell is, and what it is to learn.
QString describeCell(const Insides& insides, CellAddress address);

} // namespace boxwright
