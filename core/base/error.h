#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace boxwright {

/// Each comment lists the arguments that go with the code.
enum class ErrorCode {
    FileMissing,      ///< path
    FileUnreadable,   ///< path, the system's reason
    FileUnwritable,   ///< path, the system's reason
    ImageBroken,      ///< path
    ImageTooLarge,    ///< path, the limit in megapixels
    ImageResized,     ///< path, its size now, the size it was labelled at
    VideoBroken,      ///< path
    FolderMissing,    ///< path
    NoReadableImage,  ///< none
    NotSafetensors,   ///< path
    NotOurModel,      ///< path
    ModelBroken,      ///< path, the JSON parser's reason
    ModelCutShort,    ///< path
    ModelWeights,     ///< path, the tensor's name
    ModelValue,       ///< path, the value's name
    NoTrainingState,  ///< path
    ModelTooNew,      ///< path
    NoStart,          ///< path
    NotSegmenter,     ///< path
    PyTorchFile,      ///< path
    OnnxBroken,       ///< path, the reason
    OnnxLayout,       ///< path, its inputs, its outputs
    OnnxOutsideFile,  ///< path, the other file's name
    OnnxCustomCode,   ///< path, the operator
    OnnxTooLarge,     ///< path
    UnknownModel,     ///< name, the known names
    UnknownSetting,   ///< name, model
    SettingRange,     ///< name, least, greatest
    NoBackbone,       ///< model
    NoBuiltinWeights, ///< model
    UnknownDevice,    ///< name
    NoCudaBuild,      ///< none
    NoGpu,            ///< device name
    OutOfMemory,      ///< none
};

/// An error of the libraries that do not translate; `core/jobs` words it for the user.
class Error : public std::runtime_error {
public:
    explicit Error(ErrorCode code, std::vector<std::string> arguments = {});

    [[nodiscard]] ErrorCode code() const { return code_; }
    /// UTF-8.
    [[nodiscard]] const std::vector<std::string>& arguments() const { return arguments_; }

private:
    ErrorCode code_;
    std::vector<std::string> arguments_;
};

/// An error whose `what()` is already worded and translated for the user, in UTF-8.
class Failure : public std::runtime_error {
public:
    /// Takes a QString, which this library cannot name.
    template <class Text>
        requires requires(const Text& text) { text.toStdString(); }
    explicit Failure(const Text& message) : std::runtime_error(message.toStdString()) {}
};

/// Thrown to unwind a job whose stop was requested. It is not a failure.
class Cancelled : public std::exception {};

/// A path as an error's argument.
std::string toUtf8(const std::filesystem::path& path);

} // namespace boxwright
