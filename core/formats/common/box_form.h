#pragma once

#include "core/formats/common/dataset_builder.h"

#include <span>

// Four numbers can describe a box in several ways, and files often break their format's rule. These functions
// try each reading against the images. They take a box that sticks out of its image as a sign of a wrong one.

namespace boxwright::formats {

/// What the four numbers of a box mean.
enum class BoxForm { Corners, CornerAndSize, CentreAndSize };

Box boxIn(BoxForm form, std::span<const double> numbers);

/// How sure a reader is of a file's form.
enum class Certainty {
    /// The file's own words give it, as in a column "xmax". It is not checked.
    Named,
    /// The format defines it, so only strong evidence overrules it.
    Defined,
    /// Most files of this kind have it.
    Usual,
    /// The numbers were read as Corners only to keep them as they stand.
    Unknown,
};

/// The records of a label file, whose rows were read in `form`.
struct BoxFile {
    std::vector<LabelRecord> records;
    BoxForm form = BoxForm::Corners;
    Certainty certainty = Certainty::Named;
};

/// Marks the rows as normalised if their numbers are shares of the image's sides, and returns whether they
/// are. A row that only makes sense in the other unit is reported and removed.
bool settleUnits(std::span<LabelRecord> records, DatasetBuilder& builder);

/// Settles each file's units, and reads its rows again if the images show another form. A file with too few
/// boxes to tell follows one that has enough. If nothing decides, the file is reported with `advice`, and its
/// records are removed.
void settleBoxes(std::span<BoxFile> files, const QString& advice, DatasetBuilder& builder);

} // namespace boxwright::formats
