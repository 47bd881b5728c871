#pragma once

#include "core/metrics/matching.h"

#include <array>
#include <span>
#include <string_view>

namespace boxwright {

/// The error types of TIDE (Bolya et al., arXiv 2008.08115). A detection that is no hit at IoU 0.5 takes the
/// first that fits of localization, class, duplicate, background and both.
enum class ErrorType {
    Class,        ///< IoU of 0.5 or more with a label of another class.
    Localization, ///< Best IoU with a label of its class from 0.1 to 0.5.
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

struct ErrorTypeScore {
    ErrorType type = ErrorType::Class;
    int count = 0;
    /// The AP50 gained by fixing only this type, as a fraction from 0 to 1.
    double dap = 0;
};

/// Scores in the order of `allErrorTypes`, as the tidecv package does, whose rules are not quite COCO's: only
/// an image's best 100 detections count, a class with detections but no labels has an AP of 0, and a
/// detection inside a crowd counts as an error although it costs no AP. Class indices must lie from 0 to
/// `classCount` − 1; others throw std::out_of_range.
std::array<ErrorTypeScore, 6> scoreErrorTypes(std::span<const ScoredImage> images, int classCount);

} // namespace boxwright
