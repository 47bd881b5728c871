#pragma once

#include "core/base/error.h"
#include "core/engine/device.h"
#include "core/formats/dataset.h"
#include "core/project/records.h"

#include <QString>

// Translated plain text for what the other libraries report.

namespace boxwright {

/// A whole sentence, which names the file if there is one.
QString describe(const Error& error);
/// Call it only in a `catch` block.
QString describeCurrentException();

/// For an error whose first argument is a file.
Problem problemFrom(const Error& error);

/// Which device, and why that one.
QString describe(const Device& device);
/// Its two halves, such as "CPU in float32" and "as requested".
QString shortName(const Device& device);
QString reasonFor(const Device& device);

QString describe(ImageState state);
QString describe(LabelOrigin origin);
QString describe(std::optional<Split> split);
QString describe(RunStatus status);

/// Such as "3 images with 1 box". Other languages decline it, so let it follow a colon.
QString imagesAndBoxes(int images, int boxes);

/// With the user's decimal separator.
QString decimals(double value, int places);

/// Such as "bolt 0.82".
QString captionOf(const QString& className, double score);

/// Three decimals, or a dash for a score that is absent or, as COCO has it, negative.
QString scoreText(std::optional<double> score);

/// Such as "1:05" or "2:01:05".
QString clockTime(double seconds);

} // namespace boxwright
