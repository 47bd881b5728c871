#include "studio/document/class_edits.h"

#include <QColorDialog>
#include <QInputDialog>

namespace boxwright {
namespace {

struct ClassEdits {
    Q_DECLARE_TR_FUNCTIONS(ClassEdits)
};

void changeClass(Document& document, ClassId id, const QString& description,
                 const std::function<void(ClassRecord&)>& alter) {
    if (const ClassRecord* before = document.catalogue().find(id)) {
        ClassRecord after = *before;
        alter(after);
        if (after != *before) {
            document.edit(description, [&](Changeset& changes) { changes.replaceClass(after); });
        }
    }
}

int boxesOf(const Document& document, ClassId id) {
    std::ptrdiff_t count = 0;
    for (const QList<BriefLabel>& labels : document.catalogue().labels) {
        count += std::ranges::count(labels, id, &BriefLabel::classId);
    }
    return static_cast<int>(count);
}

} // namespace

void renameClass(Document& document, ClassId id, const QString& name) {
    if (name != document.className(id) &&
        std::ranges::contains(document.classes(), name, &ClassRecord::name)) {
        document.notices().post(
            {Notice::Kind::Warning,
             ClassEdits::tr("There is already a class named \"%1\". To join the two, use Merge into.")
                 .arg(name)});
    } else if (!name.isEmpty()) {
        changeClass(document, id, ClassEdits::tr("Rename class"),
                    [&](ClassRecord& record) { record.name = name; });
    }
}

void askForColour(Document& document, ClassId id, QWidget& parent) {
    if (const QColor colour = QColorDialog::getColor(document.classColour(id), &parent); colour.isValid()) {
        changeClass(document, id, ClassEdits::tr("Change colour"),
                    [&](ClassRecord& record) { record.colour = colour.rgb() & RGB_MASK; });
    }
}

void askForMerge(Document& document, ClassId id, QWidget& parent) {
    const ClassId heir = askForClass(document, ClassEdits::tr("Merge into this class:"), id, parent);
    if (heir && document.catalogue().find(id) != nullptr) {
        document.editMany(
            ClassEdits::tr("Merge classes"), [=](Changeset& changes) { changes.mergeClass(id, heir); },
            ClassEdits::tr("Merged \"%1\" into \"%2\", with %Ln box(es).", nullptr, boxesOf(document, id))
                .arg(document.className(id), document.className(heir)));
    }
}

void deleteClass(Document& document, ClassId id) {
    if (document.catalogue().find(id) != nullptr) {
        document.editMany(
            ClassEdits::tr("Delete class"), [=](Changeset& changes) { changes.removeClass(id); },
            ClassEdits::tr("Deleted \"%1\" and %Ln box(es). Undo brings all back.", nullptr,
                           boxesOf(document, id))
                .arg(document.className(id)));
    }
}

ClassId askForClass(const Document& document, const QString& prompt, ClassId except, QWidget& parent) {
    QStringList names;
    for (const ClassRecord& record : document.classes()) {
        if (record.id != except) {
            names << record.name;
        }
    }
    names.sort(Qt::CaseInsensitive);
    QInputDialog dialog(&parent);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setLabelText(prompt);
    dialog.setComboBoxItems(names);
    if (names.isEmpty() || dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const auto chosen = std::ranges::find(document.classes(), dialog.textValue(), &ClassRecord::name);
    return chosen == document.classes().end() ? ClassId() : chosen->id;
}

} // namespace boxwright
