#pragma once

#include <QStringList>
#include <QVariant>
#include <QXmlStreamWriter>

#include <functional>

namespace boxwright {

/// Writes HTML and SVG. Text and attribute values are always escaped, so nothing in them is ever markup.
class Markup {
public:
    using Attributes = QList<std::pair<QString, QVariant>>;

    void element(const QString& name, const Attributes& attributes, const std::function<void()>& content);
    void element(const QString& name, const Attributes& attributes = {}, const QString& text = {});
    void text(const QString& name, const QString& text) { element(name, {}, text); }
    /// For the elements that HTML never closes.
    void voidElement(const QString& name, const Attributes& attributes);
    /// The first row heads the columns.
    void table(const QList<QStringList>& rows);

    [[nodiscard]] QByteArray document() const { return "<!DOCTYPE html>\n" + bytes_ + '\n'; }

private:
    void writeAttributes(const Attributes& attributes);

    QByteArray bytes_;
    QXmlStreamWriter writer_{&bytes_};
};

} // namespace boxwright
