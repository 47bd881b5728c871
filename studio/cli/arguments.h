#pragma once

#include "core/base/ids.h"
#include "core/base/split.h"
#include "studio/cli/console.h"

#include <CLI/CLI.hpp>

// The kinds of argument that several subcommands take.

namespace boxwright::cli {

/// What a subcommand does once its arguments are parsed.
using Command = std::function<ExitStatus(Console&)>;

/// Unlike CLI::Range, it also refuses "nan".
CLI::Validator within(double min, double max);

CLI::Option* addText(CLI::App& app, const std::string& name, QString& value, const std::string& help);
void addProject(CLI::App& app, QString& value);
CLI::Option* addRun(CLI::App& app, const std::string& name, RunId& run, const std::string& help);
void addSplit(CLI::App& app, const std::function<void(Split)>& take, const std::string& help);
void addDevice(CLI::App& app, QString& device);
void addTighten(CLI::App& app, bool& tighten);

/// Takes --class FROM=TO any number of times.
void addClassNames(CLI::App& app, QHash<QString, QString>& names, const std::string& help);

} // namespace boxwright::cli
