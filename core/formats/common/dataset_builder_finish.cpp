#include "core/formats/common/dataset_builder.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <map>

// The builder's last step: checking the records against their image files.

namespace boxwright::formats {
namespace {

QString sizeText(Size size) {
    return QStringLiteral("%1×%2").arg(size.width).arg(size.height);
}

using Reading = SizeEvidence::Reading;

bool isTurned(Size declared, Size size) {
    return declared == Size{size.height, size.width};
}

/// Takes the declared size, the image's name and its own size.
QString mismatchText(const LabelRecord& record, Size size, Reading reading) {
    if (reading == Reading::AsGiven) {
        return Formats::tr("The labels are for a %1 image, but %2 is %3. The boxes fit it as they are, and "
                           "were not scaled.");
    }
    if (reading == Reading::Scaled) {
        return Formats::tr("The labels are for a %1 image, but %2 is %3. The boxes were scaled with it.");
    }
    return isTurned(record.declaredSize, size)
               ? Formats::tr("The labels are for a %1 image, but %2 is %3 when upright. They may have been "
                             "drawn without its EXIF rotation; check the boxes.")
               : Formats::tr("The labels are for a %1 image, but %2 is %3. The boxes were not scaled; check "
                             "them.");
}

/// `drawnOn` is the size that pixels refer to.
Box pixelBox(const LabelRow& row, Size drawnOn, Size size) {
    const Box& box = row.object.box;
    const double scaleX = size.width / (row.normalised ? 1.0 : drawnOn.width);
    const double scaleY = size.height / (row.normalised ? 1.0 : drawnOn.height);
    return Box::spanning(box.left * scaleX, box.top * scaleY, box.right * scaleX, box.bottom * scaleY);
}

/// The evidence for each pair of a declared size and another, actual one.
class SizeMismatches {
public:
    void observe(const LabelRecord& record, Size size) {
        if (differs(record, size)) {
            SizeEvidence& evidence =
                evidence_.try_emplace(keyOf(record, size), record.declaredSize, size).first->second;
            for (const LabelRow& row : record.rows) {
                evidence.add(row.object.box);
            }
        }
    }

    [[nodiscard]] Reading readingOf(const LabelRecord& record, Size size) const {
        if (!differs(record, size) || record.rows.empty()) {
            return Reading::AsGiven;
        }
        if (std::ranges::any_of(record.rows, &LabelRow::normalised)) {
            return isTurned(record.declaredSize, size) ? Reading::Undecided : Reading::Scaled;
        }
        return evidence_.at(keyOf(record, size)).reading();
    }

    static bool differs(const LabelRecord& record, Size size) {
        return !record.declaredSize.isEmpty() && record.declaredSize != size;
    }

private:
    static std::array<int, 4> keyOf(const LabelRecord& record, Size size) {
        return {record.declaredSize.width, record.declaredSize.height, size.width, size.height};
    }

