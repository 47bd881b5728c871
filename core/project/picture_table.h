#pragma once

#include "core/base/fingerprint.h"
#include "core/project/project.h"

#include <unordered_map>

// What files show, and which pictures are alike. Both go by the files' content, so they hold when a file
// moves, and can be stored before its image is.

namespace boxwright {

/// Rises in the order in which pictures are stored.
using PictureId = Id<struct PictureTag>;

struct PictureRecord {
    PictureId id;
    /// Whether it has been compared with the pictures of lower id.
    bool compared = false;
    /// The pictures that it may be like, which had no file to check at the time.
    std::vector<ContentHash> unchecked;
};

struct PictureMatch {
    ContentHash earlier{};
    ContentHash later{};
    Likeness likeness = Likeness::Copy;
};

using PerceptualHashes = std::unordered_map<ImageId, PerceptualHash>;

std::map<ContentHash, PictureRecord> readPictures(const Project& project);
/// Those of the pictures after this one, in order.
void forEachSignature(const Project& project, PictureId after,
                      const std::function<void(PictureId, const ContentHash&, const QByteArray&)>& take);
std::vector<PictureMatch> readMatches(const Project& project);
/// An image whose file is broken or has not been surveyed has none.
PerceptualHashes readPerceptualHashes(const Project& project);

// Call these inside a Transaction.

/// Keeps the record that this content may have already. A broken file has no look and an empty signature.
PictureId addPicture(const Project& project, const ContentHash& hash,
                     const std::optional<PerceptualHash>& perceptualHash, const QByteArray& signature);
/// Marks the picture as compared. A match without a likeness is one that could not be checked.
void setMatches(const Project& project, PictureId later,
                const std::map<PictureId, std::optional<Likeness>>& earlier);

} // namespace boxwright
