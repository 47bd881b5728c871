#include "core/formats/voc_xml.h"

#include "core/formats/text.h"

#include <QFile>
#include <QXmlStreamReader>

namespace boxwright::formats {
namespace {

QString textOf(QXmlStreamReader& xml) {
    return xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
}

XmlFields readFields(QXmlStreamReader& xml) {
    XmlFields fields;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        fields.insert(name, textOf(xml));
    }
    return fields;
}

/// Only the object's own children count, so the boxes of its parts stay out.
VocObject readObject(QXmlStreamReader& xml) {
    VocObject object{.line = static_cast<int>(xml.lineNumber())};
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        if (name == u"bndbox") {
            object.boxes.push_back(readFields(xml));
        } else {
            object.fields.insert(name, textOf(xml));
        }
    }
    return object;
}

} // namespace

bool startsAsVoc(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return false;
    }
    QXmlStreamReader xml(&file);
    return xml.readNextStartElement() && xml.name() == u"annotation";
}

std::expected<VocFile, Problem> parseVocFile(const QString& path) {
    const auto bytes = readBytes(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    QXmlStreamReader xml(*bytes);
    if (xml.readNextStartElement() && xml.name() != u"annotation") {
        return std::unexpected(Problem{
            path, 0, Formats::tr("The file starts with <%1>, not with VOC's <annotation>.").arg(xml.name())});
    }
    VocFile file;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"object") {
            file.objects.push_back(readObject(xml));
        } else if (xml.name() == u"filename") {
            file.imageName = textOf(xml);
        } else if (xml.name() == u"size") {
            const XmlFields size = readFields(xml);
            file.size = sizeFrom(parseNumber(size["width"]), parseNumber(size["height"]));
        } else {
            xml.skipCurrentElement();
        }
    }
    while (!xml.atEnd()) {
        xml.readNext();
    }
    if (xml.hasError()) {
        return std::unexpected(Problem{path, static_cast<int>(xml.lineNumber()),
                                       Formats::tr("The file is not valid XML: %1").arg(xml.errorString())});
    }
    return file;
}

} // namespace boxwright::formats
