#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/text.h"

// Text files that list the images of a split, one to a line.

namespace boxwright::formats {

/// By its name: train.txt, valid.txt or the like.
bool isSplitList(const QString& path);

/// The lines that name an image file, but for those in a tool's cache.
std::vector<Line> imageEntriesOf(const QString& list);

/// For any format, after its reader: lists such as train.txt, depot_valid.txt or ImageSets/val.txt that
/// the reader did not use give a split to the images that have none.
void readSplitLists(const Source& source, DatasetBuilder& builder);

} // namespace boxwright::formats
