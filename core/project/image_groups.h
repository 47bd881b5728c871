#pragma once

#include "core/project/file_table.h"

namespace boxwright {

enum class FileStatus { Unread, Sound, Changed, Missing };

/// How an image relates to the others. Each relation is named by the position of its first image, so an
/// image that stands alone names itself.
struct ImageGroups {
    FileStatus file = FileStatus::Unread;
    /// Files with the same bytes.
    int copy = 0;
    /// Pictures that are at least near-identical, directly or by way of others. Files with the same bytes
    /// are.
    int lookalike = 0;
    /// Images that belong in one split: copies, crops, a video, a Roboflow source, a burst, lookalikes and,
    /// if chosen, a folder.
    int group = 0;
    /// An image with the same bytes, or whose pixels were found to agree with this one's. One in another
    /// split is preferred.
    std::optional<int> partner;
};

/// Parallel to the images.
///
/// Everything from a fixed camera is alike, and as one group it could not be divided between train and val.
/// So bursts and lookalikes join only into runs of 30 images, and so does any other relation, except copies,
/// that spans more than half of the project.
std::vector<ImageGroups> findGroups(const Project& project, const std::vector<ImageRecord>& images);

} // namespace boxwright
