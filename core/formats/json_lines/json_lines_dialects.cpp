#include "core/formats/json_lines/json_lines_dialects.h"

namespace boxwright::formats {

void JsonLinesFile::forEach(const std::function<void(const Json& value, int line)>& read,
                            const std::function<void(const Line&)>& broken) const {
    const auto lines = readLines(path);
    if (!lines) {
        builder.report(lines.error());
        return;
    }
    simdjson::dom::parser parser;
    QSet<QString> seen;
    ProblemGroup invalid;
    for (const Line& line : *lines) {
        source.throwIfStopped();
        if (seen.contains(line.text)) {
            continue;
        }
        seen.insert(line.text);
        const std::string bytes = line.text.toStdString();
        simdjson::dom::element value;
        if (const auto error = parser.parse(bytes).get(value); error == simdjson::SUCCESS) {
            read(Json(value), line.number);
        } else {
            invalid.add({path, line.number,
                         Formats::tr("The line was left out, because it is not valid JSON (%1)")
                             .arg(simdjson::error_message(error))});
            if (broken) {
                broken(line);
            }
        }
    }
    builder.reportAll(invalid, [](int count) {
        return Formats::tr("%Ln line(s) were left out. The first:", nullptr, count);
    });
}

QString namelessLineText(const QString& key) {
    return Formats::tr("The line was left out, because it has no “%1”.").arg(key);
}

QString unreadableObjectsText(const QString& image) {
    return Formats::
        tr("Objects of %1 were left out, because they do not each have a class and a box of four numbers.")
            .arg(image);
}

} // namespace boxwright::formats
