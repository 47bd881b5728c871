#pragma once

#include "core/base/box.h"

#include <QColor>
#include <QString>

#include <cstdint>
#include <vector>

namespace boxwright {

/// An outline over a picture, in the image's frame.
struct OverlayBox {
    /// Names the box to its owner. A box with key 0 can be neither selected nor edited.
    std::int64_t key = 0;
    Box box;
    QColor colour;
    /// Shown in a tag, where the box is large enough on screen.
    QString text;
    Qt::PenStyle line = Qt::SolidLine;
    double opacity = 1;
    /// Keeps the tags of two boxes on one object apart.
    bool textBelow = false;
    /// Keeps its full line in a small picture.
    bool stressed = false;
};

/// A shaded area with its text in the middle, such as an intersection and its IoU.
struct OverlayArea {
    Box box;
    QColor colour;
    QString text;
};

/// Cells over a picture, counted row by row. Without any, it shows nothing.
struct OverlayGrid {
    struct Mark {
        int cell = 0;
        QColor colour;
    };

    /// May reach beyond the image.
    Box frame;
    /// Columns and rows.
    Size cells;
    bool lines = false;
    /// One for each cell, or none.
    std::vector<QColor> fills;
    /// A dot in each of these cells, and an outline where they are large.
    std::vector<Mark> marks;
    /// A cell to outline, or −1.
    int chosen = -1;
};

} // namespace boxwright
