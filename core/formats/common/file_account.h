#pragma once

#include "core/formats/common/source.h"

#include <QSet>

namespace boxwright::formats {

/// Keeps track of what a read did with each file, so that none is passed over in silence.
class FileAccount {
public:
    /// A later one in this list overrides an earlier one.
    enum class Use { Irrelevant, Reported, Used };

    void mark(const QString& file, Use use);
    [[nodiscard]] bool isMarked(const QString& file) const { return uses_.contains(file); }

    /// Counts the files, and appends problems for those of the source that are unmarked and may matter.
    /// Throws Cancelled.
    FileCounts close(const Source& source, std::vector<Problem>& problems) const;

private:
    QHash<QString, Use> uses_;
};

} // namespace boxwright::formats
