#include "core/project/history.h"

namespace boxwright {
namespace {

/// What one changeset did to an image.
struct Step {
    std::optional<ImageState> state;
    std::vector<LabelId> closed;
    std::vector<Label> opened;
};

std::map<Revision, Step> stepsOf(const Project& project, ImageId image) {
    std::map<Revision, Step> steps;
    const QString everHeld = "(removed IS NULL OR removed > added)";
    Query states(project.database(), "SELECT added, state FROM image WHERE id = ? AND " + everHeld);
    for (states.run(image); states.next();) {
        Revision added;
        ImageState state{};
        states.read(added, state);
        steps[added].state = state;
    }
    Query labels(project.database(),
                 "SELECT " + labelColumns + ", added, removed FROM label WHERE image = ? AND " + everHeld);
    for (labels.run(image); labels.next();) {
        Revision added;
        Revision removed;
        const Label label = readLabel(labels, added, removed);
        steps[added].opened.push_back(label);
        if (removed) {
            steps[removed].closed.push_back(label.id);
        }
    }
    return steps;
}

/// The class that stands today for one of an earlier revision.
ClassId presentClass(Changeset& changes, ClassId id, Revision then) {
    const Project& project = changes.project();
    const ClassId heir = project.classMerges().of(id);
    const std::vector<ClassRecord> today = project.classes();
    if (std::ranges::contains(today, heir, &ClassRecord::id)) {
        return heir;
    }
    const std::vector<ClassRecord> earlier = project.classes(then);
    const ClassRecord& record = *std::ranges::find(earlier, id, &ClassRecord::id);
    const auto namesake = std::ranges::find(today, record.name, &ClassRecord::name);
    return namesake != today.end() ? namesake->id : changes.addClass(record);
}

} // namespace

void forEachVersion(const Project& project, ImageId image,
                    const std::function<void(const ImageVersion&)>& visit) {
    Query changeset(project.database(), "SELECT author, time FROM changeset WHERE revision = ?");
    ImageVersion version;
    for (const auto& [revision, step] : stepsOf(project, image)) {
        if (version.revision && step.state == version.state && step.closed.empty() && step.opened.empty()) {
            continue;
        }
        version.revision = revision;
        version.state = step.state.value_or(version.state);
        std::erase_if(version.labels,
                      [&](const Label& label) { return std::ranges::binary_search(step.closed, label.id); });
        for (const Label& label : step.opened) {
            version.labels.insert(std::ranges::lower_bound(version.labels, label.id, {}, &Label::id), label);
        }
        if (changeset.run(revision).next()) {
            changeset.read(version.author, version.time);
        }
        visit(version);
    }
}

void restore(Changeset& changes, ImageId image, Revision revision) {
    const Project& project = changes.project();
    std::vector<Label> wanted = project.labelsOf(image, revision);
    const ImageRecord today = project.image(image).value();
    const ImageRecord then = project.image(image, revision).value_or(today);
    std::map<ClassId, ClassId> classes;
    for (Label& label : wanted) {
        label.box = rescaled(label.box, then.size, today.size);
        ClassId& present = classes[label.classId];
        label.classId = present = present ? present : presentClass(changes, label.classId, revision);
    }
    const std::vector<Label> now = project.labelsOf(image);
    for (const Label& label : now) {
        if (!std::ranges::contains(wanted, label)) {
            changes.removeLabel(label);
        }
    }
    const std::map<LabelId, QString> authors = project.authorsOf(image, revision);
    for (const Label& label : wanted) {
        if (!std::ranges::contains(now, label)) {
            changes.putLabel(label, authors.at(label.id));
        }
    }
    changes.setState(image, then.state);
}

} // namespace boxwright
