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
        }
        const int index = found == to.end() ? -1 : static_cast<int>(found - to.begin());
        merges_ = merges_ || (index >= 0 && std::ranges::contains(indices_, index));
        indices_.push_back(index);
    }
}

ClassMapping ClassMapping::fromModel(const Project& project, const RunRecord& run,
                                     const std::vector<ClassId>& to) {
    return {run.classes, to, project.classMerges()};
}

ClassMapping ClassMapping::toModel(const RunRecord& run, const std::vector<ClassId>& from,
                                   const ModelSpec& model) {
    std::vector<ClassId> known = run.classes;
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

Confidences ClassMapping::applyBackwards(const Confidences& confidences, int count) const {
    Confidences mapped(confidences.overall);
    for (int index = 0; index < std::min<int>(count, static_cast<int>(indices_.size())); ++index) {
        if (const auto own = confidences.byClass.find(indices_[index]); own != confidences.byClass.end()) {
            mapped.byClass[index] = own->second;
        }
    }
    return mapped;
}

std::vector<ClassRecord> classesOfModel(const Project& project, const RunRecord& run) {
    const std::vector<ClassRecord> then = project.classes(run.revision);
    std::vector<ClassRecord> classes;
    for (const ClassId id : run.classes) {
        const auto found = std::ranges::find(then, id, &ClassRecord::id);
        classes.push_back(found == then.end() ? ClassRecord{.name = "–"} : *found);
    }
    return classes;
}

} // namespace boxwright
