#pragma once

#include "core/base/confidences.h"
#include "core/project/run_list.h"

namespace boxwright {

/// Takes class indices from one list of classes to another, such as that of another revision. What belongs to
/// a class that the second list lacks is dropped.
class ClassMapping {
public:
    ClassMapping(const std::vector<ClassId>& from, const std::vector<ClassId>& to);

    static ClassMapping fromModel(const Project& project, const RunRecord& run,
                                  const std::vector<ClassId>& to);
    static ClassMapping toModel(const Project& project, const RunRecord& run,
                                const std::vector<ClassId>& from);

    /// For objects or detections.
    template <class Boxed>
    [[nodiscard]] std::vector<Boxed> apply(std::vector<Boxed> boxes) const {
        for (Boxed& box : boxes) {
            box.classIndex = indices_.at(box.classIndex);
        }
        std::erase_if(boxes, [](const Boxed& box) { return box.classIndex < 0; });
        return boxes;
    }
    [[nodiscard]] Confidences apply(const Confidences& confidences) const;

private:
    std::vector<int> indices_;
};

} // namespace boxwright
