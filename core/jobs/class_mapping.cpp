#include "core/jobs/class_mapping.h"

namespace boxwright {

std::vector<ClassId> idsOf(const std::vector<ClassRecord>& classes) {
    std::vector<ClassId> ids;
    std::ranges::transform(classes, std::back_inserter(ids), &ClassRecord::id);
    return ids;
}

ClassMapping::ClassMapping(const std::vector<ClassId>& from, const std::vector<ClassId>& to,
                           const ClassMerges& classMerges) {
    for (const ClassId id : from) {
        auto found = std::ranges::find(to, id);
        if (found == to.end()) {
            found = std::ranges::find(to, classMerges.of(id));
            merges_ = merges_ || found != to.end();
        }
        indices_.push_back(found == to.end() ? -1 : static_cast<int>(found - to.begin()));
    }
}

ClassMapping ClassMapping::fromModel(const Project& project, const RunRecord& run,
                                     const std::vector<ClassId>& to) {
    return {idsOf(project.classes(run.revision)), to, project.classMerges()};
}

ClassMapping ClassMapping::toModel(const Project& project, const RunRecord& run,
                                   const std::vector<ClassId>& from, const ModelSpec& model) {
    std::vector<ClassId> known = idsOf(project.classes(run.revision));
    known.resize(model.classCount());
    return {from, known};
}

Confidences ClassMapping::apply(const Confidences& confidences) const {
    Confidences mapped(confidences.overall);
    for (const auto& [classIndex, own] : confidences.byClass) {
        if (const int index = indices_.at(classIndex); index >= 0) {
            mapped.byClass[index] = own;
        }
    }
    return mapped;
}

} // namespace boxwright
