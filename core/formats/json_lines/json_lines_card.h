#pragma once

#include "core/formats/common/dataset_builder.h"

namespace boxwright::formats {

/// The class names that a Hugging Face data set gives its feature `feature`, in the order of their numbers.
/// They stand in the header of a README.md, or in a dataset_info.json, beside or above `labelFile`.
QStringList classNamesInCard(const QString& labelFile, const QString& feature, const Source& source,
                             DatasetBuilder& builder);

} // namespace boxwright::formats
