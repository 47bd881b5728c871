#include "core/base/durable_file.h"

#include "core/base/error.h"

#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace boxwright {
namespace {

/// Throws std::system_error.
void writeAndSync(const std::filesystem::path& path, const std::function<void(const WriteBytes&)>& fill) {
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            throw std::system_error(errno, std::generic_category());
        }
    };
    const auto close = [](std::FILE* file) { std::fclose(file); };
#ifdef _WIN32
    const std::unique_ptr<std::FILE, decltype(close)> file(_wfopen(path.c_str(), L"wb"));
    const auto sync = [&] { return _commit(_fileno(file.get())); };
#else
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "wb"));
    const auto sync = [&] { return fsync(fileno(file.get())); };
#endif
    require(file != nullptr);

    fill([&](const void* bytes, std::size_t count) {
        require(std::fwrite(bytes, 1, count, file.get()) == count);
    });
    require(std::fflush(file.get()) == 0 && sync() == 0);
}

} // namespace

void writeDurably(const std::filesystem::path& path, const std::function<void(const WriteBytes&)>& fill) {
    std::filesystem::path partial = path;
    partial += ".partial";
    try {
        writeAndSync(partial, fill);
        std::filesystem::rename(partial, path);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        std::filesystem::remove(partial, ignored);
        throw Error(ErrorCode::FileUnwritable, {toUtf8(path), error.code().message()});
    }
}

} // namespace boxwright
