#pragma once

#include "core/base/detection.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace boxwright {

/// The error types of TIDE (Bolya et al., arXiv 2008.08115). A detection that is no true positive takes the
/// first that fits of localization, class, duplicate, background and both.
enum class ErrorType : std::uint8_t {
    Class,        ///< It would be a true positive on a label of another class.
    Localization, ///< Its best IoU with a label of its class is 0.1 or more, but too little for a true
                  ///< positive.
    Both,         ///< Poorly placed on a label of another class.
    Duplicate,    ///< On a label that a better detection took.
    Background,   ///< No IoU above 0.1.
    Miss,         ///< An unmatched label that no class or localization error points at.
};

inline constexpr std::array<ErrorType, 6> allErrorTypes{ErrorType::Class,      ErrorType::Localization,
                                                        ErrorType::Both,       ErrorType::Duplicate,
                                                        ErrorType::Background, ErrorType::Miss};

/// The name in JSON output.
std::string_view errorTypeName(ErrorType type);

struct Overlap {
    /// −1 when no label overlaps.
    int object = -1;
    double iou = 0;
};

/// The labels that a detection overlaps most. Crowds are left out, and a tie goes to the earlier label.
struct Surroundings {
    Overlap sameClass;
    Overlap otherClass;

    Surroundings(const Detection& detection, std::span<const Object> objects);
};

struct Diagnosis {
    ErrorType type = ErrorType::Background;
    /// The label that it lies on; none for background.
    Overlap label;
};

/// Why a detection is no true positive at the IoU threshold.
Diagnosis diagnose(const Surroundings& surroundings, double threshold);

} // namespace boxwright
