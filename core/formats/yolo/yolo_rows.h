#pragma once

#include "core/base/box.h"

#include <QString>

#include <expected>
#include <vector>

namespace boxwright::formats {

/// A line's fields, before it is known what its numbers mean.
struct YoloLine {
    int classNumber = 0;
    /// In a row that gives the class by name, in place of the number.
    QString className;
    /// What follows the class.
    std::vector<double> values;
    /// DOTA's rows, which YOLOv5 uses for rotated boxes, are four corners in pixels, a name and this flag.
    bool isDota = false;
    bool difficult = false;
};

struct YoloRow {
    /// In shares of the image's sides, except in DOTA's rows.
    Box box;
    int classNumber = 0;
    /// A score or a track's number followed the box, as in saved predictions.
    bool isPrediction = false;
    /// The box is the bounds of a polygon.
    bool outline = false;
    std::optional<double> score;
};

std::expected<YoloLine, QString> parseYoloLine(const QString& line);

/// A row of more than a box may be a polygon, or a box followed by keypoints or by a score and a track's
/// number. One row cannot tell, so this looks at all the rows of a data set.
class YoloRowLayout {
public:
    void observe(const YoloLine& line);

    /// With `hasKeypoints`, what follows a box is known to be keypoints.
    [[nodiscard]] std::expected<YoloRow, QString> read(const YoloLine& line, bool hasKeypoints) const;
    /// Whether many boxes reach beyond their images as centres and sizes, and none does if it starts with a
    /// corner.
    [[nodiscard]] bool fitsCornersBetter() const;

private:
    [[nodiscard]] bool longRowsAreTracks() const;
    [[nodiscard]] bool longRowsHaveKeypoints() const;

    /// Counts of the rows that are only a box.
    int boxes_ = 0;
    int overhanging_ = 0;
    int fitCorners_ = 0;
    int fitCornerAndSize_ = 0;
    /// Counts of the longer rows.
    int longRows_ = 0;
    std::size_t longRowSize_ = 0;
    bool longRowsDiffer_ = false;
    int fitTrack_ = 0;
    int fitVisibleKeypoints_ = 0;
    int fitKeypoints_ = 0;
    int fitPolygon_ = 0;
};

/// One row by itself: a box, or a polygon as its bounds. With `hasKeypoints`, what follows a box is not a
/// polygon.
std::expected<YoloRow, QString> parseYoloRow(const QString& line, bool hasKeypoints);

/// A comment, or one of the lines that head a DOTA file.
bool isYoloRemark(const QString& line);

/// True also for a row that has the right shape and wrong values.
bool looksLikeYoloRow(const QString& line);
/// True only for a row that gives a box.
bool isSoundYoloRow(const QString& line);

} // namespace boxwright::formats
