#pragma once

#include "core/project/run_list.h"

namespace boxwright {

// A model file that came from one of a project's runs must not be scored on the images that the run trained
// on.

/// Notes the run's weights as they are now. A project that cannot be written is no error.
void rememberExport(const Project& project, RunId run);

/// The run that a model file came from, if its id shows that.
RunId originById(const Project& project, const QString& file);

/// Likewise, but it also compares the weights themselves, as files of version 0.1.0 need. That reads every
/// model.
RunId originOf(const Project& project, const QString& file);

} // namespace boxwright
