#include "core/onnx/onnx_file.h"

#include "core/base/error.h"
#include "core/onnx/writer.h"

#include <onnx.pb.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <limits>
#include <set>

namespace boxwright {
namespace {

namespace fs = std::filesystem;

/// Protocol buffers, and so ONNX files, end at 2 GB.
constexpr std::uintmax_t maxBytes = std::numeric_limits<int>::max();

std::ifstream openFile(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        const std::error_code reason(errno, std::generic_category());
        throw Error(reason == std::errc::no_such_file_or_directory ? ErrorCode::FileMissing
                                                                   : ErrorCode::FileUnreadable,
                    {toUtf8(path), reason.message()});
    }
    return file;
}

/// Copies the wanted fields of a protocol buffer, and seeks past the others, which the library cannot do.
class FieldFilter {
public:
    explicit FieldFilter(std::istream& file) : file_(file) {}

    /// Up to a position in the file. It stops at anything that it does not know.
    std::string copy(std::streamoff end, const std::set<std::uint64_t>& wanted) {
        std::string out;
        while (file_ && position_ < end) {
            const std::uint64_t tag = readVarint();
            const std::uint64_t length = readVarint();
            if (tag % 8 == varintType) {
                continue;
            }
            if (tag % 8 != bytesType ||
                length > static_cast<std::uint64_t>(std::max<std::streamoff>(0, end - position_))) {
                file_.setstate(std::ios::failbit);
            } else if (wanted.contains(tag / 8)) {
                const std::string bytes =
                    tag / 8 == graphField ? copy(position_ + static_cast<std::streamoff>(length), portFields)
                                          : read(length);
                out += varint(tag) + varint(bytes.size()) + bytes;
            } else if (length < 4096) {
                read(length);
            } else {
                file_.seekg(position_ += static_cast<std::streamoff>(length));
            }
        }
        return out;
    }

    static constexpr std::uint64_t graphField = onnx::ModelProto::kGraphFieldNumber;

private:
    static constexpr std::uint64_t varintType = 0;
    static constexpr std::uint64_t bytesType = 2;
    inline static const std::set<std::uint64_t> portFields{onnx::GraphProto::kInputFieldNumber,
                                                           onnx::GraphProto::kOutputFieldNumber};

    static std::string varint(std::uint64_t value) {
        return value < 128 ? std::string(1, static_cast<char>(value))
                           : static_cast<char>(value % 128 + 128) + varint(value / 128);
    }

    std::uint64_t readVarint() {
        std::uint64_t value = 0;
        for (int shift = 0, byte = 128; byte >= 128 && shift < 64; shift += 7, ++position_) {
            byte = file_.get();
            value |= static_cast<std::uint64_t>(byte & 127) << shift;
        }
        return value;
    }

    std::string read(std::size_t length) {
        std::string bytes(length, ' ');
        file_.read(bytes.data(), std::ssize(bytes));
        position_ += std::ssize(bytes);
        return bytes;
    }

    std::istream& file_;
    std::streamoff position_ = 0;
};

OnnxPort portOf(const onnx::ValueInfoProto& message) {
    const onnx::TypeProto::Tensor& tensor = message.type().tensor_type();
    OnnxPort port{message.name(), tensor.elem_type() == onnx::TensorProto::FLOAT     ? OnnxPort::Type::Float32
                                  : tensor.elem_type() == onnx::TensorProto::FLOAT16 ? OnnxPort::Type::Float16
                                                                                     : OnnxPort::Type::Other};
    for (const auto& dimension : tensor.shape().dim()) {
        port.shape.push_back(dimension.dim_value());
    }
    return port;
}

/// Visits every place in a model that can hold a tensor or an operator.
class Inliner {
public:
    explicit Inliner(fs::path model) : model_(std::move(model)) {}

    void visit(onnx::ModelProto& model) {
        model.clear_training_info();
        visit(*model.mutable_graph());
        for (onnx::FunctionProto& function : *model.mutable_functions()) {
            visitAll(*function.mutable_node());
            visitAll(*function.mutable_attribute_proto());
        }
    }

private:
    void visitAll(auto& messages) {
        for (auto& message : messages) {
            visit(message);
        }
    }

    void visit(onnx::GraphProto& graph) {
        visitAll(*graph.mutable_initializer());
        visitAll(*graph.mutable_sparse_initializer());
        visitAll(*graph.mutable_node());
    }

    void visit(onnx::NodeProto& node) {
        if (node.op_type() == "EPContext") {
            throw Error(ErrorCode::OnnxCustomCode, {toUtf8(model_), node.op_type()});
        }
        visitAll(*node.mutable_attribute());
    }

    void visit(onnx::AttributeProto& attribute) {
        if (attribute.has_t()) {
            visit(*attribute.mutable_t());
        }
        if (attribute.has_g()) {
            visit(*attribute.mutable_g());
        }
        if (attribute.has_sparse_tensor()) {
            visit(*attribute.mutable_sparse_tensor());
        }
        visitAll(*attribute.mutable_tensors());
        visitAll(*attribute.mutable_graphs());
        visitAll(*attribute.mutable_sparse_tensors());
    }

    void visit(onnx::SparseTensorProto& tensor) {
        visit(*tensor.mutable_values());
        visit(*tensor.mutable_indices());
    }

