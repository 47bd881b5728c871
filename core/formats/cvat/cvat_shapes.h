#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/xml_file.h"

namespace boxwright::formats {

struct CvatShape {
    enum class Kind { Rectangle, Ellipse, Outline, Boxless, Unreadable };

    Kind kind = Kind::Unreadable;
    /// The element's name.
    QString type;
    QString label;
    int line = 0;
    /// Before it is turned about its centre.
    Box box;
    double degrees = 0;
    bool crowd = false;
    bool difficult = false;
};

CvatShape cvatShapeOf(const XmlElement& element, const QString& label);

/// The shape that lies the share `progress` of the way from one key frame to the next.
CvatShape between(const CvatShape& from, const CvatShape& to, double progress);

/// Adds the shape's bounds to the record, or reports why it has none.
void addCvatShape(const CvatShape& shape, LabelRecord& record, DatasetBuilder& builder);

} // namespace boxwright::formats
