#pragma once

#include "core/jobs/import/import_preview.h"

#include <QTreeWidget>

namespace boxwright {

/// The classes of an import or a model, each of which can be left out or given another name in the project.
class ClassMapTable : public QTreeWidget {
    Q_OBJECT

public:
    /// A model's classes have no counts of boxes.
    enum class Source { LabelFiles, Model };

    ClassMapTable(const std::vector<ClassRecord>& projectClasses, Source source);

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
