#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

#include <QXmlStreamWriter>

#include <map>

namespace boxwright::formats {
namespace {

QByteArray annotation(const DatasetImage& image, const QString& fileName, const QStringList& classNames) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("annotation");
    xml.writeTextElement("folder", "JPEGImages");
    xml.writeTextElement("filename", fileName);
    xml.writeStartElement("size");
    xml.writeTextElement("width", QString::number(image.size.width));
    xml.writeTextElement("height", QString::number(image.size.height));
    xml.writeTextElement("depth", "3");
    xml.writeEndElement();
    xml.writeTextElement("segmented", "0");
    for (const DatasetObject& object : image.objects) {
        xml.writeStartElement("object");
        xml.writeTextElement("name", classNames.at(object.classIndex));
        xml.writeTextElement("pose", "Unspecified");
        xml.writeTextElement("truncated", "0");
        // VOC's scoring ignores difficult objects, which is the nearest that it has to a crowd.
        xml.writeTextElement("difficult", object.isIgnoreRegion() ? "1" : "0");
        xml.writeStartElement("bndbox");
        xml.writeTextElement("xmin", formatNumber(object.box.left));
        xml.writeTextElement("ymin", formatNumber(object.box.top));
        xml.writeTextElement("xmax", formatNumber(object.box.right));
        xml.writeTextElement("ymax", formatNumber(object.box.bottom));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace

void writeVoc(const Dataset& dataset, ExportFolder& folder) {
    const QStringList classNames = folder.writeClassList();

    const QStringList names = folder.chooseNames(ExportFolder::Names::Unique);
    std::map<Split, QByteArray> lists;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const DatasetImage& image = dataset.images[index];
        const QString stem = stemOf(names[index]);
        folder.copyImage(image, "JPEGImages/" + names[index]);
        folder.write("Annotations/" + stem + ".xml", annotation(image, names[index], classNames));
        folder.count(image);
        lists[*image.split] += stem.toUtf8() + '\n';
    }
    for (const Split split : allSplits) {
        folder.write("ImageSets/Main/" + nameOf(split) + ".txt", lists[split]);
    }
    folder.write("ImageSets/Main/trainval.txt", lists[Split::Train] + lists[Split::Val]);
    folder.reportLosses({.crowd = true, .area = true});
}

} // namespace boxwright::formats
