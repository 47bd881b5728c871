#pragma once

#include "core/project/catalogue.h"
#include "core/project/run_store.h"

namespace boxwright {

/// A box's size is the root of its area, in pixels of the image. A band runs from one of these up to the
/// next.
inline constexpr std::array sizeBandStarts{0, 8, 16, 32, 64, 128, 256, 512};

int sizeBandOf(const Box& box);
/// Such as "16 to 32 px".
QString describeSizeBand(int band);

// In both filters, what is unset lets everything through.

struct BoxFilter {
    ClassId classId;
    std::optional<int> sizeBand;
    std::optional<LabelOrigin> origin;

    [[nodiscard]] bool accepts(const BriefLabel& label) const;
    bool operator==(const BoxFilter&) const = default;
};

struct ImageFilter {
    /// An image that the model has not seen passes neither way.
    struct TopScore {
        bool atLeast = false;
        double score = 0;

        bool operator==(const TopScore&) const = default;
    };
    /// Images that something else has singled out, such as a warning.
    struct Shortlist {
        QString title;
        std::vector<ImageId> images;

        bool operator==(const Shortlist&) const = default;
    };

    std::optional<ImageState> state;
    /// The inner one is empty for images that have no split yet.
    std::optional<std::optional<Split>> split;
    /// One box must meet all of it.
    BoxFilter box;
    bool withoutBoxes = false;
    /// With its sub-folders.
    QString folder;
    /// Part of the path, in any case.
    QString text;
    std::optional<TopScore> topScore;
    std::optional<Shortlist> shortlist;

    bool operator==(const ImageFilter&) const = default;
};

struct ImageOrder {
    /// Those about boxes go by the boxes that pass the filter: their first class, smallest size and last
    /// origin.
    enum class Key {
        Added,
        Use,
        Name,
        Folder,
        State,
        Split,
        Class,
        BoxCount,
        BoxSize,
        Origin,
        TopScore,
        Loss
    };

    Key key = Key::Added;
    /// Images that have no value for the key come last either way.
    bool reversed = false;

    bool operator==(const ImageOrder&) const = default;
};

/// What sorting by name needs, made once for a list of images because it is too slow for every time.
struct NameIndex {
    /// Parallel to the images.
    std::vector<int> nameRanks;
    std::vector<int> folderRanks;
    /// Those that hold an image, in order.
    QStringList folders;

    explicit NameIndex(const std::vector<ImageRecord>& images = {});
};

/// What the current model makes of the images.
struct Rankings {
    PreLabelsByImage preLabels;
    /// Places in the order of orderByUse().
    std::unordered_map<ImageId, int> byUse;
};

/// The positions of the images that pass, in order.
std::vector<int> selectImages(const Catalogue& catalogue, const NameIndex& names, const Rankings& rankings,
                              const ImageFilter& filter, const ImageOrder& order);

} // namespace boxwright
