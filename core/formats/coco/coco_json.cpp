#include "core/formats/coco/coco_json.h"

#include "core/formats/common/json_file.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"

namespace boxwright::formats {
namespace {

namespace json = simdjson::ondemand;

/// A scalar as written, without its quotes: tools disagree on whether ids and sizes are numbers or strings.
std::string_view token(json::value value) {
    const QByteArrayView text = QByteArrayView(value.raw_json_token()).trimmed();
    const bool quoted = text.size() >= 2 && text.front() == '"';
    return quoted ? text.sliced(1, text.size() - 2).trimmed() : text;
}

bool is(json::value value, json::json_type type) {
    json::json_type actual{};
    return value.type().get(actual) == simdjson::SUCCESS && actual == type;
}

QString toText(json::value value) {
    if (is(value, json::json_type::string)) {
        return QString::fromUtf8(value.get_string().value());
    }
    return is(value, json::json_type::number) ? QString::fromUtf8(token(value)) : QString();
}

CocoId toId(json::value value) {
    const std::string_view text = token(value);
    if (const auto number = parseInteger(text)) {
        return *number;
    }
    const QString name = toText(value);
    return name.isEmpty() ? CocoId() : CocoId(name.toStdString());
}

/// Passes over a value that is not needed. Throws when it nests too deeply.
void skip(json::value value) {
    const bool isList = is(value, json::json_type::array);
    if (!isList && !is(value, json::json_type::object)) {
        return;
    }
    if (value.current_depth() > nestingLimit) {
        throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
    }
    if (isList) {
        for (json::value element : value.get_array()) {
            skip(element);
        }
    } else {
        for (json::field field : value.get_object()) {
            skip(field.value());
        }
    }
}

/// CVAT gives a rotated box as the upright one, with the angle among its attributes.
double rotationOf(json::value attributes) {
    double degrees = 0;
    if (is(attributes, json::json_type::object)) {
        for (json::field field : attributes.get_object()) {
            if (field.escaped_key() == "rotation") {
                degrees = parseNumber(token(field.value())).value_or(0);
            }
        }
    }
    return degrees;
}

bool isSet(json::value flag) {
    const std::string_view text = token(flag);
    return text == "true" || parseNumber(text).value_or(0) != 0;
}

bool saysAllLabelled(json::value info) {
    if (!is(info, json::json_type::object)) {
        skip(info);
        return false;
    }
    bool says = false;
    for (json::field field : info.get_object()) {
        if (field.escaped_key() == allLabelledKey) {
            says = isSet(field.value());
        } else {
            skip(field.value());
        }
    }
    return says;
}

/// Fills `numbers`; false unless the value is a list of numbers alone.
bool readNumbers(json::value value, std::vector<double>& numbers) {
    numbers.clear();
    if (!is(value, json::json_type::array)) {
        return false;
    }
    bool valid = true;
    for (json::value element : value.get_array()) {
        const auto number = parseNumber(token(element));
        valid = valid && number;
        numbers.push_back(number.value_or(0));
    }
    return valid;
}

class Parser {
public:
    explicit Parser(const QByteArray& bytes) : counted_(bytes.constData()) {}

    CocoFile parse(json::document& document) {
        CocoFile file;
        if (document.type().value() == json::json_type::array) {
            file.rows = list(document.get_value(), &Parser::row);
            return file;
        }
        for (json::field field : document.get_object()) {
            const std::string_view key = field.escaped_key();
            if (key == "categories") {
                file.categories = list(field.value(), &Parser::category);
            } else if (key == "images") {
                file.images = list(field.value(), &Parser::image);
            } else if (key == "annotations") {
                file.rows = list(field.value(), &Parser::row);
            } else if (key == "info") {
                file.allLabelled = saysAllLabelled(field.value());
            } else {
                skip(field.value());
            }
        }
        return file;
    }

    /// Of the last list entry reached.
    [[nodiscard]] int line() const { return line_; }

private:
    template <class Entry>
    std::optional<std::deque<Entry>> list(json::value value, Entry (Parser::*read)(json::object)) {
        if (!is(value, json::json_type::array)) {
            return std::nullopt;
        }
        std::deque<Entry> entries;
        for (json::value element : value.get_array()) {
            const char* start = std::to_address(element.raw_json_token().begin());
            line_ += static_cast<int>(std::count(std::exchange(counted_, start), start, '\n'));
            if (is(element, json::json_type::object)) {
                entries.push_back((this->*read)(element.get_object()));
            } else {
                skip(element);
                entries.emplace_back();
            }
            entries.back().line = line_;
        }
        return entries;
    }

