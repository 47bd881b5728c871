#pragma once

#include "core/formats/dataset.h"

#include <string>

namespace boxwright::formats {

/// The most that a YAML file may hold, in bytes, also with its aliases written out.
inline constexpr qint64 yamlLimit = 4LL << 20;

/// Finds, without building the document, whether it nests too deeply or its aliases make it too large.
/// Throws YAML::Exception for text that is no YAML.
std::optional<Problem> checkYamlLimits(const QString& file, const std::string& text);

} // namespace boxwright::formats
