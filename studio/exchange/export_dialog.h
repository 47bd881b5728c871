#pragma once

#include "core/jobs/export/export_model_job.h"
#include "studio/background/task.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

namespace boxwright {

/// Asks how a model is to be deployed, exports it as ONNX, and shows it beside the original. It stays open,
/// so that other choices can be tried.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `options` name the project, the run and the file.
    ExportDialog(ExportModelOptions options, const ModelSpec& model, QWidget* parent);

private:
    [[nodiscard]] Size input() const { return {width_->value(), height_->value()}; }
    void timeInt8();
    void start();
    void showResult(const JobResult<ExportModelReport>& result);

    ExportModelOptions options_;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QCheckBox* dynamicBatch_ = new QCheckBox(tr("Take any number of images at once"));
    QCheckBox* nms_ = new QCheckBox(tr("Choose the final boxes inside the model (NMS)"));
    QCheckBox* int8_ = new QCheckBox(tr("8-bit weights and activations"));
    QLabel* int8Note_;
    QTreeWidget* results_;
    QLabel* status_;
    QPushButton* export_;
    Task timing_{Lane::Detecting};
    Task exporting_{Lane::Detecting};
};

} // namespace boxwright
