#pragma once

#include "core/base/detection.h"
#include "core/segmenting/label_style.h"

namespace boxwright {

/// Fainter detections are left as they are, since each costs a prompt.
inline constexpr double faintestToTighten = 0.1;

/// For each detection, the extent of the object in it, or an empty box.
std::vector<Box> extentsOf(const Outliner& outliner, std::span<const Detection> detections,
                           const std::stop_token& stop);

/// Moves a detector's edges towards the segmenter's, for the classes where that brings them closer to the
/// labels.
class Tightening {
public:
    /// A detection that found a label.
    struct Example {
        ClassId classId;
        Size image;
        Box label;
        Box detected;
        Box extent;
    };

    /// With too few examples to tell, the segmenter gets the share `untested` in every class.
    Tightening(std::shared_ptr<const LabelStyle> style, std::span<const Example> examples, double untested);

    /// The segmenter's share in the edges of a class, from 0 to 1.
    [[nodiscard]] double shareOf(ClassId classId) const;
    [[nodiscard]] bool helpsAnyClass() const;
    /// The box stays as it is unless the extent is of the same object.
    [[nodiscard]] Box apply(const Box& detected, const Box& extent, ClassId classId, Size image) const;

private:
    [[nodiscard]] Box blend(const Example& example, double share) const;

    std::shared_ptr<const LabelStyle> style_;
    /// Under no class is that of all together.
    std::map<ClassId, double> shares_;
};

/// What suits most objects that have an outline.
inline constexpr double usualShare = 0.75;

/// For each label of an image, the surest detection of its class that is on it and bright enough, or −1.
std::vector<int> findersOf(std::span<const Object> labels, std::span<const Detection> detections);

} // namespace boxwright
