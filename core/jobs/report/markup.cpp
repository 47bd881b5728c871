#include "core/jobs/report/markup.h"

namespace boxwright {

void Markup::writeAttributes(const Attributes& attributes) {
    for (const auto& [name, value] : attributes) {
        writer_.writeAttribute(name, value.typeId() == QMetaType::Double ? QString::number(value.toDouble())
                                                                         : value.toString());
    }
}

void Markup::element(const QString& name, const Attributes& attributes,
                     const std::function<void()>& content) {
    writer_.writeStartElement(name);
    writeAttributes(attributes);
    // Ends the tag, since HTML does not read <td/> as closed.
    writer_.writeCharacters("");
    content();
    writer_.writeEndElement();
}

void Markup::element(const QString& name, const Attributes& attributes, const QString& text) {
    element(name, attributes, [&] { writer_.writeCharacters(text); });
}

void Markup::voidElement(const QString& name, const Attributes& attributes) {
    writer_.writeEmptyElement(name);
    writeAttributes(attributes);
}

void Markup::table(const QList<QStringList>& rows) {
    element("table", {}, [&] {
        for (const QStringList& row : rows) {
            element("tr", {}, [&] {
                for (const QString& cell : row) {
                    text(&row == &rows.front() ? "th" : "td", cell);
                }
            });
        }
    });
}

} // namespace boxwright
