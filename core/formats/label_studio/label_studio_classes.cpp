#include "core/formats/label_studio/label_studio_classes.h"

#include "core/formats/common/text.h"

#include <QRegularExpression>

namespace boxwright::formats {

void ClassSource::add(const std::vector<Region>& regions) {
    QSet<QString> drawn;
    QSet<QString> labelled;
    for (const Region& region : regions) {
        if (region.isDrawn()) {
            drawn.insert(region.id());
        }
        if (region.labels()) {
            labelled.insert(region.id());
        }
    }
    hasShapes_ = hasShapes_ || !drawn.isEmpty();
    hasLabels_ = hasLabels_ || labelled.intersects(drawn);
    for (const Region& region : regions) {
        if (labelled.contains(region.id()) || !drawn.contains(region.id())) {
            continue;
        }
        if (region.choices()) {
            if (region.isDrawn() || !region.id().isEmpty()) {
                ++choiceTags_[region.control];
            }
        } else if (region.isDrawn() && !region.describesShape()) {
            plainTags_[region.result["type"].text()].insert(region.control);
            ++plainShapes_;
        }
    }
}

std::optional<QString> ClassSource::choiceTag(const QString& file, DatasetBuilder& builder) const {
    const QStringList tags = choiceTags_.keys();
    static const QRegularExpression namesClass("class|label|categor|kind|type|species",
                                               QRegularExpression::CaseInsensitiveOption);
    const bool hasTagForEachClass =
        std::ranges::any_of(plainTags_, [](const auto& type) { return type.second.size() > 1; });
    const QStringList likely = tags.filter(namesClass);
    // A choice that only some shapes have is an attribute of their class, as a car's "type" is.
    const bool classesAreChosen = likely.size() == 1 && choiceTags_[likely.first()] >= plainShapes_;
    if ((hasTagForEachClass && !classesAreChosen) || plainTags_.empty()) {
        return QString();
    }
    if (likely.size() == 1) {
        return likely.first();
    }
    if (tags.size() > 1) {
        builder.report(
            {file, 0,
             Formats::tr(
                 "The file was left out, because the classes of its shapes may be the choices of “%1” or of "
                 "“%2”. Rename the right one to “class”.")
                 .arg(tags[0], tags[1])});
        return std::nullopt;
    }
    if (tags.size() == 1) {
        builder.report({file, 0,
                        Formats::tr("The shapes have no labels, so the choices of “%1” are their classes.")
                            .arg(tags[0])});
    } else if (!hasLabels_) {
        builder.report(
            {file, 0,
             Formats::tr("The shapes have no labels, so their class is the name of their tag, “%1”.")
                 .arg(*plainTags_.begin()->second.begin())});
    }
    return tags.value(0);
}

} // namespace boxwright::formats
