#include "core/engine/files/safetensors.h"

#include "core/base/durable_file.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <system_error>

namespace boxwright {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors are little-endian");

/// The format's own limit.
constexpr std::uint64_t maxHeaderBytes = 100'000'000;
constexpr const char* metadataKey = "__metadata__";

const std::map<std::string, at::ScalarType> types{
    {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};

std::string headerOf(const NamedTensors& tensors, const Metadata& metadata, at::ScalarType type) {
    const std::string& typeName =
        std::ranges::find(types, type, [](const auto& named) { return named.second; })->first;
    nlohmann::json header{{metadataKey, metadata}};
    std::uint64_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        const std::uint64_t end = offset + tensor.numel() * c10::elementSize(type);
        header[name] = {
            {"dtype", typeName}, {"shape", tensor.sizes().vec()}, {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string text = header.dump();
    text.append((8 - text.size() % 8) % 8, ' ');
    return text;
}

} // namespace

void writeSafetensors(const std::filesystem::path& path, const NamedTensors& tensors,
                      const Metadata& metadata, at::ScalarType type) {
    const std::string header = headerOf(tensors, metadata, type);
    writeDurably(path, [&](const WriteBytes& write) {
        const std::uint64_t headerBytes = header.size();
        write(&headerBytes, sizeof headerBytes);
        write(header.data(), header.size());
        for (const auto& [name, tensor] : tensors) {
            const Tensor plain = tensor.detach().to(at::kCPU, type).contiguous();
            write(plain.const_data_ptr(), plain.nbytes());
        }
    });
}

SafetensorsReader::SafetensorsReader(std::filesystem::path path)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
    if (!file_) {
        const std::error_code reason(errno, std::generic_category());
        throw reason == std::errc::no_such_file_or_directory
            ? fault(ErrorCode::FileMissing)
            : fault(ErrorCode::FileUnreadable, reason.message());
    }
    std::uint64_t headerBytes = 0;
    if (!file_.read(reinterpret_cast<char*>(&headerBytes), sizeof headerBytes) ||
        headerBytes > maxHeaderBytes) {
        throw fault(ErrorCode::NotSafetensors);
    }
    std::string text(headerBytes, ' ');
    if (!file_.read(text.data(), std::ssize(text))) {
        throw fault(ErrorCode::ModelCutShort);
    }
    dataStart_ = sizeof headerBytes + headerBytes;
    try {
        const nlohmann::json header = nlohmann::json::parse(text);
        for (const auto& [name, value] : header.items()) {
            if (name == metadataKey) {
                value.get_to(metadata_);
                continue;
            }
            Entry& entry = entries_[name];
            value.at("dtype").get_to(entry.type);
            value.at("shape").get_to(entry.shape);
            value.at("data_offsets").get_to(entry.offsets);
        }
    } catch (const nlohmann::json::exception& error) {
        throw fault(ErrorCode::ModelBroken, error.what());
    }
}

bool SafetensorsReader::has(const std::string& name, at::IntArrayRef shape) const {
    const auto entry = entries_.find(name);
    return entry != entries_.end() && shape.equals(entry->second.shape);
}

void SafetensorsReader::readInto(const NamedTensors& tensors) {
    for (const auto& [name, tensor] : tensors) {
        if (!has(name, tensor.sizes()) || !types.contains(entries_.at(name).type)) {
            throw fault(ErrorCode::ModelWeights, name);
        }
        const Entry& entry = entries_.at(name);
        const Tensor stored = at::empty(entry.shape, types.at(entry.type));
        if (entry.offsets[1] - entry.offsets[0] != stored.nbytes() ||
            !file_.seekg(static_cast<std::streamoff>(dataStart_ + entry.offsets[0])) ||
            !file_.read(static_cast<char*>(stored.data_ptr()),
                        static_cast<std::streamsize>(stored.nbytes()))) {
            throw fault(ErrorCode::ModelCutShort);
        }
        tensor.detach().copy_(stored);
    }
}

Error SafetensorsReader::fault(ErrorCode code, const std::string& detail) const {
    return Error(code, {toUtf8(path_), detail});
}

} // namespace boxwright
