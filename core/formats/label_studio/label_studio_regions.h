#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/json_file.h"

namespace boxwright::formats {

/// One result of a Label Studio annotation. In JSON-MIN, `result` and `value` are the same object.
struct Region {
    Json result;
    Json value;
    /// The name of the tag that it was drawn with.
    QString control;

    /// False for what concerns the whole image, such as a choice or a caption.
    [[nodiscard]] bool isDrawn() const;
    /// Results about one shape share it. Empty in JSON-MIN.
    [[nodiscard]] QString id() const { return result["id"].text(); }
    /// None when its tag has no labels at all, and empty when none was chosen.
    [[nodiscard]] std::optional<QStringList> labels() const;
    /// Likewise for <Choices>, and for <Taxonomy>, of whose paths it gives the last steps.
    [[nodiscard]] std::optional<QStringList> choices() const;
    /// It repeats a shape to give it a choice, a text, a number or a rating.
    [[nodiscard]] bool describesShape() const;
};

/// Gives the record the boxes and the declared size of one image's regions. A shape without labels takes its
/// class from the choices of the tag `choiceTag` or, if that is empty, from the name of its own tag.
void addRegions(const std::vector<Region>& regions, const QString& choiceTag, LabelRecord& record,
                DatasetBuilder& builder);

} // namespace boxwright::formats
