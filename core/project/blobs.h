#pragma once

#include <QByteArray>

#include <cstring>
#include <type_traits>

namespace boxwright {

/// A value made only of bytes, which is therefore stored alike on every machine.
template <class Value>
concept PlainBytes = std::is_trivially_copyable_v<Value> && alignof(Value) == 1;

template <PlainBytes Value>
QByteArray toBlob(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(Value)};
}

/// A blob of another length gives the default value.
template <PlainBytes Value>
Value fromBlob(const QByteArray& blob) {
    Value value{};
    if (blob.size() == sizeof(Value)) {
        std::memcpy(&value, blob.constData(), sizeof(Value));
    }
    return value;
}

} // namespace boxwright
