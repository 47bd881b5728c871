#include "core/formats/common/xml_file.h"

#include "core/formats/common/text.h"

#include <QFile>
#include <QXmlStreamReader>

namespace boxwright::formats {
namespace {

class XmlFile {
public:
    explicit XmlFile(const QString& path) : file_(path) {}

    /// Moves to the root element and gives its name.
    QString open() {
        if (!file_.open(QIODevice::ReadOnly)) {
            xml_.raiseError(Formats::tr("The file cannot be read: %1").arg(file_.errorString()));
            return {};
        }
        // XML forbids the blank lines that an editor may leave above its declaration.
        for (char next = 0; file_.peek(&next, 1) == 1 && std::string_view(" \t\r\n").contains(next);) {
            file_.skip(1);
            skippedLines_ += next == '\n' ? 1 : 0;
        }
        xml_.setDevice(&file_);
        xml_.setNamespaceProcessing(false);
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::StartElement) {
            declaresEntities_ = declaresEntities_ || !xml_.entityDeclarations().isEmpty();
        }
        return xml_.isStartElement() ? xml_.qualifiedName().toString() : QString();
    }

    std::optional<Problem> read(const QString& root, const std::function<void(XmlElement)>& take) {
        if (const QString name = open(); !name.isEmpty() && name != root) {
            return Problem{file_.fileName(), 0,
                           Formats::tr("The file starts with <%1>, not with <%2>.").arg(name, root)};
        }
        if (declaresEntities_) {
            xml_.raiseError(Formats::tr("The file declares XML entities, which can grow without bound."));
        }
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement) {
                take(readElement(2));
            }
        }
        if (!xml_.hasError()) {
            return std::nullopt;
        }
        return Problem{file_.fileName(), line(),
                       xml_.error() == QXmlStreamReader::CustomError
                           ? xml_.errorString()
                           : Formats::tr("The file is not valid XML: %1").arg(xml_.errorString())};
    }

private:
    [[nodiscard]] int line() const { return static_cast<int>(xml_.lineNumber() + skippedLines_); }

    XmlElement readElement(int depth) {
        XmlElement element{xml_.qualifiedName().toString(), line(), xml_.attributes()};
        if (depth > nestingLimit) {
            xml_.raiseError(nestingText());
        }
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isStartElement()) {
                element.children.push_back(readElement(depth + 1));
            } else if (xml_.isCharacters() && !(xml_.isWhitespace() && element.text.isEmpty())) {
                element.text += xml_.text();
            }
        }
        element.text = std::move(element.text).trimmed();
        return element;
    }

    QFile file_;
    QXmlStreamReader xml_;
    qint64 skippedLines_ = 0;
    bool declaresEntities_ = false;
};

} // namespace

const XmlElement& XmlElement::operator[](QStringView childName) const {
    static const XmlElement none;
    const auto child =
        std::ranges::find_if(children, [&](const auto& each) { return each.name == childName; });
    return child != children.end() ? *child : none;
}

QString XmlElement::attribute(QStringView attributeName) const {
    return attributes.value(attributeName).trimmed().toString();
}

QString xmlRootOf(const QString& path) {
    return XmlFile(path).open();
}

std::optional<Problem> readXmlFile(const QString& path, const QString& root,
                                   const std::function<void(XmlElement)>& read) {
    return XmlFile(path).read(root, read);
}

} // namespace boxwright::formats
