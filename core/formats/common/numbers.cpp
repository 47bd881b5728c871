#include "core/formats/common/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace boxwright::formats {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    const auto value = parseWhole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> parseNumber(QStringView text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseDecimal(QStringView text) {
    if (!text.contains(',')) {
        return parseNumber(text);
    }
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    return thousands.matchView(text).hasMatch() ? std::nullopt
                                                : parseNumber(text.toString().replace(',', '.'));
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (const auto integer = parseWhole<std::int64_t>(text)) {
        return integer;
    }
    constexpr double maxExact = 0x1p53;
    const auto value = parseNumber(text);
    if (value && std::abs(*value) <= maxExact && *value == std::trunc(*value)) {
        return static_cast<std::int64_t>(*value);
    }
    return std::nullopt;
}

bool meansYes(QStringView text) {
    return text.compare(u"true", Qt::CaseInsensitive) == 0 ||
           text.compare(u"yes", Qt::CaseInsensitive) == 0 || parseDecimal(text).value_or(0) != 0;
}

Size sizeFrom(std::optional<double> width, std::optional<double> height) {
    const auto isSide = [](std::optional<double> side) { return side >= 1 && side <= 1e9; };
    return isSide(width) && isSide(height) ? Size{qRound(*width), qRound(*height)} : Size{};
}

QString formatNumber(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace boxwright::formats
