#pragma once

#include "core/base/model_spec.h"
#include "core/project/run_list.h"

namespace boxwright {

std::vector<ClassId> idsOf(const std::vector<ClassRecord>& classes);

/// Takes class indices from one list of classes to another, such as that of another revision. What belongs to
/// a class that the second list lacks goes to its heir, or else is dropped.
class ClassMapping {
public:
    ClassMapping(const std::vector<ClassId>& from, const std::vector<ClassId>& to,
                 const ClassMerges& classMerges = {});

    static ClassMapping fromModel(const Project& project, const RunRecord& run,
                                  const std::vector<ClassId>& to);
    /// A chain's model may lack the classes that joined after it. Where several of the model's classes are
    /// one of
    /// the project's, the first stands for them.
    static ClassMapping toModel(const RunRecord& run, const std::vector<ClassId>& from,
                                const ModelSpec& model);

    /// For each class of the first list; −1 where it is dropped.
    [[nodiscard]] const std::vector<int>& indices() const { return indices_; }
    /// Whether two classes become one.
    [[nodiscard]] bool merges() const { return merges_; }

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
    /// Takes confidences the other way, from the second list to the first `count` classes of the first.
    [[nodiscard]] Confidences applyBackwards(const Confidences& confidences, int count) const;

private:
    std::vector<int> indices_;
    bool merges_ = false;
};

/// The model's classes, with the names and colours that the project gave them at the run's revision.
std::vector<ClassRecord> classesOfModel(const Project& project, const RunRecord& run);

} // namespace boxwright
