#pragma once

#include "core/base/fingerprint.h"
#include "core/project/project.h"

#include <unordered_map>

namespace boxwright {

/// What an image's file was last seen to hold.
struct FileRecord {
    Fingerprint seen;
    /// The content that the labels belong to.
    ContentHash labelledHash{};
    bool missing = false;

    /// False for a file that has been missing from the start.
    [[nodiscard]] bool wasRead() const { return labelledHash != ContentHash{}; }
    [[nodiscard]] bool hasChanged() const { return seen.hash != labelledHash; }
};

/// An image whose file has never been looked for has no record.
using FileRecords = std::unordered_map<ImageId, FileRecord>;

FileRecords readFiles(const Project& project);
/// Call it inside a Transaction or a Changeset.
void writeFiles(const Project& project, const FileRecords& files);

/// What the files of images held before they were overwritten.
std::multimap<ImageId, ContentHash> readFormerContents(const Project& project);

} // namespace boxwright
