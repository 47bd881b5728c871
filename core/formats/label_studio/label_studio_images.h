#pragma once

#include "core/formats/common/image_index.h"
#include "core/formats/common/json_file.h"

namespace boxwright::formats {

/// The images that the data of one Label Studio task names.
class TaskImages {
public:
    explicit TaskImages(const Json& data);

    [[nodiscard]] qsizetype size() const { return addresses_.size(); }
    /// Those that the task shows for certain: its only image, its "image", or all of its list.
    [[nodiscard]] const std::vector<qsizetype>& shown() const { return shown_; }
    /// The one that a result is drawn on; none when that cannot be told.
    [[nodiscard]] std::optional<qsizetype> of(const Json& result) const;
    /// Finds the file behind an address, also when Label Studio renamed it on upload.
    [[nodiscard]] ImageMatch find(qsizetype image, const ImageIndex& index, const QString& labelFile,
                                  std::optional<Split> split) const;

private:
    QStringList addresses_;
    QHash<QString, qsizetype> byKey_;
    std::vector<qsizetype> listed_;
    std::vector<qsizetype> shown_;
};

} // namespace boxwright::formats
