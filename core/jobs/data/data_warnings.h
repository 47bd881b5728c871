#pragma once

#include "core/project/image_query.h"

namespace boxwright {

/// Something about the data that would hinder training or flatter its scores.
struct DataWarning {
    enum class Kind {
        MissingFiles,
        ChangedFiles,
        NoVal,
        CopiesAcrossSplits,
        LookalikesAcrossSplits,
        ClassesNotInVal,
        DuplicateBoxes,
        TinyBoxes,
        Copies,
        Lookalikes,
        InProgress,
    };

    Kind kind = Kind::MissingFiles;
    /// A few words, and then what to do about it.
    QString title;
    QString advice;
    /// Never empty. Images that are alike stand side by side.
    std::vector<ImageId> images;
};

/// The gravest first. `input` is the size that images are shrunk to for the model.
std::vector<DataWarning> findWarnings(const Catalogue& catalogue, Size input);

} // namespace boxwright
