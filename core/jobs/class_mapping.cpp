#include "core/jobs/class_mapping.h"

namespace boxwright {
namespace {

std::vector<ClassId> classesOf(const Project& project, const RunRecord& run) {
    std::vector<ClassId> ids;
    std::ranges::transform(project.classes(run.revision), std::back_inserter(ids), &ClassRecord::id);
    return ids;
}

} // namespace

ClassMapping::ClassMapping(const std::vector<ClassId>& from, const std::vector<ClassId>& to) {
    for (const ClassId id : from) {
        const auto found = std::ranges::find(to, id);
        indices_.push_back(found == to.end() ? -1 : static_cast<int>(found - to.begin()));
    }
}

ClassMapping ClassMapping::fromModel(const Project& project, const RunRecord& run,
                                     const std::vector<ClassId>& to) {
    return {classesOf(project, run), to};
}

ClassMapping ClassMapping::toModel(const Project& project, const RunRecord& run,
                                   const std::vector<ClassId>& from) {
    return {from, classesOf(project, run)};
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
