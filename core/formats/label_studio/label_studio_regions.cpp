#include "core/formats/label_studio/label_studio_regions.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"

#include <bit>
#include <ranges>
#include <set>

namespace boxwright::formats {
namespace {

constexpr double percent = 100;

/// Keypoints, brush strokes and video tracks.
bool isBoxless(const Json& value) {
    return !value["points"].exists() && !value["radiusX"].exists() &&
           (!value["x"].exists() || value["keypointlabels"].exists() ||
            (!value["height"].exists() && !value["rectanglelabels"].exists()));
}

/// In shares of the image's sides. `size` is asked only for a shape that is turned, which happens in pixels.
std::optional<LabelRow> rowOf(const Json& value, const std::function<Size()>& size) {
    const auto inShares = [](const Box& box, bool outline) {
        const Box shares{box.left / percent, box.top / percent, box.right / percent, box.bottom / percent};
        return LabelRow{.object = {{.box = shares}}, .normalised = true, .outline = outline};
    };
    if (value["points"].exists()) {
        const std::vector<double> points = value["points"].points();
        return points.empty() ? std::nullopt : std::optional(inShares(boundsOf(points), true));
    }
    const bool isEllipse = value["radiusX"].exists();
    const auto x = value["x"].number();
    const auto y = value["y"].number();
    const auto width = value[isEllipse ? "radiusX" : "width"].number();
    const auto height = value[isEllipse ? "radiusY" : "height"].number();
    if (!x || !y || !width || !height) {
        return std::nullopt;
    }
    const Box box = isEllipse ? Box::fromCentre(*x, *y, 2 * *width, 2 * *height)
                              : Box::fromCorner(*x, *y, *width, *height);
    const double degrees = value["rotation"].number().value_or(0);
    if (!isTurned(degrees)) {
        return inShares(box, isEllipse);
    }
    const Size image = size();
    if (image.isEmpty()) {
        return std::nullopt;
    }
    constexpr Size whole{100, 100};
    const Box pixels = rescaled(box, whole, image);
    // A rectangle turns about its top left corner.
    const Box bounds =
        isEllipse ? ellipseBounds(pixels, degrees) : turnedBounds(pixels, degrees, pixels.left, pixels.top);
    return inShares(rescaled(bounds, image, whole), true);
}

} // namespace

bool Region::isDrawn() const {
    return std::ranges::any_of(std::array{"x", "y", "points", "rle", "sequence", "vertices", "imageDataURL"},
                               [&](const char* key) { return value[key].exists(); });
}

std::optional<QStringList> Region::labels() const {
    for (const auto& [key, names] : value.fields()) {
        if (key.ends_with("labels") && names.isList()) {
            QStringList all;
            for (const Json& name : names.items()) {
                all << name.text();
            }
            return all;
        }
    }
    return std::nullopt;
}

std::optional<QStringList> Region::choices() const {
    const Json chosen = value["choices"].orElse(value["taxonomy"]);
    if (!chosen.isList()) {
        return std::nullopt;
    }
    QStringList all;
    for (const Json& choice : chosen.items()) {
        all << (choice.items().empty() ? choice : choice.items().back()).text();
    }
    return all;
}

bool Region::describesShape() const {
    return std::ranges::any_of(std::array{"choices", "taxonomy", "text", "number", "rating", "datetime"},
                               [&](const char* key) { return value[key].exists(); });
}

void addRegions(const std::vector<Region>& regions, const QString& choiceTag, LabelRecord& record,
                DatasetBuilder& builder) {
    QHash<QString, QStringList> labelsById;
    QSet<QString> labelledIds;
    for (const Region& region : regions) {
        if (region.labels()) {
            labelledIds.insert(region.id());
        }
    }
    const auto labelsOf = [&](const Region& region) {
        const bool isChosen =
            !choiceTag.isEmpty() && region.control == choiceTag && !labelledIds.contains(region.id());
        return isChosen ? region.choices() : region.labels();
    };
    for (const Region& region : regions) {
        const Json& result = region.result;
        if (record.declaredSize.isEmpty()) {
            record.declaredSize =
                sizeFrom(result["original_width"].number(), result["original_height"].number());
        }
        if (!region.isDrawn() && result["id"].exists()) {
            if (const auto labels = labelsOf(region)) {
                labelsById.insert(region.id(), *labels);
            }
        }
    }
    const auto size = [&] {
        return record.declaredSize.isEmpty() ? builder.imageSize(record) : record.declaredSize;
    };

    // A shape is repeated for each tag that says something about it, and only one of them has its labels.
    std::set<std::array<std::uint64_t, 4>> added;
    const auto isNew = [&](const LabelRow& row) {
        return added.insert(std::bit_cast<std::array<std::uint64_t, 4>>(row.object.box)).second;
    };
    std::vector<std::pair<LabelRow, QString>> unlabelled;
    for (const Region& region : regions | std::views::filter(&Region::isDrawn)) {
        if (isBoxless(region.value)) {
            const QString type = region.result["type"].text();
            builder.reportBoxless(record, 0, type.isEmpty() ? region.control : type);
            // A keypoint is part of an object, but a brush stroke or a track is an object without its box.
            record.lostShape = record.lostShape || !region.value["x"].exists();
            continue;
        }
        const auto row = rowOf(region.value, size);
        if (!row) {
            builder.reportLost(
                record, 0,
                Formats::tr("A region of %1 was left out, because its position or size is no number.")
                    .arg(nameOf(record.image.path())));
            continue;
        }
        const auto own = labelsOf(region);
        const QStringList labels = own ? *own : labelsById.take(region.id());
        for (const QString& label : labels) {
            builder.addRow(record, label, *row);
        }
        if (labels.isEmpty()) {
            // A plain <Rectangle name="car"> has only its name to give.
            unlabelled.emplace_back(*row, own || !choiceTag.isEmpty() ? QString() : region.control);
        } else {
            isNew(*row);
        }
    }
    for (const auto& [row, name] : unlabelled) {
        if (isNew(row)) {
            builder.addRow(record, name, row);
        }
    }
}

} // namespace boxwright::formats
