#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace boxwright {

/// A tensor that a network takes or gives.
struct OnnxPort {
    enum class Type { Float32, Float16, Other };

    std::string name;
    Type type = Type::Other;
    /// A length that is not fixed is 0 or less.
    std::vector<std::int64_t> shape;
};

/// Such as "images [?, 3, 640, 640]", joined by commas.
std::string describe(const std::vector<OnnxPort>& ports);

/// An .onnx file in memory. The constructor and its methods throw an Error that names the file.
class OnnxFile {
public:
    explicit OnnxFile(std::filesystem::path path);
    /// `path` only names it in errors.
    OnnxFile(std::filesystem::path path, const std::string& bytes);
    ~OnnxFile();

    /// Only the ports and the metadata, which is quick however large the file is.
    static OnnxFile outlineOf(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::vector<OnnxPort> inputs() const;
    [[nodiscard]] std::vector<OnnxPort> outputs() const;
    /// Whether Boxwright exported it.
    [[nodiscard]] bool isOwnExport() const;
    /// UTF-8.
    [[nodiscard]] std::map<std::string, std::string> metadata() const;
    void setMetadata(const std::map<std::string, std::string>& metadata);

    /// The whole model, with any weights from files beside it taken in, so that a runtime has no reason to
    /// open a file. Refuses weights outside the model's own folder, and operators that load compiled code.
    [[nodiscard]] std::string selfContainedBytes();

private:
    struct Message;

    std::filesystem::path path_;
    std::unique_ptr<Message> message_;
};

} // namespace boxwright
