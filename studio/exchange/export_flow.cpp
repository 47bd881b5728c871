#include "studio/exchange/export_flow.h"

#include "core/jobs/export/export_job.h"
#include "core/jobs/export/export_model_job.h"
#include "core/jobs/run_models.h"
#include "studio/exchange/export_dialog.h"
#include "widgets/controls/new_folder.h"

#include <QFileDialog>

namespace boxwright {

void ExportFlow::exportLabels(const QString& format) {
    if (!document_.notices().isFreeOrSayWhyNot(labels_)) {
        return;
    }
    const QString folder =
        askForNewFolder(window_, tr("Export into a new folder"), document_.folder() + '-' + format);
    if (folder.isEmpty()) {
        return;
    }
    labels_.start(
        [options = ExportOptions{document_.folder(), folder, format}](const Task::Context& context) {
            return boxwright::exportLabels(options, context.stop(), context.onProgress());
        },
        [this](const JobResult<ExportReport>& result) {
            if (document_.notices().succeeded(result)) {
                document_.notices().post(Notice::reporting(describe(*result.value), result.value->problems));
            }
        });
}

void ExportFlow::exportModel(RunId run) {
    ExportModelOptions options{.project = document_.folder()};
    const JobResult<ModelSpec> model = runJob([&] {
        options.run = runWithModel(Project::open(options.project), run).id;
        return specOf(RunFiles(options.project, options.run));
    });
    if (!document_.notices().succeeded(model) || !document_.notices().isFreeOrSayWhyNot(model_)) {
        return;
    }
    const QStringList kinds{tr("ONNX, for other runtimes (*.onnx)"), tr("Boxwright model (*.safetensors)")};
    QFileDialog dialog(&window_, tr("Export the model of run %1").arg(options.run.value),
                       QString("%1-run%2.onnx").arg(options.project, QString::number(options.run.value)));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kinds);
    dialog.setDefaultSuffix("onnx");
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& kind) {
        dialog.setDefaultSuffix(kind == kinds.front() ? "onnx" : "safetensors");
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    options.file = dialog.selectedFiles().front();
    if (isOnnxName(toPath(options.file)) && model.value->family != onnxFamily) {
        auto* choices = new ExportDialog(options, *model.value, &window_);
        choices->setAttribute(Qt::WA_DeleteOnClose);
        choices->open();
        return;
    }
    model_.start(
        [options](const Task::Context& context) {
            return boxwright::exportModel(options, context.stop(), context.onProgress());
        },
        [this](const JobResult<ExportModelReport>& result) {
            if (document_.notices().succeeded(result)) {
                document_.notices().post({.text = describe(*result.value)});
            }
        });
}

} // namespace boxwright
