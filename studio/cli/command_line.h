#pragma once

#include <QString>

#include <functional>

namespace boxwright::cli {

/// Runs a subcommand, without a display, or else `openStudio` with the project that was named, if any.
/// Returns the exit status.
int run(int argc, char** argv, const std::function<int(const QString& project)>& openStudio);

} // namespace boxwright::cli
