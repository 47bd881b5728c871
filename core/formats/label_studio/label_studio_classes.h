#pragma once

#include "core/formats/label_studio/label_studio_regions.h"

#include <QMap>

#include <map>
#include <set>

namespace boxwright::formats {

/// Works out from all the regions of a file where shapes without labels have their class. A plain
/// <Rectangle name="car"> has it in its name; one that goes with <Choices perRegion="true"> has it there.
class ClassSource {
public:
    void add(const std::vector<Region>& regions);

    [[nodiscard]] bool hasShapes() const { return hasShapes_; }
    /// The name of the tag whose choices are the classes, or empty if the shapes' own tags name them. Reports
    /// what it had to assume. Returns none, and reports `file`, if several tags may hold the classes.
    [[nodiscard]] std::optional<QString> choiceTag(const QString& file, DatasetBuilder& builder) const;

private:
    bool hasShapes_ = false;
    bool hasLabels_ = false;
    /// The tags that draw shapes without labels, by the type of shape.
    std::map<QString, std::set<QString>> plainTags_;
    int plainShapes_ = 0;
    /// How many of those shapes each tag gives a choice.
    QMap<QString, int> choiceTags_;
};

} // namespace boxwright::formats
