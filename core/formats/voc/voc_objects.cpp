#include "core/formats/voc/voc_objects.h"

#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"

namespace boxwright::formats {
namespace {

using Numbers = std::expected<std::vector<double>, QString>;

Numbers append(std::vector<double> numbers, const QString& name, const QString& text) {
    const auto number = parseDecimal(text);
    if (!number) {
        return std::unexpected(
            Formats::tr("An object was left out, because its <%1> is “%2”, not a number such as 12.5.")
                .arg(name, text));
    }
    numbers.push_back(*number);
    return numbers;
}

Numbers numbersOf(const XmlElement& shape, const QStringList& names) {
    Numbers numbers;
    for (qsizetype index = 0; numbers && index < names.size(); ++index) {
        numbers = append(std::move(*numbers), names[index], shape[names[index]].text);
    }
    return numbers;
}

/// CVAT gives a rotated box as the upright one, with the angle among its attributes.
double rotationOf(const XmlElement& object) {
    for (const XmlElement& attribute : object[u"attributes"].children) {
        if (attribute[u"name"].text == u"rotation") {
            return parseDecimal(attribute[u"value"].text).value_or(0);
        }
    }
    return 0;
}

std::expected<Box, QString> plainBox(const XmlElement& shape, double degrees) {
    return numbersOf(shape, {"xmin", "ymin", "xmax", "ymax"}).transform([&](const auto& corners) {
        return turnedBounds({corners[0], corners[1], corners[2], corners[3]}, degrees);
    });
}

/// As roLabelImg writes it, with the angle in radians.
std::expected<Box, QString> rotatedBox(const XmlElement& shape) {
    return numbersOf(shape, {"cx", "cy", "w", "h", "angle"}).transform([](const auto& values) {
        return turnedBounds(Box::fromCentre(values[0], values[1], values[2], values[3]),
                            values[4] / radiansPerDegree);
    });
}

/// From <x1>, <y1>, <x2>, … in any order, or from a <pt> with <x> and <y> for each corner, as LabelMe's XML
/// has.
std::expected<Box, QString> polygonBox(const XmlElement& shape) {
    Numbers across;
    Numbers down;
    std::vector<XmlElement> coordinates;
    for (const XmlElement& child : shape.children) {
        if (child.name == u"pt" || child.name == u"point") {
            // A missing coordinate is reported as an empty one.
            coordinates.push_back({.name = "x", .text = child[u"x"].text});
            coordinates.push_back({.name = "y", .text = child[u"y"].text});
        } else {
            coordinates.push_back({.name = child.name, .text = child.text});
        }
    }
    for (const XmlElement& child : coordinates) {
        if (child.name.startsWith('x') || child.name.startsWith('y')) {
            Numbers& axis = child.name.startsWith('x') ? across : down;
            axis = append(std::move(*axis), child.name, child.text);
            if (!axis) {
                return std::unexpected(axis.error());
            }
        }
    }
    if (across->empty() || down->empty()) {
        return std::unexpected(Formats::tr("An object was left out, because its <polygon> has no corners."));
    }
    return Box{std::ranges::min(*across), std::ranges::min(*down), std::ranges::max(*across),
               std::ranges::max(*down)};
}

void addObject(const XmlElement& object, LabelRecord& record, DatasetBuilder& builder) {
    // LabelMe keeps what its user erased.
    if (meansYes(object[u"deleted"].text)) {
        return;
    }
    const QString& name = object[u"name"].text;
    const bool difficult = meansYes(object[u"difficult"].text);
    const auto add = [&](const std::expected<Box, QString>& box, bool outline) {
        if (box) {
            const Object read{.box = *box, .difficult = difficult};
            builder.addRow(record, name, {.object = {read}, .line = object.line, .outline = outline});
        } else {
            builder.reportLost(record, object.line, box.error());
        }
    };
    if (object[u"bndbox"].exists()) {
        const double degrees = rotationOf(object);
        for (const XmlElement& shape : object.children) {
            if (shape.name == u"bndbox") {
                add(plainBox(shape, degrees), isTurned(degrees));
            }
        }
    } else if (object[u"robndbox"].exists()) {
        add(rotatedBox(object[u"robndbox"]), true);
    } else if (object[u"polygon"].exists()) {
        add(polygonBox(object[u"polygon"]), true);
    } else if (object[u"segm"][u"box"].exists()) {
        add(plainBox(object[u"segm"][u"box"], 0), true);
    } else {
        builder.reportLost(record, object.line,
                           Formats::tr("An object lacks its <bndbox> and was left out."));
    }
}

} // namespace

void addVocObjects(const XmlElement& parent, LabelRecord& record, DatasetBuilder& builder) {
    for (const XmlElement& element : parent.children) {
        if (element.name.compare(u"object", Qt::CaseInsensitive) == 0 || element[u"bndbox"].exists() ||
            element.name == u"bndbox") {
            addObject(element, record, builder);
        } else {
            addVocObjects(element, record, builder);
        }
    }
}

} // namespace boxwright::formats
