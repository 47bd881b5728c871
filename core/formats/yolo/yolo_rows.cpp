#include "core/formats/yolo/yolo_rows.h"

#include "core/formats/common/file_search.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"

#include <cmath>

namespace boxwright::formats {
namespace {

constexpr int boxValues = 4;
constexpr qsizetype dotaCoordinates = 8;

/// With one space between its fields, and without its comment.
QString contentOf(const QString& line) {
    return line.left(line.indexOf('#')).replace(';', ' ').simplified();
}

/// Up to the first field that is no number. Shares have no thousands, so a comma is a decimal mark.
std::vector<double> leadingNumbers(const QList<QStringView>& fields) {
    std::vector<double> numbers;
    for (const QStringView field : fields) {
        const auto number =
            field.contains(',') ? parseNumber(field.toString().replace(',', '.')) : parseNumber(field);
        if (!number) {
            break;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// A class by name, which may have several words, and a box.
std::optional<YoloLine> parseNamedBox(const QList<QStringView>& fields) {
    const qsizetype words = fields.size() - boxValues;
    if (words < 1 || !fields.first().front().isLetter()) {
        return std::nullopt;
    }
    QStringList name;
    for (const QStringView word : fields.first(words)) {
        name << word.toString();
    }
    YoloLine line{.className = name.join(' '), .values = leadingNumbers(fields.last(boxValues))};
    // A number before the box has some meaning of its own, and a file's name starts a row of a table.
    const bool isName = std::ranges::none_of(
        name, [](const QString& word) { return isImageFile(word) || parseDecimal(word); });
    return isName && line.values.size() == boxValues ? std::optional(line) : std::nullopt;
}

/// Boxes may overhang the image, but not by a whole image.
bool areShares(std::span<const double> values) {
    constexpr double maxShare = 2;
    return std::ranges::all_of(values, [](double value) { return std::abs(value) <= maxShare; });
}

bool isWhole(double value) {
    return value >= 0 && value == std::trunc(value);
}

bool isScore(double value) {
    return value >= 0 && value <= 1;
}

bool holds(const Box& outer, const Box& inner, double margin) {
    return inner.left >= outer.left - margin && inner.top >= outer.top - margin &&
           inner.right <= outer.right + margin && inner.bottom <= outer.bottom + margin;
}

bool liesInImage(const Box& box) {
    constexpr double overhang = 0.02;
    return holds({0, 0, 1, 1}, box, overhang);
}

Box centredBox(std::span<const double> values) {
    return Box::fromCentre(values[0], values[1], values[2], values[3]);
}

/// Whether the values are a box and then two or more keypoints near it, each of `stride` numbers.
bool fitKeypoints(std::span<const double> values, std::size_t stride) {
    const Box box = centredBox(values);
    const auto points = values.subspan(boxValues);
    if (points.size() % stride != 0 || points.size() < 2 * stride || !liesInImage(box)) {
        return false;
    }
    for (std::size_t at = 0; at < points.size(); at += stride) {
        const Box point = boundsOf(points.subspan(at, 2));
        const bool isHidden = point.left == 0 && point.top == 0;
        if (!isHidden && !holds(box, point, std::max(box.width(), box.height()) / 4)) {
            return false;
        }
    }
    return true;
}

/// Whether every third number after a box is 0, 1 or 2, as a keypoint's visibility is.
bool fitVisibleKeypoints(std::span<const double> values) {
    const auto points = values.subspan(boxValues);
    bool fits = points.size() % 3 == 0;
    for (std::size_t at = 2; fits && at < points.size(); at += 3) {
        fits = isWhole(points[at]) && points[at] <= 2;
    }
    return fits;
}

/// In a polygon the second pair is a corner near the others, but after a centre it is a size.
bool fitPolygon(std::span<const double> values) {
    if (values.size() % 2 != 0) {
        return false;
    }
    const Box others = hull(boundsOf(values.first(2)), boundsOf(values.subspan(boxValues)));
    return holds(others, boundsOf(values.subspan(2, 2)), 1.5 * std::max(others.width(), others.height()));
}

} // namespace

std::expected<YoloLine, QString> parseYoloLine(const QString& line) {
    const QString content = contentOf(line);
    const QList<QStringView> fields = QStringView(content).split(' ');
    std::vector<double> numbers = leadingNumbers(fields);
    const qsizetype count = std::ssize(numbers);
    if (count == dotaCoordinates && fields.size() == count + 2 && fields[count].front().isLetter() &&
        parseNumber(fields.last())) {
        return YoloLine{.className = fields[count].toString(),
                        .values = numbers,
                        .isDota = true,
                        .difficult = parseNumber(fields.last()) != 0};
    }
    if (auto named = count == 0 ? parseNamedBox(fields) : std::nullopt) {
        return std::move(*named);
    }
    if (count < fields.size()) {
        constexpr qsizetype longestShown = 40;
        return std::unexpected(
            Formats::tr(
                "The row was left out, because “%1” is not a number. Rows look like “0 0.5 0.5 0.2 0.1”.")
                .arg(fields[count].left(longestShown)));
    }
    constexpr int maxClass = 99'999;
    if (!isWhole(numbers[0]) || numbers[0] > maxClass) {
        return std::unexpected(
            Formats::tr("The row was left out, because its class “%1” is no whole number from 0 to %2.")
                .arg(fields[0], QString::number(maxClass)));
    }
    return YoloLine{.classNumber = static_cast<int>(numbers[0]),
                    .values = {numbers.begin() + 1, numbers.end()}};
}

void YoloRowLayout::observe(const YoloLine& line) {
    const std::span<const double> values = line.values;
    if (line.isDota || values.size() < boxValues || !areShares(values.first(boxValues))) {
        return;
    }
    if (values.size() <= boxValues + 1) {
        const Box corners{values[0], values[1], values[2], values[3]};
        ++boxes_;
        overhanging_ += liesInImage(centredBox(values)) ? 0 : 1;
        fitCorners_ += !corners.isEmpty() && liesInImage(corners) ? 1 : 0;
        fitCornerAndSize_ += liesInImage(Box::fromCorner(values[0], values[1], values[2], values[3])) ? 1 : 0;
        return;
    }
    longRowsDiffer_ = longRowsDiffer_ || (longRows_ > 0 && values.size() != longRowSize_);
    longRowSize_ = values.size();
    ++longRows_;
    fitTrack_ += values.size() == boxValues + 2 && isScore(values[4]) && isWhole(values[5]) ? 1 : 0;
    fitVisibleKeypoints_ += fitVisibleKeypoints(values) ? 1 : 0;
    fitKeypoints_ += fitKeypoints(values, 2) || fitKeypoints(values, 3) ? 1 : 0;
    fitPolygon_ += fitPolygon(values) ? 1 : 0;
}

bool YoloRowLayout::longRowsAreTracks() const {
    return fitTrack_ * 2 > longRows_;
}

bool YoloRowLayout::longRowsHaveKeypoints() const {
    // Every object has the same number of keypoints, but polygons seldom agree.
    return longRows_ > 0 && !longRowsDiffer_ &&
           (fitVisibleKeypoints_ == longRows_ ||
            (fitKeypoints_ > fitPolygon_ && fitKeypoints_ * 2 > longRows_));
}

bool YoloRowLayout::fitsCornersBetter() const {
    constexpr int minEvidence = 3;
    return overhanging_ >= minEvidence && overhanging_ * 10 >= boxes_ &&
           (fitCorners_ == boxes_ || fitCornerAndSize_ == boxes_);
}

std::expected<YoloRow, QString> YoloRowLayout::read(const YoloLine& line, bool hasKeypoints) const {
    const std::span<const double> values = line.values;
    if (line.isDota) {
        return YoloRow{.box = boundsOf(values), .outline = true};
    }
    const std::size_t count = values.size();
    const bool isPrediction = (count == boxValues + 1 && (isScore(values[4]) || isWhole(values[4]))) ||
                              (count == boxValues + 2 && longRowsAreTracks() && !hasKeypoints);
    const bool isBox = count == boxValues || isPrediction ||
                       (count > boxValues + 1 && (hasKeypoints || longRowsHaveKeypoints()));
    if (!isBox && (count < boxValues || count % 2 != 0)) {
        return std::unexpected(
            Formats::tr("The row was left out, because it has %n number(s): neither a class "
                        "and a box nor a class and a polygon.",
                        nullptr, static_cast<int>(count + 1)));
    }
    if (!areShares(isBox ? values.first(boxValues) : values)) {
        return std::unexpected(Formats::tr("The row was left out, because its values look like pixels. YOLO "
                                           "needs shares of the image's width and height, from 0 to 1."));
    }
    return YoloRow{.box = isBox ? centredBox(values) : boundsOf(values),
                   .classNumber = line.classNumber,
                   .isPrediction = isPrediction,
                   .outline = !isBox,
                   .score = isPrediction && isScore(values[4]) ? std::optional(values[4]) : std::nullopt};
}

std::expected<YoloRow, QString> parseYoloRow(const QString& line, bool hasKeypoints) {
    return parseYoloLine(line).and_then(
        [&](const YoloLine& fields) { return YoloRowLayout().read(fields, hasKeypoints); });
}

bool isYoloRemark(const QString& line) {
    return line.startsWith('#') || line.startsWith(u"imagesource:") || line.startsWith(u"gsd:");
}

bool looksLikeYoloRow(const QString& line) {
    const QString content = contentOf(line);
    return leadingNumbers(QStringView(content).split(' ')).size() > boxValues || isSoundYoloRow(line);
}

bool isSoundYoloRow(const QString& line) {
    const auto parsed = parseYoloLine(line);
    return parsed && (parsed->isDota || (parsed->values.size() >= boxValues && areShares(parsed->values)));
}

} // namespace boxwright::formats
