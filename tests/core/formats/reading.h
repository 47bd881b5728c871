#pragma once

#include "core/formats/registry.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace boxwright::test {

/// With a probe that asks Qt for each image's size.
ReadOptions readOptions(const QString& path, const QString& format = {}, const QString& imageFolder = {});
ReadResult readPath(const QString& path, const QString& format = {}, const QString& imageFolder = {});

/// A line for each image, as in "a.png val: cat 1 2 3 4; dog 5 6 7 8 crowd", with its path below `folder`.
QStringList imageLines(const Dataset& dataset, const QString& folder);
/// A line for each image, as in "a.png done". The other states are empty, in-progress, unlabelled and
/// presumed-empty.
QStringList stateLines(const Dataset& dataset);
QStringList classNames(const Dataset& dataset);
/// Each problem as "name:line".
QStringList places(const std::vector<Problem>& problems);
/// The messages, one to a line.
QString messages(const std::vector<Problem>& problems);

} // namespace boxwright::test
