#include "core/project/catalogue.h"

namespace boxwright {
namespace {

Catalogue readWithoutGroups(const Project& project, int mostImages) {
    Catalogue catalogue;
    // One fixed revision keeps the reads consistent while another process edits.
    catalogue.revision = project.revision();
    catalogue.classes = project.classes(catalogue.revision);
    catalogue.images = project.images(catalogue.revision, mostImages);
    catalogue.labels.resize(catalogue.images.size());
    if (catalogue.images.empty()) {
        return catalogue;
    }
    Query query(project.database(), "SELECT image, id, class, x1, y1, x2, y2, origin FROM label WHERE +" +
                                        holdingAt(catalogue.revision) + " AND image <= ? ORDER BY image, id");
    int position = 0;
    for (query.run(catalogue.images.back().id); query.next();) {
        ImageId image;
        BriefLabel label;
        auto& [left, top, right, bottom] = label.corners;
        query.read(image, label.id, label.classId, left, top, right, bottom, label.origin);
        for (; catalogue.images[position].id < image; ++position) {
            catalogue.labels[position].squeeze();
        }
        if (catalogue.images[position].id == image) {
            catalogue.labels[position].append(label);
        }
    }
    return catalogue;
}

} // namespace

Catalogue Catalogue::read(const Project& project) {
    Catalogue catalogue = readWithoutGroups(project, Project::allImages);
    catalogue.relations = findGroups(project, catalogue.images);
    return catalogue;
}

Catalogue Catalogue::readFirst(const Project& project, int images) {
    Catalogue catalogue = readWithoutGroups(project, images);
    for (int position = 0; position < catalogue.count(); ++position) {
        catalogue.relations.push_back({FileStatus::Unread, position, position, position});
    }
    return catalogue;
}

void Catalogue::update(const Project& project, const std::vector<ImageId>& changed) {
    revision = project.revision();
    classes = project.classes();
    for (const ImageId id : changed) {
        const int position = positionOf(id).value();
        images[position] = project.image(id).value();
        labels[position] = briefLabelsOf(project, id);
    }
}

std::optional<int> Catalogue::positionOf(ImageId id) const {
    const auto found = std::ranges::lower_bound(images, id, {}, &ImageRecord::id);
    return found != images.end() && found->id == id ? std::optional(static_cast<int>(found - images.begin()))
                                                    : std::nullopt;
}

const ClassRecord* Catalogue::find(ClassId id) const {
    const auto found = std::ranges::lower_bound(classes, id, {}, &ClassRecord::id);
    return found != classes.end() && found->id == id ? &*found : nullptr;
}

QList<BriefLabel> briefLabelsOf(const Project& project, ImageId image) {
    QList<BriefLabel> brief;
    for (const Label& label : project.labelsOf(image)) {
        const auto [left, top, right, bottom] = label.box;
        brief.append({label.id,
                      label.classId,
                      {static_cast<float>(left), static_cast<float>(top), static_cast<float>(right),
                       static_cast<float>(bottom)},
                      label.origin});
    }
    return brief;
}

} // namespace boxwright
