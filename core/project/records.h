#pragma once

#include "core/base/box.h"
#include "core/base/ids.h"
#include "core/base/split.h"

#include <QString>

#include <map>
#include <optional>

namespace boxwright {

// The values of these enums are stored in project files.

/// Only done images train or score. Done without boxes means confirmed empty.
enum class ImageState { Unlabelled = 0, InProgress = 1, Done = 2 };
enum class LabelOrigin { Drawn = 0, Imported = 1, Accepted = 2 };
/// Who last placed the edges of a box.
enum class Placer { Person = 0, Detector = 1, Segmenter = 2 };
/// An interrupted run is stored as running, but its process is gone.
enum class RunStatus { Running = 0, Finished = 1, Stopped = 2, Failed = 3, Interrupted };

enum class RunKind {
    Trained = 0,
    /// It follows the labelling in rounds, and its revision is that of the latest.
    Chain = 1,
    /// It has predictions from another detector, and no model.
    Imported = 2,
    /// Its model was trained elsewhere.
    Added = 3,
    /// A restore found its model, but no record of how that was trained.
    Recovered = 4,
};

struct ClassRecord {
    ClassId id;
    QString name;
    std::optional<std::int64_t> sourceId;
    /// 0xRRGGBB, if the user chose one.
    std::optional<std::uint32_t> colour;

    bool operator==(const ClassRecord&) const = default;
};

/// Which classes were merged into which.
struct ClassMerges {
    std::map<ClassId, ClassId> direct;

    /// Follows one merge after another. A class that was never merged is its own heir.
    [[nodiscard]] ClassId of(ClassId id) const {
        for (auto next = direct.find(id); next != direct.end(); next = direct.find(id)) {
            id = next->second;
        }
        return id;
    }
};

struct ImageRecord {
    ImageId id;
    /// Absolute.
    QString path;
    /// Upright.
    Size size;
    /// What an imported label file said, if anything.
    Size declaredSize;
    std::optional<std::int64_t> sourceId;
    ImageState state = ImageState::Unlabelled;
    /// A done image always has one. For the others, see Splits.
    std::optional<Split> split;
    /// Names the video that it is a frame of, if any.
    QString video;

    [[nodiscard]] QStringView folder() const { return QStringView(path).left(path.lastIndexOf('/')); }
    [[nodiscard]] QStringView name() const { return QStringView(path).mid(path.lastIndexOf('/') + 1); }
    /// Whether runs learn from it.
    [[nodiscard]] bool trains() const { return state == ImageState::Done && split == Split::Train; }
    bool operator==(const ImageRecord&) const = default;
};

struct Label {
    LabelId id;
    ImageId image;
    ClassId classId;
    Box box;
    LabelOrigin origin = LabelOrigin::Drawn;
    bool crowd = false;
    bool difficult = false;
    std::optional<std::int64_t> sourceId;
    std::optional<double> sourceArea;
    Placer placedBy = Placer::Person;

    bool operator==(const Label&) const = default;
};

/// A person's verdict that the labels are right and a model is wrong.
struct Dismissal {
    enum class Subject {
        /// There is no such object.
        Prediction = 0,
        /// There is such an object.
        Label = 1,
    };

    ImageId image;
    Subject subject = Subject::Prediction;
    ClassId classId;
    Box box;

    bool operator==(const Dismissal&) const = default;
};

/// A proposed box. It is no label until it is accepted.
struct Suggestion {
    Box box;
    ClassId classId;
    /// None for an imported box whose file gave no score.
    std::optional<double> score;
    Placer placedBy = Placer::Detector;

    [[nodiscard]] Label asLabelOf(ImageId image) const {
        return {.image = image,
                .classId = classId,
                .box = box,
                .origin = LabelOrigin::Accepted,
                .placedBy = placedBy};
    }
    bool operator==(const Suggestion&) const = default;
};

/// One that the project keeps, since no model of its own would make it again.
struct StoredSuggestion : Suggestion {
    enum class Origin { Imported = 0, Detected = 1 };

    Origin origin = Origin::Imported;
};

} // namespace boxwright