    void visit(onnx::TensorProto& tensor) {
        if (tensor.data_location() != onnx::TensorProto::EXTERNAL) {
            return;
        }
        std::map<std::string, std::string> keys;
        for (const onnx::StringStringEntryProto& entry : tensor.external_data()) {
            keys[entry.key()] = entry.value();
        }
        const auto number = [&](const char* key, std::uintmax_t fallback) {
            std::from_chars(keys[key].data(), keys[key].data() + keys[key].size(), fallback);
            return fallback;
        };
        const fs::path path = fileBeside(keys["location"]);
        const std::uintmax_t size = fs::file_size(path);
        const std::uintmax_t offset = number("offset", 0);
        const std::uintmax_t length = number("length", size - offset);
        if (offset > size || length > size - offset) {
            throw Error(ErrorCode::ModelCutShort, {toUtf8(path)});
        }
        bytes_ += length;
        if (bytes_ > maxBytes) {
            throw Error(ErrorCode::OnnxTooLarge, {toUtf8(model_)});
        }
        std::string& data = *tensor.mutable_raw_data();
        data.resize(length);
        if (!openFile(path).seekg(static_cast<std::streamoff>(offset)).read(data.data(), std::ssize(data))) {
            throw Error(ErrorCode::ModelCutShort, {toUtf8(path)});
        }
        tensor.clear_external_data();
        tensor.clear_data_location();
    }

    /// Links are followed before the folders are compared, so none can lead outside.
    [[nodiscard]] fs::path fileBeside(const std::string& name) const {
        const fs::path folder = fs::weakly_canonical(fs::absolute(model_).parent_path());
        std::error_code error;
        fs::path path = fs::weakly_canonical(folder / std::u8string(name.begin(), name.end()), error);
        if (error || std::ranges::mismatch(folder, path).in1 != folder.end()) {
            throw Error(ErrorCode::OnnxOutsideFile, {toUtf8(model_), name});
        }
        if (!fs::is_regular_file(path, error)) {
            throw Error(ErrorCode::FileMissing, {toUtf8(path)});
        }
        return path;
    }

    fs::path model_;
    std::uintmax_t bytes_ = 0;
};

} // namespace

struct OnnxFile::Message {
    onnx::ModelProto model;
};

std::string describe(const std::vector<OnnxPort>& ports) {
    std::string text;
    for (const OnnxPort& port : ports) {
        text += (text.empty() ? "" : ", ") + port.name + " [";
        for (std::size_t axis = 0; axis < port.shape.size(); ++axis) {
            text += (axis == 0 ? "" : ", ") + (port.shape[axis] > 0 ? std::to_string(port.shape[axis]) : "?");
        }
        text += ']';
    }
    return text;
}

OnnxFile::OnnxFile(fs::path path) : path_(std::move(path)), message_(std::make_unique<Message>()) {
    std::ifstream file = openFile(path_);
    if (std::error_code ignored; fs::is_regular_file(path_, ignored) && fs::file_size(path_) > maxBytes) {
        throw Error(ErrorCode::OnnxTooLarge, {toUtf8(path_)});
    }
    if (!message_->model.ParseFromIstream(&file) || !message_->model.has_graph()) {
        throw Error(ErrorCode::OnnxBroken, {toUtf8(path_)});
    }
}

OnnxFile::OnnxFile(fs::path path, const std::string& bytes)
    : path_(std::move(path)), message_(std::make_unique<Message>()) {
    if (!message_->model.ParseFromString(bytes)) {
        throw Error(ErrorCode::OnnxBroken, {toUtf8(path_)});
    }
}

OnnxFile::~OnnxFile() = default;

OnnxFile OnnxFile::outlineOf(const fs::path& path) {
    std::ifstream file = openFile(path);
    std::error_code error;
    const auto end = static_cast<std::streamoff>(fs::file_size(path, error));
    const std::string bytes =
        FieldFilter(file).copy(end, {FieldFilter::graphField, onnx::ModelProto::kProducerNameFieldNumber,
                                     onnx::ModelProto::kMetadataPropsFieldNumber});
    // More inputs may be weights, which only the whole file tells. It also names what is wrong with a damaged
    // one.
    if (error || !file || OnnxFile(path, bytes).inputs().size() != 1) {
        return OnnxFile(path);
    }
    return {path, bytes};
}

std::vector<OnnxPort> OnnxFile::inputs() const {
    // Old exporters list the weights among the inputs.
    std::set<std::string> weights;
    for (const onnx::TensorProto& tensor : message_->model.graph().initializer()) {
        weights.insert(tensor.name());
    }
    std::vector<OnnxPort> ports;
    for (const onnx::ValueInfoProto& input : message_->model.graph().input()) {
        if (!weights.contains(input.name())) {
            ports.push_back(portOf(input));
        }
    }
    return ports;
}

std::vector<OnnxPort> OnnxFile::outputs() const {
    std::vector<OnnxPort> ports;
    std::ranges::transform(message_->model.graph().output(), std::back_inserter(ports), portOf);
    return ports;
}

bool OnnxFile::isOwnExport() const {
    return message_->model.producer_name() == onnxProducer;
}

std::map<std::string, std::string> OnnxFile::metadata() const {
    std::map<std::string, std::string> metadata;
    for (const onnx::StringStringEntryProto& entry : message_->model.metadata_props()) {
        metadata[entry.key()] = entry.value();
    }
    return metadata;
}

void OnnxFile::setMetadata(const std::map<std::string, std::string>& metadata) {
    message_->model.clear_metadata_props();
    for (const auto& [key, value] : metadata) {
        onnx::StringStringEntryProto& entry = *message_->model.add_metadata_props();
        entry.set_key(key);
        entry.set_value(value);
    }
}

std::string OnnxFile::selfContainedBytes() {
    Inliner(path_).visit(message_->model);
    if (message_->model.ByteSizeLong() > maxBytes) {
        throw Error(ErrorCode::OnnxTooLarge, {toUtf8(path_)});
    }
    return message_->model.SerializeAsString();
}

} // namespace boxwright
