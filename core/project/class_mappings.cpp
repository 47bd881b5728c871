#include "core/project/class_mappings.h"

namespace boxwright {

ClassRenames readClassMapping(const Project& project, const QString& source) {
    const std::vector<ClassRecord> classes = project.classes();
    const ClassMerges classMerges = project.classMerges();
    ClassRenames mapping;
    // Later rows override earlier ones, so the nearest path comes last.
    Query rows(project.database(),
               "SELECT source, name, class FROM class_mapping ORDER BY abs(length(source) - length(?)) DESC");
    for (rows.run(source); rows.next();) {
        QString earlier;
        QString name;
        ClassId id;
        rows.read(earlier, name, id);
        if (!(source + '/').startsWith(earlier + '/') && !earlier.startsWith(source + '/')) {
            continue;
        }
        if (!id) {
            mapping.insert(name, {});
        } else if (const auto record = std::ranges::find(classes, classMerges.of(id), &ClassRecord::id);
                   record != classes.end()) {
            mapping.insert(name, record->name);
        }
    }
    return mapping;
}

void writeClassMapping(const Project& project, const QString& source, const ClassRenames& mapping) {
    const std::vector<ClassRecord> classes = project.classes();
    Transaction transaction(project.database());
    Query insert(project.database(), "INSERT OR REPLACE INTO class_mapping VALUES (?, ?, ?)");
    for (const auto& [name, target] : mapping.asKeyValueRange()) {
        if (target.isEmpty()) {
            insert.run(source, name, ClassId());
        } else if (const auto record = std::ranges::find(classes, target, &ClassRecord::name);
                   record != classes.end()) {
            insert.run(source, name, record->id);
        }
    }
    transaction.commit();
}

} // namespace boxwright
