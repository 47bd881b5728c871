#pragma once

#include "core/base/box.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>

namespace boxwright::formats {

/// A finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
std::optional<double> parseNumber(QStringView text);
/// Also takes a decimal comma, unless it might separate thousands, as in 1,234.
std::optional<double> parseDecimal(QStringView text);
/// Also takes a whole number written as 1.0 or 1e3.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// For "true", "yes" and any number but 0.
bool meansYes(QStringView text);
/// Empty unless both are given and could be an image's.
Size sizeFrom(std::optional<double> width, std::optional<double> height);

/// The shortest decimal that reads back to the same number, with no exponent.
QString formatNumber(double value);

} // namespace boxwright::formats
