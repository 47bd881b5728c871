#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text_labels.h"
#include "core/formats/format.h"

#include <cmath>

namespace boxwright::formats {
namespace {

/// A row is a class, truncation, occlusion, a viewing angle and two corners. Seven numbers for the 3D box
/// and a score may follow.
std::optional<TextRow> parseRow(const QString& line) {
    const QStringList fields = line.simplified().split(' ');
    // The class may be a number, or have several words.
    qsizetype words = 1;
    while (words < fields.size() && !parseDecimal(fields.first()) && !parseDecimal(fields[words])) {
        ++words;
    }
    const qsizetype count = fields.size() - words;
    const bool hasOnlyTheBox = count == 7 && !parseDecimal(fields.first());
    if ((!hasOnlyTheBox && count != 14 && count != 15) || isImageFile(fields.first())) {
        return std::nullopt;
    }
    std::vector<double> numbers;
    for (QString field : fields.sliced(words)) {
        const auto number = parseNumber(field.replace(',', '.'));
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    // These tell it from a polygon of as many numbers, in shares or in pixels.
    const double occlusion = numbers[1];
    const Box box{numbers[3], numbers[4], numbers[5], numbers[6]};
    const bool isInShares = std::ranges::all_of(numbers, [](double value) { return std::abs(value) <= 2; });
    if (std::abs(numbers[0]) > 2 || std::abs(occlusion) > 4 || occlusion != std::trunc(occlusion) ||
        (isInShares && parseDecimal(fields.first()))) {
        return std::nullopt;
    }
    const QString name = fields.first(words).join(' ');
    return TextRow{name, box, name.compare(u"DontCare", Qt::CaseInsensitive) == 0};
}

const TextFormat kitti{parseRow,
                       "Car 0.00 0 -1.58 587.0 173.3 614.1 200.1 1.65 1.67 3.64 -0.65 1.71 46.70 -1.59"};

} // namespace

bool holdsKitti(const Source& source) {
    return holdsTextLabels(source, kitti);
}

void readKitti(Source& source, DatasetBuilder& builder) {
    static const QStringList otherSensors{"calib", "velodyne", "planes"};
    builder.readClassLists(source.files);
    readTextLabels(source, kitti, builder);
    for (const QString& path : std::as_const(source.files)) {
        if (otherSensors.contains(nameOf(folderOf(path)))) {
            builder.markIrrelevant(path);
        }
    }
}

} // namespace boxwright::formats
