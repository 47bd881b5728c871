#include "core/formats/common/text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace boxwright::formats {

QString nestingText() {
    return Formats::tr("The file is nested deeper than the limit of %1 levels.").arg(nestingLimit);
}

std::expected<QByteArray, Problem> readBytes(const QString& path, qint64 limit, qint64 spare) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        if (file.size() > limit) {
            return std::unexpected(Problem{
                path, 0, Formats::tr("The file is larger than the limit of %1 MB.").arg(limit >> 20)});
        }
        QByteArray bytes;
        bytes.reserve(file.size() + spare);
        bytes.resize(file.size());
        if (file.read(bytes.data(), bytes.size()) == bytes.size()) {
            return bytes;
        }
    }
    return std::unexpected(
        Problem{path, 0, Formats::tr("The file cannot be read: %1").arg(file.errorString())});
}

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
}

std::expected<QString, Problem> readText(const QString& path, qint64 limit) {
    return readBytes(path, limit).transform(decodeText);
}

std::expected<std::vector<Line>, Problem> readLines(const QString& path) {
    return readText(path).transform([](const QString& text) {
        std::vector<Line> lines;
        int number = 0;
        for (const QStringView line : qTokenize(text, u'\n')) {
            ++number;
            if (!line.trimmed().isEmpty()) {
                lines.push_back({number, line.trimmed().toString()});
            }
        }
        return lines;
    });
}

QString printable(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    return text.replace(control, "_");
}

} // namespace boxwright::formats
