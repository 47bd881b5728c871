#pragma once

#include "core/formats/dataset_builder.h"
#include "core/formats/yolo_config.h"

namespace boxwright::formats {

/// By its name: train.txt, valid.txt or the like, which lists images one to a line.
bool isYoloList(const QString& path);

/// Adds to the source the images and labels that its own YAML files name in other folders.
void includeOutsideParts(Source& source, const std::vector<YoloConfig>& configs);

/// Sets the splits that the YAML files give or, without any, those of Darknet's list files.
void readYoloSplits(const Source& source, const std::vector<YoloConfig>& configs, const ImageIndex& index,
                    DatasetBuilder& builder);

} // namespace boxwright::formats
