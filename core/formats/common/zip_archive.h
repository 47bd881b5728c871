#pragma once

#include "core/formats/common/unpack_folder.h"
#include "core/formats/dataset.h"

#include <stop_token>

namespace boxwright::formats {

struct ZipLimits {
    qint64 entries = 5'000'000;
    qint64 bytes = 1LL << 40;
    /// Beyond `bytesAtAnyRatio`, an archive may unpack to this many times its own size.
    qint64 ratio = 200;
    qint64 bytesAtAnyRatio = 1LL << 30;
};

struct UnpackedZip {
    QString folder;
    /// The links that were left out.
    std::vector<Problem> problems;
};

/// Writes plain files only, and none outside the new folder. Names and limits are checked before the first
/// is written. Throws Failure and Cancelled.
UnpackedZip unpackZip(const QString& path, UnpackFolder& target, const std::stop_token& stop,
                      const ZipLimits& limits = {});

} // namespace boxwright::formats
