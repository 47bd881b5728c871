#pragma once

#include "core/jobs/job.h"

namespace boxwright {

// Where the weights of SAM 2.1 tiny come from: the model hub, or a file that the user gave.

inline constexpr QLatin1StringView segmenterId("facebook/sam2.1-hiera-tiny");
inline constexpr int segmenterMegabytes = 156;

/// Empty when this computer does not have them.
QString segmenterFile();

/// Downloads them if need be. Throws a Failure that says where else they can be put.
QString fetchSegmenterFile(const std::stop_token& stop, const OnProgress& onProgress);

/// Checks a file, and keeps a copy for all projects. Returns the copy.
QString installSegmenterFile(const QString& path);

} // namespace boxwright
