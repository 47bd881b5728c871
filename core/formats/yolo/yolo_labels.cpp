#include "core/formats/yolo/yolo_labels.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/split_lists.h"
#include "core/formats/common/text.h"
#include "core/formats/yolo/yolo_rows.h"

namespace boxwright::formats {
namespace {

struct LabelFile {
    QString path;
    ImageMatch image;
    /// The config that lists its image, if any.
    const YoloConfig* owner = nullptr;
    /// By line number.
    std::vector<std::pair<int, std::expected<YoloLine, QString>>> lines;
    bool hasRows = false;
};

/// The label files of one folder and one config, which agree on what their numbers mean.
struct Batch {
    std::set<int> classNumbers;
    bool hasRows = false;
    std::optional<YoloNames> names;
};

/// Takes two passes, since what a row means may depend on all the others.
class LabelReader {
public:
    LabelReader(const Source& source, const YoloParts& parts, YoloNameChooser& chooser,
                DatasetBuilder& builder)
        : source_(source), parts_(parts), chooser_(chooser), builder_(builder) {}

    void read(const ImageIndex& index) {
        for (const QString& path : withExtension(source_.files, {"txt"})) {
            source_.throwIfStopped();
            gather(path, index.forLabelFile(path));
        }
        const bool anyRows = std::ranges::any_of(files_, &LabelFile::hasRows);
        const bool hasLabels = !files_.empty();
        for (LabelFile& waiting : files_) {
            const LabelFile file = std::move(waiting);
            // In a folder without a single row, they are captions or the labels of another format.
            if (file.lines.empty() || batchOf(file).hasRows || !anyRows) {
                add(file);
            }
        }
        if (!hasLabels) {
            // A data set that waits for its labels still has its classes.
            chooser_.choose(source_.folder + "/labels", nullptr, {});
        }
        presumeBackgrounds();
        summarise();
    }

private:
    Batch& batchOf(const LabelFile& file) { return batches_[{folderOf(file.path), file.owner}]; }

    /// Images in one split of a config, or else in one folder, are labelled together.
    [[nodiscard]] QString groupOf(const QString& image) const {
        const YoloParts::Listing* listing = parts_.listingOf(image);
        return listing != nullptr ? listing->config->file + '/' + nameOf(listing->split) : folderOf(image);
    }

    void gather(const QString& path, ImageMatch image) {
        const bool hasImage = !image.found.isEmpty();
        if (hasImage && parts_.excluderOf(image.path()) != nullptr) {
            builder_.markReported(path);
            return;
        }
        const YoloParts::Listing* listing = hasImage ? parts_.listingOf(image.path()) : nullptr;
        const YoloConfig* owner = listing != nullptr ? listing->config : nullptr;
        // A file that only shares the image's name may be another data set's, or Ultralytics' saved
        // predictions.
        const bool isStray = owner != nullptr && !owner->top.isEmpty() && !isInside(path, owner->top);
        if (hasImage && !image.exact &&
            (isStray || QStringView(path).mid(source_.folder.size()).contains(u"/runs/"))) {
            strays_ << path;
            builder_.markReported(path);
            return;
        }
        for (const QString& found : std::as_const(image.found)) {
            withText_.insert(found);
        }
        const auto lines = readLines(path);
        if (!lines) {
            builder_.report(lines.error());
            return;
        }
        LabelFile file{.path = path, .image = std::move(image), .owner = owner};
        file.hasRows = std::ranges::any_of(*lines, hasImage ? looksLikeYoloRow : isSoundYoloRow, &Line::text);
        // Text files that are no labels lie among them: notes, class names and lists of images.
        const bool isOtherText = !lines->empty() && (mayBeYoloConfig(path) || isSplitList(path));
        if (!file.hasRows && path != source_.file && (!hasImage || isOtherText)) {
            return;
        }
        Batch& batch = batchOf(file);
        batch.hasRows = batch.hasRows || file.hasRows;
        for (const auto& [number, text] : *lines) {
            if (isYoloRemark(text)) {
                continue;
            }
            if (const auto& line = file.lines.emplace_back(number, parseYoloLine(text)).second) {
                layout_.observe(*line);
                if (line->className.isEmpty()) {
                    batch.classNumbers.insert(line->classNumber);
                }
            }
        }
        files_.push_back(std::move(file));
    }

    void add(const LabelFile& file) {
        Batch& batch = batchOf(file);
        if (!batch.names) {
            batch.names = chooser_.choose(folderOf(file.path), file.owner, batch.classNumbers);
        }
        LabelRecord record{.file = file.path, .image = file.image};
        if (record.image.found.isEmpty()) {
            record.image.expected = folderOf(file.path) + '/' + stemOf(file.path);
        }
        for (const auto& [number, line] : file.lines) {
            const auto row = line.and_then(
                [&](const YoloLine& fields) { return rowOf(file, number, fields, *batch.names); });
            if (row) {
                record.rows.push_back(*row);
            } else {
                builder_.reportLost(record, number, row.error());
            }
        }
        if (!record.rows.empty()) {
            labelledGroups_.insert(groupOf(record.image.path()));
            if (layout_.fitsCornersBetter()) {
                record.lostShape = true;
                firstDoubted_ = firstDoubted_.isEmpty() ? file.path : firstDoubted_;
            }
        }
        builder_.add(std::move(record));
    }

