#include "studio/label/class_panel.h"

#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"

#include <QGuiApplication>
#include <QMenu>

namespace boxwright {
namespace {

ClassId classOf(const QTreeWidgetItem* row) {
    return {row == nullptr ? 0 : row->data(0, Qt::UserRole).toLongLong()};
}

} // namespace

ClassPanel::ClassPanel(Document& document) : document_(document), list_(plainTable(tr("Classes"), 2)) {
    list_->setObjectName("classes");
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    newName_->setObjectName("newClass");
    newName_->setPlaceholderText(tr("Add a class (N)"));
    newName_->setAccessibleName(tr("New class"));
    setFocusProxy(newName_);

    QVBoxLayout* column = panelLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Classes")));
    column->addWidget(list_);
    column->addWidget(newName_);

    QAction* renaming =
        list_->addAction(tr("Rename"), Qt::Key_F2, this, [this] { list_->editItem(list_->currentItem()); });
    renaming->setShortcutContext(Qt::WidgetShortcut);
    // Not on a double click, whose first click would give the selected box this class.
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this, [this, renaming](QPoint point) {
        QMenu::exec({renaming}, list_->viewport()->mapToGlobal(point), nullptr, list_);
    });
    connect(list_, &QTreeWidget::itemPressed, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::LeftButton) {
            Q_EMIT picked(current());
        }
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &ClassPanel::currentChanged);
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) { rename(*row); });
    connect(newName_, &QLineEdit::returnPressed, this, &ClassPanel::addTypedClass);
    connect(&document, &Document::classesChanged, this, &ClassPanel::refresh);
    connect(&document, &Document::reloaded, this, &ClassPanel::refresh);
    refresh();
}

ClassId ClassPanel::current() const {
    return classOf(list_->currentItem());
}

void ClassPanel::pick(int row) {
    if (QTreeWidgetItem* item = list_->topLevelItem(row)) {
        list_->setCurrentItem(item);
        Q_EMIT picked(current());
    }
}

void ClassPanel::refresh() {
    const ClassId chosen = current();
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const ClassRecord& record : document_.classes()) {
            const int number = list_->topLevelItemCount() + 1;
            QTreeWidgetItem* row =
                addRow(*list_, {record.name, number <= 10 ? QString::number(number % 10) : QString()},
                       swatchIcon(Document::classColour(record.id)));
            row->setData(0, Qt::UserRole, static_cast<qlonglong>(record.id.value));
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            if (number == 1 || record.id == chosen) {
                list_->setCurrentItem(row);
            }
        }
    }
    Q_EMIT currentChanged();
}

int ClassPanel::rowNamed(const QString& name) const {
    const auto found = std::ranges::find(document_.classes(), name, &ClassRecord::name);
    return found == document_.classes().end() ? -1 : static_cast<int>(found - document_.classes().begin());
}

void ClassPanel::addTypedClass() {
    const QString name = newName_->text().trimmed();
    if (!name.isEmpty()) {
        if (rowNamed(name) < 0 &&
            !document_.edit(tr("Add class"), [&](Changeset& changes) { changes.addClass({.name = name}); })) {
            return;
        }
        list_->setCurrentItem(list_->topLevelItem(rowNamed(name)));
    }
    newName_->clear();
    Q_EMIT finishedTyping();
}

void ClassPanel::rename(const QTreeWidgetItem& row) {
    ClassRecord record = *std::ranges::find(document_.classes(), classOf(&row), &ClassRecord::id);
    const QString name = row.text(0).trimmed();
    // The row must not be deleted inside its own signal.
    QMetaObject::invokeMethod(
        this,
        [this, record, name]() mutable {
            if (rowNamed(name) >= 0 && name != record.name) {
                document_.notify(
                    {Notice::Kind::Warning, tr("There is already a class named \"%1\".").arg(name)});
            } else if (!name.isEmpty() && name != record.name) {
                record.name = name;
                document_.edit(tr("Rename class"), [&](Changeset& changes) { changes.replaceClass(record); });
            }
            refresh();
        },
        Qt::QueuedConnection);
}

} // namespace boxwright
