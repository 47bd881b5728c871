#pragma once

#include "core/formats/dataset.h"

#include <QCoreApplication>
#include <QStringList>

#include <expected>
#include <string_view>

namespace boxwright::formats {

/// The translation context of this library.
struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// As “file:line: message”.
QString describe(const Problem& problem);

/// The most that a label file for one image, a list or a class file may hold.
inline constexpr qint64 textFileLimit = 256LL << 20;

/// The whole file, with room for `spare` more bytes. One of more than `limit` bytes is a problem.
std::expected<QByteArray, Problem> readBytes(const QString& path, qint64 limit = textFileLimit,
                                             qint64 spare = 0);
/// Every line end becomes "\n".
std::expected<QString, Problem> readText(const QString& path);

struct Line {
    int number = 0;
    QString text;
};

/// Trimmed, without blank lines.
std::expected<std::vector<Line>, Problem> readLines(const QString& path);

/// A finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
std::optional<double> parseNumber(QStringView text);
/// Also takes a whole number written as 1.0 or 1e3.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// Empty unless both are given and could be an image's.
Size sizeFrom(std::optional<double> width, std::optional<double> height);

/// The shortest decimal that reads back to the same number, with no exponent.
QString formatNumber(double value);
/// With "_" for each control character.
QString printable(QString text);

} // namespace boxwright::formats
