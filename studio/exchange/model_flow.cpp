#include "studio/exchange/model_flow.h"

#include "studio/exchange/class_map_table.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>

namespace boxwright {

void ModelFlow::askForModel() {
    if (const QString file = QFileDialog::getOpenFileName(&window_, tr("Add a model"), {},
                                                          tr("Models (*.onnx *.safetensors *.pt)"));
        !file.isEmpty()) {
        addModel(file);
    }
}

void ModelFlow::addModel(const QString& file) {
    if (!document_.mayEditOrSayWhyNot()) {
        return;
    }
    checking_.start([file](const Task::Context&) { return checkModel(file); },
                    [this, file](const JobResult<ModelSpec>& model) {
                        if (document_.notices().succeeded(model)) {
                            askForClasses(file, *model.value);
                        }
                    });
}

void ModelFlow::askForClasses(const QString& file, const ModelSpec& model) {
    auto* dialog = new QDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add a model"));
    auto* name = new QLineEdit(QFileInfo(file).completeBaseName());
    auto* classes = new ClassMapTable(document_.classes(), ClassMapTable::Source::Model);
    const ClassRenames names = defaultClassNames(model, document_.classes());
    std::vector<ImportPreview::Class> rows;
    rows.reserve(model.classNames.size());
    for (const std::string& text : model.classNames) {
        rows.push_back({QString::fromStdString(text)});
    }
    // The few that fit must not hide among eighty that do not.
    std::ranges::stable_partition(
        rows, [&](const ImportPreview::Class& row) { return !names[row.name].isEmpty(); });
    classes->fill(rows, names);
    auto* pins = new QCheckBox(tr("Make it the current model, which suggests boxes"));
    pins->setChecked(true);
    pins->setEnabled(!!runs_.current());
    QPushButton* add = primaryButton(tr("Add"), "add");
    add->setObjectName("confirmModel");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add, QDialogButtonBox::AcceptRole);

    auto* form = new QHBoxLayout;
    form->addWidget(plainLabel(tr("Name")));
    form->addWidget(name, 1);
    name->setAccessibleName(tr("Name"));
    QVBoxLayout* column = panelLayout(dialog);
    column->addWidget(titleLabel(tr("A detector of %Ln class(es)", nullptr, model.classCount())));
    column->addWidget(hintLabel(tr("It takes %1×%2 images. Tick the classes to use, and give each its name "
                                   "in the project. Several may share one.")
                                    .arg(model.input.width)
                                    .arg(model.input.height)));
    column->addLayout(form);
    column->addWidget(classes, 1);
    column->addWidget(pins);
    column->addWidget(buttons);
    dialog->resize(620, 520);

    const auto updateButton = [add, classes] {
        add->setEnabled(!std::ranges::all_of(classes->classNames(), &QString::isEmpty));
    };
    updateButton();
    connect(classes, &ClassMapTable::changed, dialog, updateButton);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const AddModelOptions options{document_.folder(), file, name->text().trimmed(), classes->classNames(),
                                      pins->isChecked()};
        document_.editInBulk(tr("Add the model's classes"), [options](const EditLock& lock,
                                                                      const Task::Context&) {
            const AddedModel added = boxwright::addModel(options, [&]() -> const EditLock& { return lock; });
            return Document::BulkResult{added.revision, Notice{.text = describe(added)}};
        });
    });
    dialog->open();
}

} // namespace boxwright
