#pragma once

#include "core/formats/dataset.h"

#include <deque>
#include <expected>
#include <string>
#include <variant>

namespace boxwright::formats {

/// Absent, a number (also one in quotes), or other text, which some tools write.
using CocoId = std::variant<std::monostate, std::int64_t, std::string>;

std::optional<std::int64_t> numberOf(const CocoId& id);
QString textOf(const CocoId& id);

struct CocoCategory {
    CocoId id;
    QString name;
    int line = 0;
};

struct CocoImage {
    CocoId id;
    QString fileName;
    Size size;
    int line = 0;
};

/// An annotation or a detection. What is absent or cannot be read is left empty.
struct CocoRow {
    CocoId image;
    CocoId category;
    std::optional<std::int64_t> id;
    /// From `bbox`, or else from the polygons of `segmentation`.
    std::optional<Box> box;
    std::optional<double> area;
    std::optional<double> score;
    /// Also for one that is marked `ignore`.
    bool crowd = false;
    /// The box is the `bbox_relative` of COCO Camera Traps, in shares of the image's sides.
    bool normalised = false;
    /// The box is the bounds of polygons or of a rotated box.
    bool outline = false;
    int line = 0;
};

/// The lists that a file has. A results file, being one bare list, has only rows.
/// A deque grows without a second copy of its million rows, and frees them as they are used.
struct CocoFile {
    std::optional<std::deque<CocoCategory>> categories;
    std::optional<std::deque<CocoImage>> images;
    std::optional<std::deque<CocoRow>> rows;
    /// Its `info` has `allLabelledKey`.
    bool allLabelled = false;
};

/// Marks our exports, in which a split without annotations holds empty images and not unlabelled ones.
inline constexpr std::string_view allLabelledKey = "all_images_labelled";

/// Fails only when the file cannot be read or is not JSON.
std::expected<CocoFile, Problem> parseCocoFile(const QString& path);

} // namespace boxwright::formats
