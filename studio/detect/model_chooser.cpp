#include "studio/detect/model_chooser.h"

#include <QAbstractItemView>
#include <QFileDialog>

namespace boxwright {

ModelChooser::ModelChooser(const RunWatcher& runs, QString projectFolder)
    : runs_(runs), projectFolder_(std::move(projectFolder)) {
    setAccessibleName(tr("Model"));
    setToolTip(tr("The model that looks for objects"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, &ModelChooser::choose);
    connect(&runs, &RunWatcher::changed, this, [this] {
        if (!view()->isVisible()) {
            listChoices();
        }
    });
    listChoices();
}

RunId ModelChooser::run() const {
    if (choice_.typeId() == QMetaType::QString) {
        return {};
    }
    const RunId named{choice_.toLongLong()};
    return named ? named : runs_.current();
}

QString ModelChooser::file() const {
    return choice_.typeId() == QMetaType::QString ? choice_.toString()
           : run()                                ? RunFiles(projectFolder_, run()).model()
                                                  : QString();
}

void ModelChooser::listChoices() {
    clear();
    addItem(runs_.current() ? tr("Current: run %1").arg(runs_.current().value) : tr("No model yet"),
            qlonglong{0});
    for (const auto& [record, hasModel] : runs_.runs()) {
        if (hasModel) {
            addItem(tr("Run %1, %2").arg(QString::number(record.id.value), record.model),
                    qlonglong{record.id.value});
        }
    }
    for (const QString& file : std::as_const(files_)) {
        addItem(QFileInfo(file).fileName(), file);
    }
    addItem(tr("A file…"));
    setCurrentIndex(std::max(0, findData(choice_)));
    choice_ = currentData();
}

void ModelChooser::choose(int index) {
    const QVariant before = choice_;
    if (itemData(index).isValid()) {
        choice_ = itemData(index);
    } else if (const QString file = QFileDialog::getOpenFileName(this, tr("Choose a model"), {},
                                                                 tr("Models (*.onnx *.safetensors *.pt)"));
               !file.isEmpty()) {
        files_.removeAll(file);
        files_.append(file);
        choice_ = file;
    }
    listChoices();
    if (choice_ != before) {
        Q_EMIT chosen();
    }
}

} // namespace boxwright
