#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

#include <QXmlStreamWriter>

#include <map>

namespace boxwright::formats {
namespace {

/// The flags that travel as CVAT's checkbox attributes, by their names there.
using Flags = std::map<QString, bool Object::*>;

Flags flagsInUse(const Dataset& dataset) {
    Flags flags{{"crowd", &Object::crowd}, {"difficult", &Object::difficult}};
    std::erase_if(flags, [&](const auto& flag) {
        return std::ranges::none_of(dataset.images, [&](const DatasetImage& image) {
            return std::ranges::any_of(image.objects, flag.second);
        });
    });
    return flags;
}

QString taskId(Split split) {
    return QString::number(std::to_underlying(split) + 1);
}

/// A task for each split, which CVAT calls a subset.
void writeTasks(QXmlStreamWriter& xml, const Dataset& dataset) {
    QStringList subsets;
    xml.writeStartElement("tasks");
    for (const Split split : allSplits) {
        if (const auto size = std::ranges::count(dataset.images, split, &DatasetImage::split); size > 0) {
            subsets << nameOf(split);
            xml.writeStartElement("task");
            xml.writeTextElement("id", taskId(split));
            xml.writeTextElement("name", nameOf(split));
            xml.writeTextElement("size", QString::number(size));
            xml.writeTextElement("mode", "annotation");
            xml.writeTextElement("subset", nameOf(split));
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();
    xml.writeTextElement("subsets", subsets.join('\n'));
}

void writeLabels(QXmlStreamWriter& xml, const QStringList& classNames, const Flags& flags) {
    xml.writeStartElement("labels");
    for (const QString& name : classNames) {
        xml.writeStartElement("label");
        xml.writeTextElement("name", name);
        xml.writeStartElement("attributes");
        for (const auto& [flag, member] : flags) {
            xml.writeStartElement("attribute");
            xml.writeTextElement("name", flag);
            xml.writeTextElement("mutable", "False");
            xml.writeTextElement("input_type", "checkbox");
            xml.writeTextElement("default_value", "false");
            xml.writeTextElement("values", "false");
            xml.writeEndElement();
        }
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeBox(QXmlStreamWriter& xml, const Object& object, const QString& label, const Flags& flags) {
    xml.writeStartElement("box");
    xml.writeAttribute("label", label);
    xml.writeAttribute("source", "manual");
    xml.writeAttribute("occluded", "0");
    xml.writeAttribute("xtl", formatNumber(object.box.left));
    xml.writeAttribute("ytl", formatNumber(object.box.top));
    xml.writeAttribute("xbr", formatNumber(object.box.right));
    xml.writeAttribute("ybr", formatNumber(object.box.bottom));
    xml.writeAttribute("z_order", "0");
    for (const auto& [flag, member] : flags) {
        xml.writeStartElement("attribute");
        xml.writeAttribute("name", flag);
        xml.writeCharacters(object.*member ? "true" : "false");
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

void writeCvat(const Dataset& dataset, ExportFolder& folder) {
    const QStringList classNames = folder.printableClassNames();
    const Flags flags = flagsInUse(dataset);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("annotations");
    xml.writeTextElement("version", "1.1");
    xml.writeStartElement("meta");
    xml.writeStartElement("project");
    writeTasks(xml, dataset);
    writeLabels(xml, classNames, flags);
    xml.writeEndElement();
    xml.writeEndElement();

    // Names differ across splits, so that the file also fits one task that holds all the images.
    int id = 0;
    for (const auto& [image, name, path] :
         folder.copyBySplit("images/", ExportFolder::Names::Unique, ExportFolder::Absent::Listed)) {
        xml.writeStartElement("image");
        xml.writeAttribute("id", QString::number(id++));
        xml.writeAttribute("name", name);
        xml.writeAttribute("subset", nameOf(*image.split));
        xml.writeAttribute("task_id", taskId(*image.split));
        xml.writeAttribute("width", QString::number(image.size.width));
        xml.writeAttribute("height", QString::number(image.size.height));
        for (const DatasetObject& object : image.objects) {
            writeBox(xml, object, classNames.at(object.classIndex), flags);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    folder.write("annotations.xml", bytes);
    folder.reportLosses({.area = true});
}

} // namespace boxwright::formats
