#pragma once

#include "core/formats/dataset.h"

#include <QXmlStreamAttributes>

#include <functional>

namespace boxwright::formats {

struct XmlElement {
    QString name;
    int line = 0;
    QXmlStreamAttributes attributes;
    /// Trimmed, and without that of its children.
    QString text;
    std::vector<XmlElement> children;

    /// The first child of that name, or an empty element.
    const XmlElement& operator[](QStringView childName) const;
    [[nodiscard]] QString attribute(QStringView attributeName) const;
    [[nodiscard]] bool exists() const { return !name.isEmpty(); }
};

/// The name of the first element; empty for a file that is no XML.
QString xmlRootOf(const QString& path);

/// Hands over the children of the root one at a time, so a large file is never in memory. A problem means
/// that the file is broken or has another root, and that what was handed over should be dropped.
std::optional<Problem> readXmlFile(const QString& path, const QString& root,
                                   const std::function<void(XmlElement)>& read);

} // namespace boxwright::formats
