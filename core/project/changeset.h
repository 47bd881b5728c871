#pragma once

#include "core/project/catalogue.h"
#include "core/project/edit_lock.h"

namespace boxwright {

/// The author of this process's changesets.
QString loginName();

/// One edit of any size: durable once committed, and without a trace otherwise. Ids in the records given
/// to the `add` methods are ignored.
class Changeset {
public:
    /// A catalogue of the project as it stands saves reading one, if the changeset adds no image.
    Changeset(const Project& project, const EditLock& lock, const Catalogue* before = nullptr);

    /// Reads what has been written so far.
    [[nodiscard]] const Project& project() const { return project_; }

    ClassId addClass(const ClassRecord& record);
    void replaceClass(const ClassRecord& record);
    /// With its labels.
    void removeClass(ClassId id);
    /// Its labels go to `heir`, and so does what older models predict for it.
    void mergeClass(ClassId id, ClassId heir);

    /// `rootFolder` is an absolute folder that holds the image, perhaps deep down.
    ImageId addImage(const ImageRecord& record, const QString& rootFolder);
    /// Points the image to a file that has moved.
    void setPath(ImageId image, const QString& path, const QString& rootFolder);
    /// Leaves the labels as they are.
    void setSize(ImageId image, Size size);
    /// An image that ends up done without a split gets one, as Splits decides.
    void setState(ImageId image, ImageState state);
    void setSplit(ImageId image, Split split);
    /// Takes the image and its labels out of the project. Its file stays.
    void removeImage(ImageId image);

    /// The author is this user, unless given.
    LabelId addLabel(const Label& label, const std::optional<QString>& author = {});
    /// Writes a label under an id that it had before, and that is not in use.
    void putLabel(const Label& label, const QString& author);
    /// The label keeps its id and image. A changed box loses its imported area.
    void replaceLabel(Label label);
    void removeLabel(const Label& label);

    void addDismissal(const Dismissal& dismissal);
    void removeDismissal(const Dismissal& dismissal);

    /// Returns false if the image already has that box of that class.
    bool addSuggestion(ImageId image, const StoredSuggestion& suggestion);

    /// Puts back what an earlier changeset replaced, and takes out what it added. This is undo, and
    /// reverting the undo is redo.
    void revert(Revision revision);

    Revision commit();

private:
    /// Statements are prepared once, since an import runs them a million times.
    Query& statement(const QString& sql);
    std::int64_t rootId(const QString& folder);
    void writeClass(const ClassRecord& record);
    /// Makes the image's row one of this changeset's own, and changes it by `assignments`.
    template <class... Values>
    void updateImage(ImageId image, const QString& assignments, const Values&... values);
    void placeFinishedImages();

    const Project& project_;
    const Catalogue* before_;
    QString author_;
    Transaction transaction_;
    std::map<QString, Query> statements_;
    std::map<QString, std::int64_t> rootIds_;
    Revision revision_;
    ClassId lastClass_;
    ImageId lastImage_;
    LabelId lastLabel_;
};

} // namespace boxwright
