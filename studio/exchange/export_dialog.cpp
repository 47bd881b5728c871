#include "studio/exchange/export_dialog.h"

#include "core/engine/families.h"
#include "core/inference/onnx_metadata.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace boxwright {

ExportDialog::ExportDialog(ExportModelOptions options, const ModelSpec& model, QWidget* parent)
    : QDialog(parent),
      options_(std::move(options)),
      int8Note_(hintLabel(tr("Measuring whether they are faster on this CPU…"))),
      results_(plainTable(tr("Results"), 3, {tr("Model"), tr("Val mAP"), tr("ms an image")})),
      status_(hintLabel()),
      export_(primaryButton(tr("Export"), "export")) {
    setWindowTitle(tr("Export the model of run %1").arg(options_.run.value));
    const Size own = model.fullInput.value_or(model.input);
    auto* sides = new QHBoxLayout;
    for (const auto& [box, side, name] :
         {std::tuple(width_, own.width, tr("Width")), std::tuple(height_, own.height, tr("Height"))}) {
        box->setRange(inputStep, maxOnnxSide);
        box->setSingleStep(inputStep);
        box->setValue(side);
        box->setAccessibleName(name);
        box->setToolTip(tr("In pixels, rounded up to a multiple of %1").arg(inputStep));
        box->setEnabled(familyNamed(model.family).takesAnySize);
        sides->addWidget(box, 1);
    }
    sides->insertWidget(1, plainLabel("×"));
    sides->insertWidget(0, plainLabel(tr("Input size")));
    nms_->setObjectName("exportNms");
    nms_->setToolTip(tr("Your program then gets a short list of boxes, at the model's own thresholds"));
    dynamicBatch_->setToolTip(tr("A dynamic batch. Some runtimes, such as OpenCV's, need a fixed one."));
    int8_->setToolTip(tr("A smaller file, calibrated on the project's images. It may lose some accuracy."));
    int8_->setEnabled(false);
    results_->setObjectName("exportResults");
    status_->setObjectName("exportStatus");
    letShrink(*status_);
    export_->setObjectName("confirmExport");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(titleLabel(QFileInfo(options_.file).fileName()));
    column->addLayout(sides);
    if (model.isTiled()) {
        column->addWidget(hintLabel(
            tr("This model works in tiles. Other runtimes give it whole images, which must not be shrunk.")));
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{dynamicBatch_, nms_, int8_, int8Note_}) {
        column->addWidget(widget);
    }
    column->addWidget(results_, 1);
    column->addWidget(status_);
    column->addWidget(buttons);
    resize(560, 480);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(&exporting_, &Task::runningChanged, export_, &QWidget::setDisabled);
    connect(&exporting_, &Task::progressed, this,
            [this](const Progress& progress) { status_->setText(progress.stage + "…"); });
    timeInt8();
}

void ExportDialog::timeInt8() {
    timing_.start(
        [file = RunFiles(options_.project, options_.run).model()](const Task::Context& context) {
            return int8Speedup(file, specOf(file).input, context.stop());
        },
        [this](const JobResult<double>& speedup) {
            const bool isFaster = speedup.value.value_or(0) >= worthwhileSpeedup;
            int8_->setEnabled(isFaster);
            int8Note_->setText(isFaster ? tr("On this CPU, the network is %1 times as fast with 8 bits.")
                                              .arg(decimals(*speedup.value, 1))
                               : speedup.value ? tr("On this CPU, 8 bits are no faster than 32.")
                                               : speedup.error);
        });
}

void ExportDialog::start() {
    options_.shape = input();
    options_.dynamicBatch = dynamicBatch_->isChecked();
    options_.nms = nms_->isChecked();
    options_.int8 = int8_->isChecked();
    exporting_.start(
        [options = options_](const Task::Context& context) {
            return exportModel(options, context.stop(), context.onProgress());
        },
        [this](const JobResult<ExportModelReport>& result) { showResult(result); });
}

void ExportDialog::showResult(const JobResult<ExportModelReport>& result) {
    status_->setText(result.value ? describe(*result.value) : result.error);
    results_->clear();
    if (!result.value || !result.value->comparison) {
        return;
    }
    const auto addMeasures = [this](const QString& name, const ModelMeasures& measures) {
        addRow(*results_, {name, scoreText(measures.map),
                           measures.milliseconds ? decimals(*measures.milliseconds, 1) : QString("–")});
    };
    addMeasures(tr("Original"), result.value->comparison->original);
    addMeasures(tr("Exported"), result.value->comparison->exported);
}

} // namespace boxwright
