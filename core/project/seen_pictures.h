#pragma once

#include "core/project/file_table.h"

#include <QSet>

#include <set>
#include <unordered_set>

namespace boxwright {

/// The images that would leak into a score: those that a model trained on, and their copies and crops.
/// Pictures that are only near-identical, such as other frames of a fixed camera, are not among them.
class SeenPictures {
public:
    SeenPictures(const Project& project, const std::vector<ImageRecord>& trainedOn);

    [[nodiscard]] bool contains(ImageId image, const QString& path) const;

private:
    FileRecords files_;
    std::unordered_set<ImageId> ids_;
    QSet<QString> paths_;
    std::set<ContentHash> contents_;
    /// Pictures that are like a training image, each with that image's Roboflow source.
    std::set<std::pair<ContentHash, QString>> augmentations_;
};

} // namespace boxwright
