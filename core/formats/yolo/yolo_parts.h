#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/yolo/yolo_config.h"

namespace boxwright::formats {

/// Adds to the source the images and labels that its own configs name in other folders.
void includeOutsideParts(Source& source, const std::vector<YoloConfig>& configs);

/// The images that the train, val and test entries of YAML and .data files stand for.
class YoloParts {
public:
    struct Listing {
        const YoloConfig* config = nullptr;
        Split split = Split::Train;
        /// Where the image is listed.
        QString file;
        int line = 0;
    };

    /// Reports the entries that name nothing.
    YoloParts(const Source& source, const std::vector<YoloConfig>& configs, const ImageIndex& index,
              DatasetBuilder& builder);

    /// The first, or null for an image that no part holds.
    [[nodiscard]] const Listing* listingOf(const QString& image) const;
    /// A YAML file whose training images exist decides what its folder's data set is. This gives the one
    /// that leaves the image out, if any.
    [[nodiscard]] const YoloConfig* excluderOf(const QString& image) const;

    /// Sets the splits, adds the listed images that have no labels, and reports those that are left out.
    void apply();

private:
    /// True when the part holds an image.
    bool readFolder(const YoloConfig& config, const YoloConfig::Part& part);
    bool readList(const YoloConfig& config, const YoloConfig::Part& part, const ImageIndex& index);
    void add(const QString& image, Listing listing);

    struct Decider {
        const YoloConfig* config = nullptr;
        /// The splits whose entries name nothing. Folder names stand in for them.
        std::vector<Split> lost;
    };

    const Source& source_;
    DatasetBuilder& builder_;
    std::vector<std::pair<QString, Listing>> listings_;
    QHash<QString, std::size_t> firstListings_;
    std::vector<Decider> deciders_;
};

} // namespace boxwright::formats
