#include "core/formats/common/json_file.h"

#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

namespace boxwright::formats {

Json Json::operator[](std::string_view key) const {
    simdjson::dom::element child;
    return element_ && element_->at_key(key).get(child) == simdjson::SUCCESS ? Json(child) : Json();
}

bool Json::isTrue() const {
    return element_ && (element_->is_bool() ? element_->get_bool().value() : meansYes(text()));
}

std::optional<double> Json::number() const {
    return element_ && element_->is_number() ? element_->get_double().value() : parseDecimal(text());
}

QString Json::text() const {
    return element_ && element_->is_number() ? formatNumber(element_->get_double().value())
                                             : QString::fromUtf8(bytes()).trimmed();
}

std::string_view Json::bytes() const {
    return element_ && element_->is_string() ? element_->get_string().value() : std::string_view();
}

std::vector<Json> Json::items() const {
    std::vector<Json> all;
    if (simdjson::dom::array list; element_ && element_->get(list) == simdjson::SUCCESS) {
        for (const simdjson::dom::element item : list) {
            all.emplace_back(item);
        }
    }
    return all;
}

std::vector<std::pair<std::string_view, Json>> Json::fields() const {
    std::vector<std::pair<std::string_view, Json>> all;
    if (simdjson::dom::object object; element_ && element_->get(object) == simdjson::SUCCESS) {
        for (const auto [key, value] : object) {
            all.emplace_back(key, Json(value));
        }
    }
    return all;
}

std::vector<double> Json::numbers() const {
    std::vector<double> all;
    for (const Json& item : items()) {
        const auto number = item.number();
        if (!number) {
            return {};
        }
        all.push_back(*number);
    }
    return all;
}

std::vector<double> Json::points() const {
    std::vector<double> all;
    for (const Json& point : items()) {
        const std::vector<double> pair = point.numbers();
        if (pair.size() != 2) {
            return {};
        }
        all.insert(all.end(), pair.begin(), pair.end());
    }
    return all;
}

std::expected<QByteArray, Problem> readJsonBytes(const QString& path) {
    return readBytes(path, simdjson::SIMDJSON_MAXSIZE_BYTES, simdjson::SIMDJSON_PADDING);
}

QString jsonErrorText(simdjson::error_code error) {
    return error == simdjson::DEPTH_ERROR
               ? nestingText()
               : Formats::tr("The file is not valid JSON in UTF-8, or is cut short (%1)")
                     .arg(simdjson::error_message(error));
}

std::optional<Problem> readJsonFile(const QString& path, const std::function<void(const Json&)>& read) {
    simdjson::dom::document document;
    {
        const auto bytes = readJsonBytes(path);
        if (!bytes) {
            return bytes.error();
        }
        simdjson::dom::parser parser;
        simdjson::error_code error = parser.allocate(bytes->size(), nestingLimit + 1);
        if (error == simdjson::SUCCESS) {
            error = parser.parse_into_document(document, bytes->constData(), bytes->size(), false).error();
        }
        if (error != simdjson::SUCCESS) {
            return Problem{path, 0, jsonErrorText(error)};
        }
    }
    read(Json(document.root()));
    return std::nullopt;
}

} // namespace boxwright::formats
