#include "studio/exchange/class_map_table.h"

#include "widgets/controls/page_layout.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace boxwright {
namespace {

enum Column { InFiles, Boxes, InProject, Outcome };

/// Offers the project's classes for one column, and takes any other name too.
class NameDelegate : public QStyledItemDelegate {
public:
    NameDelegate(QStringList names, QObject* parent)
        : QStyledItemDelegate(parent), names_(std::move(names)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != InProject) {
            return nullptr;
        }
        auto* editor = new QComboBox(parent);
        editor->setEditable(true);
        editor->setCompleter(nullptr);
        editor->addItems(names_);
        connect(editor, &QComboBox::activated, editor, &QWidget::clearFocus);
        return editor;
    }

private:
    QStringList names_;
};

} // namespace

ClassMapTable::ClassMapTable(const std::vector<ClassRecord>& projectClasses, Source source)
    : projectClasses_(
          std::ranges::to<QStringList>(projectClasses | std::views::transform(&ClassRecord::name))) {
    setUpPlainTable(*this, tr("Classes"), 4,
                    {source == Source::Model ? tr("In the model") : tr("In the files"), tr("Boxes"),
                     tr("In the project"), QString()});
    headerItem()->setTextAlignment(InProject, Qt::AlignLeft | Qt::AlignVCenter);
    header()->setSectionResizeMode(InProject, QHeaderView::Stretch);
    setItemDelegate(new NameDelegate(projectClasses_, this));
    setColumnHidden(Boxes, source == Source::Model);
    setEditTriggers(NoEditTriggers);
    connect(this, &QTreeWidget::itemClicked, this, &QTreeWidget::editItem);
    onEnter(*this, [this] { editItem(currentItem(), InProject); });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row, int column) {
        // Choosing a name for a class that was left out takes it in.
        if (column == InProject) {
            const QSignalBlocker quiet(this);
            row->setCheckState(InFiles, Qt::Checked);
        }
        showTarget(*row);
        Q_EMIT changed();
    });
}

void ClassMapTable::fill(const std::vector<ImportPreview::Class>& classes, const ClassRenames& mapping) {
    const QSignalBlocker quiet(this);
    for (const auto& [name, boxes] : classes) {
        const QString target = mapping.value(name, name);
        QTreeWidgetItem* row = addRow(*this, {name, locale().toString(boxes), target, QString()});
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setCheckState(InFiles, target.isEmpty() ? Qt::Unchecked : Qt::Checked);
        row->setTextAlignment(InProject, Qt::AlignLeft | Qt::AlignVCenter);
        row->setIcon(InProject, themedIcon("edit"));
        showTarget(*row);
    }
}

void ClassMapTable::showTarget(QTreeWidgetItem& row) {
    const QSignalBlocker quiet(this);
    const QString name = row.text(InProject).trimmed();
    row.setText(InProject, name.isEmpty() ? row.text(InFiles) : name);
    row.setText(Outcome, row.checkState(InFiles) != Qt::Checked          ? tr("left out")
                         : projectClasses_.contains(row.text(InProject)) ? tr("existing class")
                                                                         : tr("new class"));
}

QHash<QString, QString> ClassMapTable::classNames() const {
    QHash<QString, QString> names;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const QTreeWidgetItem& row = *topLevelItem(index);
        names.insert(row.text(InFiles),
                     row.checkState(InFiles) == Qt::Checked ? row.text(InProject) : QString());
    }
    return names;
}

} // namespace boxwright
