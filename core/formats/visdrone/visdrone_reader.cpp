#include "core/formats/common/numbers.h"
#include "core/formats/common/text_labels.h"
#include "core/formats/format.h"

#include <QRegularExpression>

#include <array>
#include <span>

namespace boxwright::formats {
namespace {

/// By category. The first and the last are not scored.
constexpr std::array categories{
    "ignored-region", "pedestrian", "people",          "bicycle", "car",   "van",
    "truck",          "tricycle",   "awning-tricycle", "bus",     "motor", "others"};

/// A row is left, top, width, height, whether it is scored, its category, truncation and occlusion.
std::optional<TextRow> parseRow(const QString& line) {
    // Some rows of the published files end with a comma.
    static const QRegularExpression separator(R"(\s*[,;]\s*|\s+)");
    QStringList fields = line.split(separator);
    while (!fields.isEmpty() && fields.last().isEmpty()) {
        fields.removeLast();
    }
    std::array<double, 8> numbers{};
    // Its pixels are whole, so "1.084" may have a thousands separator.
    static const QRegularExpression thousands(R"(^[1-9]\.\d{3}$)");
    if (fields.size() != std::ssize(numbers) || fields.indexOf(thousands) >= 0) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto number = parseNumber(fields[static_cast<qsizetype>(index)]);
        if (!number) {
            return std::nullopt;
        }
        numbers[index] = *number;
    }
    const auto isCode = [](double value, int min, int most) {
        return value >= min && value <= most && value == static_cast<int>(value);
    };
    const auto [left, top, width, height, scored, category, truncation, occlusion] = numbers;
    constexpr int others = categories.size() - 1;
    if (!isCode(scored, 0, 1) || !isCode(category, 0, others) || !isCode(truncation, -1, 2) ||
        !isCode(occlusion, -1, 2)) {
        return std::nullopt;
    }
    return TextRow{categories.at(static_cast<std::size_t>(category)),
                   Box::fromCorner(left, top, width, height), scored == 0 || category == 0};
}

const TextFormat visDrone{parseRow, "684,8,273,116,1,4,0,0"};

} // namespace

bool holdsVisDrone(const Source& source) {
    return holdsTextLabels(source, visDrone);
}

void readVisDrone(Source& source, DatasetBuilder& builder) {
    // The ten scored classes come first, so that an export numbers them as other tools do.
    for (const char* name : std::span(categories).subspan(1, categories.size() - 2)) {
        builder.classIndex(name, {});
    }
    readTextLabels(source, visDrone, builder);
}

} // namespace boxwright::formats