    CocoCategory category(json::object object) {
        CocoCategory result;
        for (json::field field : object) {
            const std::string_view key = field.escaped_key();
            if (key == "id") {
                result.id = toId(field.value());
            } else if (key == "name") {
                result.name = toText(field.value()).trimmed();
            } else {
                skip(field.value());
            }
        }
        return result;
    }

    CocoImage image(json::object object) {
        CocoImage result;
        std::optional<double> width;
        std::optional<double> height;
        for (json::field field : object) {
            const std::string_view key = field.escaped_key();
            if (key == "id") {
                result.id = toId(field.value());
            } else if (key == "file_name") {
                result.fileName = toText(field.value()).trimmed();
            } else if (key == "width") {
                width = parseNumber(token(field.value()));
            } else if (key == "height") {
                height = parseNumber(token(field.value()));
            } else {
                skip(field.value());
            }
        }
        result.size = sizeFrom(width, height);
        return result;
    }

    CocoRow row(json::object object) {
        CocoRow result;
        bool hasBox = false;
        double degrees = 0;
        for (json::field field : object) {
            const std::string_view key = field.escaped_key();
            if (key == "id") {
                result.id = parseInteger(token(field.value()));
            } else if (key == "image_id") {
                result.image = toId(field.value());
            } else if (key == "category_id") {
                result.category = toId(field.value());
            } else if (key == "area") {
                result.area = parseNumber(token(field.value()));
            } else if (key == "score") {
                result.score = parseNumber(token(field.value()));
            } else if (key == "iscrowd" || key == "ignore") {
                result.crowd = isSet(field.value()) || result.crowd;
            } else if (key == "bbox" || (key == "bbox_relative" && !hasBox)) {
                if (readNumbers(field.value(), numbers_) && numbers_.size() == 4) {
                    result.box = Box::fromCorner(numbers_[0], numbers_[1], numbers_[2], numbers_[3]);
                    result.normalised = key != "bbox";
                }
                // Some tools write four zeros beside a polygon.
                hasBox = hasBox || (!numbers_.empty() && result.box != Box());
            } else if (key == "attributes") {
                degrees = rotationOf(field.value());
            } else if (key != "segmentation") {
                skip(field.value());
            }
        }
        if (result.box && isTurned(degrees)) {
            result.box = turnedBounds(*result.box, degrees);
            result.outline = true;
        }
        // Polygons are most of a file, so they are only read when they are needed.
        if (!hasBox && object.reset().value()) {
            for (json::field field : object) {
                if (field.escaped_key() != "segmentation") {
                    continue;
                }
                if (const auto bounds = polygonBounds(field.value())) {
                    result.box = bounds;
                    result.outline = true;
                }
            }
        }
        return result;
    }

    std::optional<Box> polygonBounds(json::value polygons) {
        if (!is(polygons, json::json_type::array)) {
            return std::nullopt;
        }
        std::vector<double> points;
        bool valid = true;
        for (json::value polygon : polygons.get_array()) {
            valid = readNumbers(polygon, numbers_) && numbers_.size() % 2 == 0 && valid;
            points.insert(points.end(), numbers_.begin(), numbers_.end());
        }
        return valid && !points.empty() ? std::optional(boundsOf(points)) : std::nullopt;
    }

    const char* counted_;
    int line_ = 1;
    std::vector<double> numbers_;
};

} // namespace

std::optional<std::int64_t> numberOf(const CocoId& id) {
    const auto* number = std::get_if<std::int64_t>(&id);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

QString textOf(const CocoId& id) {
    if (const auto* text = std::get_if<std::string>(&id)) {
        return QString::fromStdString(*text);
    }
    return numberOf(id) ? QString::number(*numberOf(id)) : QString();
}

std::expected<CocoFile, Problem> parseCocoFile(const QString& path) {
    const auto bytes = readJsonBytes(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    Parser parser(*bytes);
    json::parser library;
    try {
        json::document document = library.iterate(bytes->constData(), bytes->size(), bytes->capacity());
        CocoFile file = parser.parse(document);
        if (!document.at_end()) {
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
        }
        return file;
    } catch (const simdjson::simdjson_error& error) {
        return std::unexpected(
            Problem{path, parser.line() > 1 ? parser.line() : 0, jsonErrorText(error.error())});
    }
}

} // namespace boxwright::formats
