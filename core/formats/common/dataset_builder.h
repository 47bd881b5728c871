#pragma once

#include "core/formats/common/file_account.h"
#include "core/formats/common/image_index.h"
#include "core/formats/common/problem_group.h"
#include "core/formats/common/size_evidence.h"
#include "core/formats/common/unpack_folder.h"

namespace boxwright::formats {

struct LabelRow {
    /// Its corners may be in any order.
    DatasetObject object;
    int line = 0;
    /// The box is in shares of the image's sides, not in pixels.
    bool normalised = false;
    /// The box is the bounds of another shape.
    bool outline = false;
};

/// What one label file says about one image.
struct LabelRecord {
    QString file;
    int line = 0;
    ImageMatch image;
    Size declaredSize;
    std::optional<std::int64_t> sourceId;
    /// False for an image that is only named.
    bool labelled = true;
    /// A label of the image was not understood, so an object may lack its box and the image is not done.
    bool lostShape = false;
    /// It has keypoints or tags. They need no box, but an image with nothing else is not known to be empty.
    bool hasBoxless = false;
    std::vector<LabelRow> rows;
    /// What the label file says; lists and folders decide when it says nothing.
    std::optional<Split> split;
    QString video;
};

/// Turns any format's records into a dataset, by the rules that all formats share: one entry for each image,
/// sizes from the image files, valid boxes only, splits from lists or else from folder names.
class DatasetBuilder {
public:
    DatasetBuilder(const Source& source, const ReadOptions& options, UnpackFolder& unpackFolder)
        : source_(source), options_(options), unpackFolder_(unpackFolder) {}

    UnpackFolder& unpackFolder() { return unpackFolder_; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }

    /// Adds the class unless it has one of that name. `file` is where the name comes from.
    int classIndex(const QString& name, const QString& file, std::optional<std::int64_t> sourceId = {});
    /// Adds the classes of each classes.txt that lies beside or above one of the label files.
    void readClassLists(const QStringList& labelFiles);
    /// Gives the row its class and appends it to the record, or reports that it has none.
    void addRow(LabelRecord& record, const QString& className, LabelRow row);
    /// Reports a shape of the record that cannot be read. Its image will not be done.
    void reportLost(LabelRecord& record, int line, const QString& message);
    /// Reports a keypoint or a tag, which is no object of its own. `kind` is the file's word for it.
    void reportBoxless(LabelRecord& record, int line, const QString& kind);
    /// For labels that cannot be read without it: the image's own size, or else the declared one.
    Size imageSize(const LabelRecord& record);
    /// Of several records for one image, the first with rows counts, or the first that lies where the layout
    /// puts it. The image is not done if an equal one has further boxes.
    void add(LabelRecord record);
    void addUnlabelled(const QString& image);
    [[nodiscard]] bool isLabelled(const QString& image) const;
    /// For formats that give a background image no label file. `images` are those that have none.
    void presumeEmpty(QSet<QString> images) { presumedEmpty_ = std::move(images); }
    /// Of several splits for one image, the first counts. `file` and `line` are where it is listed.
    void setSplit(const QString& image, Split split, const QString& file, int line = 0);
    [[nodiscard]] bool hasSplit(const QString& image) const { return splits_.contains(image); }
    /// Reports a list's entry that names no image.
    void reportUnknownEntry(const QString& entry, const QString& file, int line);
    void report(Problem problem);
    /// Reports a few problems as they are, and many as one: see ProblemGroup::appendTo().
    void reportAll(const ProblemGroup& group, const std::function<QString(int count)>& summary);
    /// Reports a label file that only lists or classifies its images.
    void reportNoBoxes(const QString& file);
    /// For a file that was read but is no record's `file`, as a list of classes. A file that is neither used
    /// nor named by a problem is reported as unread, unless it is irrelevant.
    void markUsed(const QString& file) { files_.mark(file, FileAccount::Use::Used); }
    /// For a file that the reader knows to hold no boxes, as COCO's captions.
    void markIrrelevant(const QString& file) { files_.mark(file, FileAccount::Use::Irrelevant); }
    /// For a file that a problem counts without naming it.
    void markReported(const QString& file) { files_.mark(file, FileAccount::Use::Reported); }
    [[nodiscard]] bool isMarked(const QString& file) const { return files_.isMarked(file); }
    void reportIfAny(const std::optional<Problem>& problem) {
        if (problem) {
            report(*problem);
        }
    }
    /// Adds as unlabelled the images that belong with those added so far.
    void addNeighbours();

    /// Looks at the image files, which takes most of the time. Leaves `format` empty.
    ReadResult finish();

private:
    void takeSplitOf(const LabelRecord& record);
    void merge(LabelRecord& kept, LabelRecord other);
    void reportIfStranger(const LabelRecord& record);
    std::optional<Size> sizeOf(const LabelRecord& record);
    void countSkippedPages(const QString& image);
    DatasetImage makeImage(const LabelRecord& record, Size size, SizeEvidence::Reading reading);
    void addObjects(const LabelRecord& record, Size drawnOn, DatasetImage& image);
    void summarise();

    const Source& source_;
    const ReadOptions& options_;
    UnpackFolder& unpackFolder_;
    ReadResult result_;
    /// What imageSize() found, so that no image is probed twice.
    QHash<QString, std::expected<Size, QString>> probed_;
    QHash<QString, int> classIndices_;
    std::vector<LabelRecord> records_;
    QHash<QString, std::size_t> recordIndices_;
    QHash<QString, Split> splits_;
    FileAccount files_;
    QSet<QString> presumedEmpty_;
    ProblemGroup keptAbsent_;
    ProblemGroup droppedAbsent_;
    ProblemGroup unknownEntries_;
    ProblemGroup secondRecords_;
    ProblemGroup secondSplits_;
    ProblemGroup strangers_;
    ProblemGroup boxless_;
    ProblemGroup otherSizes_;
    ProblemGroup manyPages_;
};

} // namespace boxwright::formats
