#include "core/metrics/diagnosis.h"

#include <utility>

namespace boxwright {

std::string_view errorTypeName(ErrorType type) {
    constexpr std::array<std::string_view, allErrorTypes.size()> names{"class",     "localization", "both",
                                                                       "duplicate", "background",   "miss"};
    return names.at(std::to_underlying(type));
}

Surroundings::Surroundings(const Detection& detection, std::span<const Object> objects) {
    for (int index = 0; index < std::ssize(objects); ++index) {
        const Object& object = objects[index];
        const double overlap = object.crowd ? 0 : iou(detection.box, object.box);
        Overlap& nearest = object.classIndex == detection.classIndex ? sameClass : otherClass;
        if (overlap > nearest.iou) {
            nearest = {index, overlap};
        }
    }
}

Diagnosis diagnose(const Surroundings& surroundings, double threshold) {
    constexpr double backgroundIou = 0.1;
    const auto& [sameClass, otherClass] = surroundings;
    if (sameClass.iou >= backgroundIou && sameClass.iou <= threshold) {
        return {ErrorType::Localization, sameClass};
    }
    if (otherClass.iou >= threshold) {
        return {ErrorType::Class, otherClass};
    }
    // Had that label been free, the detection would have taken it.
    if (sameClass.iou > threshold) {
        return {ErrorType::Duplicate, sameClass};
    }
    return otherClass.iou <= backgroundIou ? Diagnosis() : Diagnosis{ErrorType::Both, otherClass};
}

} // namespace boxwright
