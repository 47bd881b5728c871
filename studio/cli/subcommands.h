#pragma once

#include "studio/cli/arguments.h"

// Each declares a subcommand's arguments, and returns what to do once they are parsed.

namespace boxwright::cli {

Command declareSample(CLI::App& app);
Command declareImport(CLI::App& app);
Command declareRescan(CLI::App& app);
Command declareInfo(CLI::App& app);
Command declareLevels(CLI::App& app);
Command declareExport(CLI::App& app);
Command declareClick(CLI::App& app);

Command declareTrain(CLI::App& app);
Command declareDetect(CLI::App& app);
Command declareAddModel(CLI::App& app);
Command declareExportModel(CLI::App& app);

Command declareEval(CLI::App& app);
Command declareAudit(CLI::App& app);
Command declareCompare(CLI::App& app);
Command declareThreshold(CLI::App& app);
Command declareReport(CLI::App& app);
Command declareImportPredictions(CLI::App& app);

} // namespace boxwright::cli
