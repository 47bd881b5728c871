#include "core/formats/common/json_text.h"
#include "core/formats/format.h"

#include <QUrl>
#include <QXmlStreamWriter>

#include <format>

namespace boxwright::formats {
namespace {

QByteArray interfaceFor(const QStringList& classNames) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("View");
    xml.writeEmptyElement("Image");
    xml.writeAttribute("name", "image");
    xml.writeAttribute("value", "$image");
    xml.writeStartElement("RectangleLabels");
    xml.writeAttribute("name", "label");
    xml.writeAttribute("toName", "image");
    for (const QString& name : classNames) {
        xml.writeEmptyElement("Label");
        xml.writeAttribute("value", name);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace

void writeLabelStudio(const Dataset& /*dataset*/, ExportFolder& folder) {
    const QStringList classNames = folder.printableClassNames();
    const std::vector<std::string> labels = jsonStrings(classNames);
    JsonList tasks;
    for (const auto& [image, name, path] :
         folder.copyBySplit("images/", ExportFolder::Names::UniqueInSplit, ExportFolder::Absent::Listed)) {
        JsonList results;
        for (const DatasetObject& object : image.objects) {
            const Box box = rescaled(object.box, image.size, {100, 100});
            results.add(std::format(
                R"({{"id":"box{}","type":"rectanglelabels","from_name":"label","to_name":"image",)"
                R"("original_width":{},"original_height":{},"image_rotation":0,"value":)"
                R"({{"x":{},"y":{},"width":{},"height":{},"rotation":0,"rectanglelabels":[{}]}}}})",
                results.count() + 1, image.size.width, image.size.height, box.left, box.top, box.width(),
                box.height(), labels.at(object.classIndex)));
        }
        tasks.add(std::format(R"({{"data":{{"image":"/data/local-files/?d={}","split":"{}"}},)"
                              R"("annotations":[{{"result":{}}}]}})",
                              QUrl::toPercentEncoding(path, "/").toStdString(), splitName(*image.split),
                              results.text()));
    }
    folder.write("tasks.json", tasks.text() + '\n');
    folder.write("tasks.label_config.xml", interfaceFor(classNames));
    folder.reportLosses({.crowd = true, .difficult = true, .area = true});
}

} // namespace boxwright::formats
