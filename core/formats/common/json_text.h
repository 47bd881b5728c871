#pragma once

#include <QStringList>

#include <cstdint>
#include <string>
#include <vector>

namespace boxwright::formats {

/// Quoted, and in ASCII, because Python tools such as pycocotools read files in the system's encoding.
std::string jsonString(const QString& text);
std::vector<std::string> jsonStrings(const QStringList& texts);

/// A JSON list with one entry on each line.
class JsonList {
public:
    void add(const std::string& entry) {
        text_ += count_++ > 0 ? ",\n" : "\n";
        text_ += entry;
    }
    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::string text() const { return '[' + text_ + (count_ > 0 ? "\n]" : "]"); }

private:
    std::string text_;
    std::int64_t count_ = 0;
};

} // namespace boxwright::formats