    std::expected<LabelRow, QString> rowOf(const LabelFile& file, int number, const YoloLine& line,
                                           const YoloNames& names) {
        const auto hasKeypoints = [](const YoloConfig* config) {
            return config != nullptr && config->hasKeypoints;
        };
        const auto row = layout_.read(line, hasKeypoints(file.owner) || hasKeypoints(names.config));
        const auto name = row.and_then([&](const YoloRow&) { return classOf(file.path, line, names); });
        if (!name) {
            return std::unexpected(name.error());
        }
        if (row->isPrediction && predictions_++ == 0) {
            firstPrediction_ = {file.path, number};
        }
        const Object object{.box = row->box,
                            .classIndex = builder_.classIndex(*name, file.path),
                            .difficult = line.difficult};
        return LabelRow{{object, {}, row->score}, number, !line.isDota, row->outline};
    }

    std::expected<QString, QString> classOf(const QString& path, const YoloLine& line,
                                            const YoloNames& names) {
        const bool isNamed = !line.className.isEmpty();
        if (names.config == nullptr || line.isDota) {
            return isNamed ? line.className : numberedClass(line.classNumber, path);
        }
        const auto entry =
            isNamed ? std::ranges::find_if(*names.names,
                                           [&](const auto& known) {
                                               return known.second.compare(line.className,
                                                                           Qt::CaseInsensitive) == 0;
                                           })
                    : names.names->find(line.classNumber);
        if (entry == names.names->end()) {
            return std::unexpected(Formats::tr("The row was left out, because %1 names no class %2.")
                                       .arg(nameOf(names.config->file),
                                            isNamed ? line.className : QString::number(line.classNumber)));
        }
        return entry->second;
    }

    /// Adds the lower numbers too, so that an export keeps each class's number.
    QString numberedClass(int number, const QString& path) {
        if (firstUnnamed_.isEmpty()) {
            firstUnnamed_ = path;
        }
        constexpr int mostFilledIn = 1000;
        for (; numberedClasses_ < std::min(number, mostFilledIn); ++numberedClasses_) {
            builder_.classIndex(QString::number(numberedClasses_), path);
        }
        return QString::number(number);
    }

    /// Ultralytics and Darknet train on an image without a label file as background.
    void presumeBackgrounds() {
        QSet<QString> backgrounds;
        for (const QString& image : source_.images) {
            if (!withText_.contains(image) && labelledGroups_.contains(groupOf(image))) {
                backgrounds.insert(image);
            }
        }
        builder_.presumeEmpty(std::move(backgrounds));
    }

    void summarise() {
        if (!strays_.isEmpty()) {
            builder_.report({strays_.first(), 0,
                             Formats::tr("%Ln file(s), this one first, were not read, because they are saved "
                                         "predictions or lie outside the data set.",
                                         nullptr, static_cast<int>(strays_.size()))});
        }
        if (!firstUnnamed_.isEmpty()) {
            builder_.report(
                {firstUnnamed_, 0,
                 Formats::tr("No data.yaml or classes.txt names the classes, so they are named by "
                             "their numbers.")});
        }
        if (predictions_ > 0) {
            firstPrediction_.message =
                Formats::tr("%Ln row(s), this one first, have a score or a track's number "
                            "after the box, as predictions do. It was ignored.",
                            nullptr, predictions_);
            builder_.report(firstPrediction_);
        }
        if (!firstDoubted_.isEmpty()) {
            builder_.report(
                {firstDoubted_, 0,
                 Formats::tr("Many boxes reach beyond their images, so the rows may start with a corner "
                             "and not with the centre, as YOLO needs. The images are not done.")});
        }
    }

    const Source& source_;
    const YoloParts& parts_;
    YoloNameChooser& chooser_;
    DatasetBuilder& builder_;
    std::vector<LabelFile> files_;
    std::map<std::pair<QString, const YoloConfig*>, Batch> batches_;
    YoloRowLayout layout_;
    /// The images that have a text file, whatever it holds.
    QSet<QString> withText_;
    QSet<QString> labelledGroups_;
    QString firstUnnamed_;
    int numberedClasses_ = 0;
    Problem firstPrediction_;
    int predictions_ = 0;
    QString firstDoubted_;
    QStringList strays_;
};

} // namespace

void readYoloLabels(const Source& source, const ImageIndex& index, const YoloParts& parts,
                    YoloNameChooser& chooser, DatasetBuilder& builder) {
    LabelReader(source, parts, chooser, builder).read(index);
}

} // namespace boxwright::formats