    std::map<std::array<int, 4>, SizeEvidence> evidence_;
};

} // namespace

ReadResult DatasetBuilder::finish() {
    std::vector<std::optional<Size>> sizes;
    SizeMismatches mismatches;
    for (const LabelRecord& record : records_) {
        source_.throwIfStopped();
        if (const auto size = sizes.emplace_back(sizeOf(record))) {
            mismatches.observe(record, *size);
        }
        if (options_.progress) {
            options_.progress(static_cast<int>(sizes.size()), static_cast<int>(records_.size()));
        }
    }
    std::vector<DatasetImage>& images = result_.dataset.images;
    std::vector<std::size_t> onlyZeroAreas;
    for (std::size_t index = 0; index < records_.size(); ++index) {
        source_.throwIfStopped();
        // Frees each record's rows as its objects are made.
        const LabelRecord record = std::move(records_[index]);
        if (const auto size = sizes[index]) {
            images.push_back(makeImage(record, *size, mismatches.readingOf(record, *size)));
            if (images.back().objects.empty() && !record.rows.empty()) {
                onlyZeroAreas.push_back(images.size() - 1);
            }
        }
    }
    // A box without area is a slip of the mouse, unless there are no others: then they mark objects as
    // points.
    if (std::ranges::all_of(images, [](const DatasetImage& image) { return image.objects.empty(); })) {
        for (const std::size_t index : onlyZeroAreas) {
            images[index].labelled = false;
        }
    }
    summarise();
    return std::move(result_);
}

DatasetImage DatasetBuilder::makeImage(const LabelRecord& record, Size size, Reading reading) {
    const QString& path = record.image.path();
    DatasetImage image{.path = path,
                       .size = size,
                       .declaredSize = record.declaredSize,
                       .sourceId = record.sourceId,
                       .labelled = record.labelled,
                       .video = record.video,
                       .incomplete = record.lostShape || reading == Reading::Undecided,
                       .presumedEmpty = !record.labelled && presumedEmpty_.contains(path)};
    image.split = hasSplit(path) ? splits_[path] : source_.splitByFolder(path).or_else([&] {
        return source_.splitByFolder(record.file);
    });
    reportIfStranger(record);
    if (SizeMismatches::differs(record, size)) {
        otherSizes_.add({record.file, record.line,
                         mismatchText(record, size, reading)
                             .arg(sizeText(record.declaredSize), nameOf(path), sizeText(size))});
    }
    addObjects(record, reading == Reading::Scaled ? record.declaredSize : size, image);
    image.labelled = image.labelled && !(image.objects.empty() && (image.incomplete || record.hasBoxless));
    markUsed(record.file);
    return image;
}

void DatasetBuilder::reportIfStranger(const LabelRecord& record) {
    if (!record.split || record.image.exact || record.image.found.isEmpty()) {
        return;
    }
    if (const auto own = source_.splitByFolder(record.image.path()); own && own != record.split) {
        strangers_.add(
            {record.file, record.line,
             Formats::tr("The labels are for the %1 split, but the only image of their name is %2. "
                         "Check that they belong to it.")
                 .arg(nameOf(*record.split), source_.relative(record.image.path()))});
    }
}

std::optional<Size> DatasetBuilder::sizeOf(const LabelRecord& record) {
    const QString& path = record.image.path();
    const Size declared = record.declaredSize;
    if (record.image.found.isEmpty()) {
        if (declared.isEmpty()) {
            droppedAbsent_.add({record.file, record.line,
                                Formats::tr("The image “%1” is missing and its size unknown, so its labels "
                                            "were left out.")
                                    .arg(nameOf(path))});
            return std::nullopt;
        }
        keptAbsent_.add(
            {record.file, record.line,
             Formats::tr("The image “%1” is missing. Its labels can be scored but not trained on.")
                 .arg(nameOf(path))});
        return declared;
    }
    const auto size = probed_.contains(path) ? probed_.take(path) : options_.probe(path);
    if (!size) {
        report({path, 0, size.error()});
        return declared.isEmpty() ? std::nullopt : std::optional(declared);
    }
    markUsed(path);
    countSkippedPages(path);
    return *size;
}

void DatasetBuilder::countSkippedPages(const QString& image) {
    if (const int skipped = options_.countPages ? options_.countPages(image) - 1 : 0; skipped > 0) {
        result_.skippedPages += skipped;
        manyPages_.add({image, 0,
                        Formats::tr("Only the first page was imported, and %Ln more passed over. Save each "
                                    "page as a file of its own to import them.",
                                    nullptr, skipped)});
    }
}

void DatasetBuilder::addObjects(const LabelRecord& record, Size drawnOn, DatasetImage& image) {
    // No image is this large, and areas must stay finite.
    constexpr double maxSide = 1e9;
    image.objects.reserve(record.rows.size());
    for (const LabelRow& row : record.rows) {
        const Box box = pixelBox(row, drawnOn, image.size);
        const auto drop = [&](const QString& message) {
            const QString& name = result_.dataset.classes.at(row.object.classIndex).name;
            report({record.file, row.line, message.arg(name, nameOf(image.path))});
        };
        if (box.isEmpty()) {
            drop(Formats::tr("A “%1” box of %2 has zero area and was left out."));
        } else if (intersection(box, Box::covering(image.size)).isEmpty()) {
            image.incomplete = true;
            drop(Formats::tr("A “%1” box lies wholly outside %2 and was left out."));
        } else if (std::max(box.width(), box.height()) > maxSide) {
            image.incomplete = true;
            drop(Formats::tr("A “%1” box of %2 is impossibly large and was left out."));
        } else {
            image.objects.push_back(row.object);
            image.objects.back().box = box;
            result_.outlines += row.outline ? 1 : 0;
        }
    }
}

void DatasetBuilder::summarise() {
    std::vector<Problem> problems;
    for (const ProblemGroup* absent : {&droppedAbsent_, &keptAbsent_}) {
        absent->appendTo(problems, [](int count) {
            return Formats::tr("%n image(s) are missing; name their folder if they are elsewhere. The first:",
                               nullptr, count);
        });
    }
    problems.insert(problems.end(), result_.problems.begin(), result_.problems.end());
    unknownEntries_.appendTo(problems, [](int count) {
        return Formats::tr("%n list entries name no one image. The first:", nullptr, count);
    });
    secondRecords_.appendTo(problems, [](int count) {
        return Formats::tr("%n image(s) have two sets of labels. The first:", nullptr, count);
    });
    secondSplits_.appendTo(problems, [](int count) {
        return Formats::tr("%n image(s) are listed for two splits. The first:", nullptr, count);
    });
    strangers_.appendTo(problems, [](int count) {
        return Formats::tr("%Ln image(s) lie in the folder of another split. The first:", nullptr, count);
    });
    boxless_.appendTo(problems, [](int count) {
        return Formats::tr("%Ln shape(s) give no box. The first:", nullptr, count);
    });
    otherSizes_.appendTo(problems, [](int count) {
        return Formats::tr("%Ln image(s) have another size than their labels say. The first:", nullptr,
                           count);
    });
    manyPages_.appendTo(problems, [](int count) {
        return Formats::tr("%Ln image file(s) have several pages. The first:", nullptr, count);
    });
    result_.files = files_.close(source_, problems);
    result_.problems = std::move(problems);
}

} // namespace boxwright::formats
