#pragma once

#include "core/formats/common/dataset_builder.h"
#include "core/formats/yolo/yolo_config.h"

#include <set>

namespace boxwright::formats {

/// What the class numbers of some label files stand for.
struct YoloNames {
    /// Null when nothing names the classes.
    const YoloConfig* config = nullptr;
    const std::map<int, QString>* names = nullptr;
};

/// Chooses among the files that name classes, and reports those that disagree.
class YoloNameChooser {
public:
    /// `chosen` is the file that the user pointed at, if any.
    YoloNameChooser(const Source& source, const std::vector<YoloConfig>& configs, QString chosen,
                    DatasetBuilder& builder)
        : source_(source), configs_(configs), chosen_(std::move(chosen)), builder_(builder) {}

    /// For the label files of a folder, which use these `numbers`. `owner` is the config that lists their
    /// images, if any. Adds the classes. Throws Failure if two files give the same names other numbers and
    /// nothing shows which is right.
    YoloNames choose(const QString& folder, const YoloConfig* owner, const std::set<int>& numbers);

private:
    const YoloConfig* settle(const YoloConfig& best, const YoloConfig& rival, const QString& folder,
                             const std::set<int>& numbers);

    const Source& source_;
    const std::vector<YoloConfig>& configs_;
    QString chosen_;
    DatasetBuilder& builder_;
    std::set<std::pair<QString, QString>> disputes_;
    std::set<const YoloConfig*> taken_;
};

} // namespace boxwright::formats
