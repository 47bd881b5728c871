#pragma once

#include "core/project/image_groups.h"

#include <QList>

namespace boxwright {

/// What filters and counts need of a label, in a form that a million fit in memory.
struct BriefLabel {
    LabelId id;
    ClassId classId;
    std::array<float, 4> corners{};
    LabelOrigin origin = LabelOrigin::Drawn;

    [[nodiscard]] Box box() const { return {corners[0], corners[1], corners[2], corners[3]}; }
};

/// A whole project in memory. An image's *position* counts in `images`. A copy shares the text and labels.
struct Catalogue {
    Revision revision;
    /// Both in order of id.
    std::vector<ClassRecord> classes;
    std::vector<ImageRecord> images;
    /// Both parallel to the images.
    std::vector<QList<BriefLabel>> labels;
    std::vector<ImageGroups> relations;

    static Catalogue read(const Project& project);
    /// Only the first images, as if they were unrelated. The time does not depend on the project's size.
    static Catalogue readFirst(const Project& project, int images);

    /// Catches up with a changeset that neither added nor removed images, and changed only these.
    void update(const Project& project, const std::vector<ImageId>& changed);

    [[nodiscard]] int count() const { return static_cast<int>(images.size()); }
    [[nodiscard]] std::optional<int> positionOf(ImageId id) const;
    /// Null when it is not in the project.
    [[nodiscard]] const ClassRecord* find(ClassId id) const;
};

/// Today's labels of one image.
QList<BriefLabel> briefLabelsOf(const Project& project, ImageId image);

} // namespace boxwright
