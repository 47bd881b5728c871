#pragma once

#include "core/jobs/detect/save_detections_job.h"
#include "core/jobs/export/export_job.h"
#include "core/jobs/export/export_model_job.h"
#include "core/jobs/import/add_model_job.h"
#include "core/jobs/import/sample_job.h"
#include "core/jobs/report/report_job.h"
#include "core/jobs/review/audit_job.h"
#include "core/jobs/review/compare_job.h"
#include "core/jobs/review/import_predictions_job.h"
#include "core/jobs/train/train_options.h"
#include "studio/cli/console.h"

// Each runs its job and prints the result. Errors are left to the caller.

namespace boxwright::cli {

struct ThresholdRequest : EvaluateOptions {
    Goal goal;
    bool perClass = false;
    bool save = false;
};

ExitStatus sampleCommand(const SampleProjectOptions& options, Console& console);
ExitStatus importCommand(const QString& projectPath, ImportOptions options, Console& console);
/// Relinks if `movedTo` names a folder.
ExitStatus rescanCommand(const QString& projectPath, const QString& movedTo, Console& console);
ExitStatus infoCommand(const QString& projectPath, Console& console);
ExitStatus exportCommand(const ExportOptions& options, Console& console);
ExitStatus trainCommand(const TrainOptions& options, Console& console);
ExitStatus evalCommand(const EvaluateOptions& options, Console& console);
ExitStatus auditCommand(const AuditOptions& options, Console& console);
ExitStatus compareCommand(const CompareOptions& options, Console& console);
ExitStatus thresholdCommand(const ThresholdRequest& request, Console& console);
ExitStatus reportCommand(const ReportOptions& options, Console& console);
ExitStatus importPredictionsCommand(const ImportPredictionsOptions& options, Console& console);
/// Saves nothing unless `saving` names a folder.
ExitStatus detectCommand(const DetectOptions& options, const SaveDetectionsOptions& saving, Console& console);
ExitStatus addModelCommand(const AddModelOptions& options, Console& console);
ExitStatus exportModelCommand(const ExportModelOptions& options, Console& console);

} // namespace boxwright::cli
