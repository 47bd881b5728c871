#pragma once

#include "core/formats/dataset.h"

#include <simdjson.h>

#include <expected>
#include <functional>

namespace boxwright::formats {

/// A view of one value that tolerates any shape: what is absent or of another type reads as empty.
class Json {
public:
    Json() = default;
    explicit Json(simdjson::dom::element element) : element_(element) {}

    Json operator[](std::string_view key) const;
    /// This value, or `other` when this one is absent or null.
    [[nodiscard]] Json orElse(const Json& other) const { return exists() ? *this : other; }

    [[nodiscard]] bool exists() const { return element_ && !element_->is_null(); }
    [[nodiscard]] bool isList() const { return element_ && element_->is_array(); }
    [[nodiscard]] bool isObject() const { return element_ && element_->is_object(); }
    [[nodiscard]] bool isTrue() const;
    /// Also of a number in quotes.
    [[nodiscard]] std::optional<double> number() const;
    /// Also of a number.
    [[nodiscard]] QString text() const;
    /// A string's UTF-8, without a copy.
    [[nodiscard]] std::string_view bytes() const;
    [[nodiscard]] std::vector<Json> items() const;
    [[nodiscard]] std::vector<std::pair<std::string_view, Json>> fields() const;
    /// Of a list; empty unless every item is a number.
    [[nodiscard]] std::vector<double> numbers() const;
    /// [[x, y], …] as x, y, x, y, …; empty unless every pair can be read.
    [[nodiscard]] std::vector<double> points() const;

private:
    std::optional<simdjson::dom::element> element_;
};

/// The file's bytes, with the room after them that simdjson needs.
std::expected<QByteArray, Problem> readJsonBytes(const QString& path);
QString jsonErrorText(simdjson::error_code error);

/// Calls `read` with the file's value, which lives only that long, or returns why there is none.
std::optional<Problem> readJsonFile(const QString& path, const std::function<void(const Json&)>& read);

} // namespace boxwright::formats
