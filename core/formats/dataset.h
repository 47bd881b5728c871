#pragma once

#include "core/base/detection.h"
#include "core/base/split.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace boxwright {

/// Something wrong with one file or row, which did not stop the rest.
struct Problem {
    QString file;
    /// Counts from 1; 0 when the problem concerns no one line.
    int line = 0;
    /// Translated plain text, without the file and line.
    QString message;

    bool operator==(const Problem&) const = default;
};

/// As “file:line: message”.
QString describe(const Problem& problem);

struct DatasetClass {
    QString name;
    /// The id that a COCO file gave it.
    std::optional<std::int64_t> sourceId;

    bool operator==(const DatasetClass&) const = default;
};

struct DatasetObject : Object {
    std::optional<std::int64_t> sourceId;
    /// In a file of detections.
    std::optional<double> score;

    bool operator==(const DatasetObject&) const = default;
};

struct DatasetImage {
    /// Absolute and clean. The file may be absent: its labels can still be scored.
    QString path;
    /// Upright and never empty: the file's own size or, when it cannot be read, the declared one.
    Size size;
    /// What the label file said; empty when it said nothing.
    Size declaredSize;
    std::optional<Split> split;
    std::optional<std::int64_t> sourceId;
    /// There was a label record, though perhaps an empty one.
    bool labelled = false;
    /// Finite boxes of some area that overlap the image. `classIndex` counts in Dataset::classes.
    std::vector<DatasetObject> objects;
    /// Names the video that it is a frame of, if any.
    QString video;
    /// Some of its labels were not understood, so `objects` may lack some and the image is not done.
    bool incomplete = false;
    /// It has no label file, in a format where that usually marks a background image. It is not `labelled`.
    bool presumedEmpty = false;

    [[nodiscard]] bool isDone() const { return labelled && !incomplete; }
};

/// Labelled images on their way between files and a project.
struct Dataset {
    std::vector<DatasetClass> classes;
    std::vector<DatasetImage> images;
};

} // namespace boxwright
