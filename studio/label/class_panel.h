#pragma once

#include "studio/document/document.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace boxwright {

/// The classes with their digit keys. It adds and renames them, and holds the one that new boxes get.
class ClassPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassPanel(Document& document);

    /// None only when the project has no class.
    [[nodiscard]] ClassId current() const;
    /// Does nothing when there are not so many classes.
    void pick(int row);
    [[nodiscard]] QWidget* list() const { return list_; }

Q_SIGNALS:
    /// The user chose it, perhaps again.
    void picked(boxwright::ClassId id);
    void currentChanged();
    /// The keyboard is no longer needed here.
    void finishedTyping();

private:
    void refresh();
    void addTypedClass();
    void rename(const QTreeWidgetItem& row);
    /// −1 when no class has the name.
    [[nodiscard]] int rowNamed(const QString& name) const;

    Document& document_;
    QTreeWidget* list_;
    QLineEdit* newName_ = new QLineEdit;
};

} // namespace boxwright
