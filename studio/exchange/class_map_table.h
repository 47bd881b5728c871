#pragma once

#include "core/jobs/import/import_preview.h"

#include <QTreeWidget>

namespace boxwright {

/// The classes of an import, each of which can be left out or given another name in the project.
class ClassMapTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ClassMapTable(QStringList projectClasses);

    void fill(const std::vector<ImportPreview::Class>& classes, const ClassRenames& mapping);
    /// As ImportOptions takes them.
    [[nodiscard]] QHash<QString, QString> classNames() const;

Q_SIGNALS:
    void changed();

private:
    void showTarget(QTreeWidgetItem& row);

    QStringList projectClasses_;
};

} // namespace boxwright
