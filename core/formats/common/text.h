#pragma once

#include "core/formats/dataset.h"

#include <QCoreApplication>
#include <QStringList>

#include <expected>

namespace boxwright::formats {

/// The translation context of this library.
struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// The deepest that JSON, XML, YAML and the folders of an archive may nest.
inline constexpr int nestingLimit = 100;
QString nestingText();

/// The most that a table, a list or another plain text file may hold.
inline constexpr qint64 textFileLimit = 256LL << 20;

/// The whole file, with room for `spare` more bytes. One of more than `limit` bytes is a problem.
std::expected<QByteArray, Problem> readBytes(const QString& path, qint64 limit = textFileLimit,
                                             qint64 spare = 0);
/// From UTF-8, or what a byte-order mark says. Every line end becomes "\n".
QString decodeText(const QByteArray& bytes);
std::expected<QString, Problem> readText(const QString& path, qint64 limit = textFileLimit);

struct Line {
    int number = 0;
    QString text;
};

/// Trimmed, without blank lines.
std::expected<std::vector<Line>, Problem> readLines(const QString& path);

/// With "_" for each control character.
QString printable(QString text);

} // namespace boxwright::formats
