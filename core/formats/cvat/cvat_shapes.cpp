#include "core/formats/cvat/cvat_shapes.h"

#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"

namespace boxwright::formats {
namespace {

/// Empty unless each is a number.
std::vector<double> numbersIn(const QStringList& texts) {
    std::vector<double> numbers;
    for (const QString& text : texts) {
        const auto number = parseDecimal(text);
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::vector<double> attributesOf(const XmlElement& element, QStringList names) {
    for (QString& name : names) {
        name = element.attribute(name);
    }
    return numbersIn(names);
}

std::optional<Box> boxOf(const XmlElement& element) {
    const auto fromFour = [&](const QStringList& names, auto make) -> std::optional<Box> {
        const std::vector<double> values = attributesOf(element, names);
        return values.empty() ? std::nullopt
                              : std::optional(make(values[0], values[1], values[2], values[3]));
    };
    if (element.name == u"box") {
        return fromFour({"xtl", "ytl", "xbr", "ybr"}, Box::spanning);
    }
    if (element.name == u"mask") {
        return fromFour({"left", "top", "width", "height"}, Box::fromCorner);
    }
    if (element.name == u"ellipse") {
        return fromFour({"cx", "cy", "rx", "ry"}, [](double x, double y, double across, double down) {
            return Box::fromCentre(x, y, 2 * across, 2 * down);
        });
    }
    static const QStringList cuboid{"xtl1", "ytl1", "xbl1", "ybl1", "xtr1", "ytr1", "xbr1", "ybr1",
                                    "xtl2", "ytl2", "xbl2", "ybl2", "xtr2", "ytr2", "xbr2", "ybr2"};
    if (element.name == u"cuboid") {
        const std::vector<double> corners = attributesOf(element, cuboid);
        return corners.empty() ? std::nullopt : std::optional(boundsOf(corners));
    }
    const QStringList pairs = element.attribute(u"points").split(';', Qt::SkipEmptyParts);
    const std::vector<double> points = numbersIn(pairs.join(',').split(','));
    return !points.empty() && std::ssize(points) == 2 * pairs.size() ? std::optional(boundsOf(points))
                                                                     : std::nullopt;
}

CvatShape::Kind kindOf(const QString& type) {
    static const QStringList outlines{"polygon", "polyline", "cuboid", "mask"};
    if (type == u"box") {
        return CvatShape::Kind::Rectangle;
    }
    if (type == u"ellipse") {
        return CvatShape::Kind::Ellipse;
    }
    return outlines.contains(type) ? CvatShape::Kind::Outline : CvatShape::Kind::Boxless;
}

} // namespace

CvatShape cvatShapeOf(const XmlElement& element, const QString& label) {
    CvatShape shape{.kind = kindOf(element.name), .type = element.name, .label = label, .line = element.line};
    if (shape.kind == CvatShape::Kind::Boxless) {
        return shape;
    }
    const auto box = boxOf(element);
    const QString rotation = element.attribute(u"rotation");
    const auto degrees = rotation.isEmpty() ? 0 : parseDecimal(rotation);
    if (!box || !degrees) {
        shape.kind = CvatShape::Kind::Unreadable;
        return shape;
    }
    shape.box = *box;
    shape.degrees = *degrees;
    for (const XmlElement& attribute : element.children) {
        const QString name = attribute.attribute(u"name");
        if (name == u"difficult") {
            shape.difficult = meansYes(attribute.text);
        } else if (name == u"crowd" || name == u"is_crowd" || name == u"iscrowd") {
            shape.crowd = meansYes(attribute.text);
        }
    }
    return shape;
}

CvatShape between(const CvatShape& from, const CvatShape& to, double progress) {
    CvatShape shape = from;
    if (to.kind == from.kind) {
        for (const auto side : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
            shape.box.*side = std::lerp(from.box.*side, to.box.*side, progress);
        }
        // By the shorter way round.
        shape.degrees += std::remainder(to.degrees - from.degrees, 360) * progress;
    }
    return shape;
}

void addCvatShape(const CvatShape& shape, LabelRecord& record, DatasetBuilder& builder) {
    using enum CvatShape::Kind;
    if (shape.kind == Boxless) {
        builder.reportBoxless(record, shape.line, shape.type);
    } else if (shape.kind == Unreadable) {
        builder.reportLost(
            record, shape.line,
            Formats::tr("A <%1> was left out, because a coordinate is missing or is not a number "
                        "such as 12.5.")
                .arg(shape.type));
    } else {
        const Box box = shape.kind == Ellipse ? ellipseBounds(shape.box, shape.degrees)
                                              : turnedBounds(shape.box, shape.degrees);
        builder.addRow(record, shape.label,
                       {.object = {{.box = box, .crowd = shape.crowd, .difficult = shape.difficult}},
                        .line = shape.line,
                        .outline = shape.kind != Rectangle || isTurned(shape.degrees)});
    }
}

} // namespace boxwright::formats
