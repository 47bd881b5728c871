#include "core/formats/common/json_text.h"

#include <nlohmann/json.hpp>

namespace boxwright::formats {

std::string jsonString(const QString& text) {
    return nlohmann::json(text.toStdString()).dump(-1, ' ', true);
}

std::vector<std::string> jsonStrings(const QStringList& texts) {
    std::vector<std::string> strings;
    std::ranges::transform(texts, std::back_inserter(strings), jsonString);
    return strings;
}

} // namespace boxwright::formats
