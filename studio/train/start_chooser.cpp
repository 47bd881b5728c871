#include "studio/train/start_chooser.h"

#include "core/jobs/train/starting_point.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QInputDialog>

namespace boxwright {

StartChooser::StartChooser(RunWatcher& runs) : runs_(runs) {
    setObjectName("pretrained");
    setToolTip(tr("Auto takes the built-in weights if the model has them. They need no download, and learn "
                  "the most in a short run."));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &StartChooser::choose);
    connect(&runs, &RunWatcher::changed, this, [this] {
        if (!view()->isVisible()) {
            listChoices();
        }
    });
}

void StartChooser::setFamily(FamilyInfo family) {
    family_ = std::move(family);
    listChoices();
}

void StartChooser::listChoices() {
    clear();
    addItem(tr("Auto"), QString(""));
    if (family_.hasBuiltinWeights) {
        addItem(shortName({.name = builtinWeights}), QString(builtinWeights));
    }
    addItem(shortName({.name = fromScratch}), QString(fromScratch));
    if (family_.takesBackbone) {
        addItem(shortName({.name = resNetId}), QString(resNetId));
    }
    for (const auto& [record, hasModel] : runs_.runs()) {
        if (hasModel && record.options["model"].toString().toStdString() == family_.name) {
            addItem(shortName({.parent = record.id}), QString::number(record.id.value));
        }
    }
    for (const QString& name : std::as_const(named_)) {
        addItem(shortName({.name = name}), name);
    }
    addItem(tr("A file…"));
    addItem(tr("A model on huggingface.co…"));
    setCurrentIndex(std::max(0, findData(choice_)));
    choice_ = currentData().toString();
}

void StartChooser::choose(int index) {
    if (itemData(index).isValid()) {
        choice_ = itemData(index).toString();
    } else if (const QString name =
                   index == count() - 2
                       ? QFileDialog::getOpenFileName(this, tr("Start from a file"), {},
                                                      tr("Weights (*.safetensors)"))
                       : QInputDialog::getText(this, tr("Start from a model on huggingface.co"),
                                               tr("The id of a ResNet-18 or a Boxwright model:"),
                                               QLineEdit::Normal, resNetId)
                             .trimmed();
               !name.isEmpty()) {
        named_.append(name);
        choice_ = name;
    }
    listChoices();
    Q_EMIT changed();
}

} // namespace boxwright
