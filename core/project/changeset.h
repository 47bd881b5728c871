#pragma once

#include "core/project/edit_lock.h"
#include "core/project/project.h"

namespace boxwright {

/// One edit of any size: durable once committed, and without a trace otherwise. Ids in the records given
/// to the `add` methods are ignored.
class Changeset {
public:
    Changeset(const Project& project, const EditLock& lock);

    ClassId addClass(const ClassRecord& record);
    void replaceClass(const ClassRecord& record);

    /// `rootFolder` is an absolute folder that holds the image, perhaps deep down.
    ImageId addImage(const ImageRecord& record, const QString& rootFolder);
    void setState(ImageId image, ImageState state);
    void setSplit(ImageId image, Split split);
    /// Takes the image and its labels out of the project. Its file stays.
    void removeImage(ImageId image);

    LabelId addLabel(const Label& label);
    /// The label keeps its id and image. A changed box loses its imported area.
    void replaceLabel(Label label);
    void removeLabel(const Label& label);

    void addDismissal(const Dismissal& dismissal);
    void removeDismissal(const Dismissal& dismissal);

    /// Puts back what an earlier changeset replaced, and takes out what it added. This is undo, and
    /// reverting the undo is redo.
    void revert(Revision revision);

    Revision commit();

private:
    /// Statements are prepared once, since an import runs them a million times.
    Query& statement(const QString& sql);
    std::int64_t rootId(const QString& folder);
    void writeClass(const ClassRecord& record);
    void writeLabel(const Label& label);
    void rewriteImage(ImageId image, std::optional<ImageState> state, std::optional<Split> split);

    const Project& project_;
    Transaction transaction_;
    std::map<QString, Query> statements_;
    std::map<QString, std::int64_t> rootIds_;
    Revision revision_;
    ClassId lastClass_;
    ImageId lastImage_;
    LabelId lastLabel_;
};

} // namespace boxwright
