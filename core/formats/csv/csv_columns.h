#pragma once

#include "core/formats/common/box_form.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace boxwright::formats {

/// Where a table keeps what. Columns count from 0.
struct CsvColumns {
    static constexpr qsizetype none = -1;

    qsizetype count = 0;
    qsizetype image = none;
    qsizetype label = none;
    /// One for each of four numbers, a single one that holds all four, or eight for four corners.
    std::vector<qsizetype> box;
    BoxForm form = BoxForm::Corners;
    Certainty certainty = Certainty::Unknown;
    qsizetype imageWidth = none;
    qsizetype imageHeight = none;
    qsizetype angle = none;
    qsizetype split = none;
    qsizetype crowd = none;
    qsizetype difficult = none;
};

/// None unless the cells name an image and a box.
std::optional<CsvColumns> columnsFromHeader(const QStringList& cells);

/// For a table without a header: an image file, then four numbers with perhaps a class before or after.
/// The image's width and height may stand on the other side of the class.
std::optional<CsvColumns> columnsFromValues(QStringList cells);

} // namespace boxwright::formats
