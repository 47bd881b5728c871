#include "core/base/error.h"

namespace boxwright {
namespace {

std::string summary(ErrorCode code, const std::vector<std::string>& arguments) {
    std::string text = "Boxwright error " + std::to_string(static_cast<int>(code));
    for (const std::string& argument : arguments) {
        text += ": " + argument;
    }
    return text;
}

} // namespace

Error::Error(ErrorCode code, std::vector<std::string> arguments)
    : std::runtime_error(summary(code, arguments)), code_(code), arguments_(std::move(arguments)) {}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace boxwright
