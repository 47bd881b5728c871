#include "core/formats/dataset_builder.h"
#include "core/formats/layout.h"
#include "core/formats/text.h"

// The builder's last step: checking the records against their image files.

namespace boxwright::formats {
namespace {

QString sizeText(Size size) {
    return QStringLiteral("%1×%2").arg(size.width).arg(size.height);
}

/// Takes the declared size, the image's name and its own size.
QString mismatchText(const LabelRecord& record, Size size) {
    if (record.declaredSize == Size{size.height, size.width}) {
        return Formats::tr("The labels are for a %1 image, but %2 is %3 when upright. They may have been "
                           "drawn without its EXIF rotation; check the boxes.");
    }
    return std::ranges::any_of(record.rows, &LabelRow::normalised)
               ? Formats::tr(
                     "The labels are for a %1 image, but %2 is %3. The boxes are shares of the image, "
                     "so they were scaled with it; check them.")
               : Formats::tr("The labels are for a %1 image, but %2 is %3. The boxes were not scaled; check "
                             "them.");
}

Box pixelBox(const LabelRow& row, Size size) {
    const Box& box = row.object.box;
    const double scaleX = row.normalised ? size.width : 1;
    const double scaleY = row.normalised ? size.height : 1;
    return Box::spanning(box.left * scaleX, box.top * scaleY, box.right * scaleX, box.bottom * scaleY);
}

} // namespace

ReadResult DatasetBuilder::finish() {
    const int total = static_cast<int>(records_.size());
    int done = 0;
    for (LabelRecord& waiting : records_) {
        source_.throwIfStopped();
        // Frees each record's rows as its objects are made.
        const LabelRecord record = std::move(waiting);
        if (const auto size = sizeOf(record)) {
            DatasetImage image{.path = record.image.path(),
                               .size = *size,
                               .declaredSize = record.declaredSize,
                               .sourceId = record.sourceId,
                               .labelled = record.labelled,
                               .video = record.video,
                               .incomplete = record.lostShape};
            image.split =
                hasSplit(image.path) ? splits_[image.path] : source_.splitByFolder(image.path).or_else([&] {
                    return source_.splitByFolder(record.file);
                });
            reportIfStranger(record);
            addObjects(record, image);
            image.labelled = image.labelled && (record.rows.empty() || !image.objects.empty());
            result_.dataset.images.push_back(std::move(image));
        }
        if (options_.progress) {
            options_.progress(++done, total);
        }
    }
    summarise();
    return std::move(result_);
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
    if (!declared.isEmpty() && declared != *size) {
        report({record.file, record.line,
                mismatchText(record, *size).arg(sizeText(declared), nameOf(path), sizeText(*size))});
    }
    return *size;
}

void DatasetBuilder::addObjects(const LabelRecord& record, DatasetImage& image) {
    // No image is this large, and areas must stay finite.
    constexpr double greatestSide = 1e9;
    image.objects.reserve(record.rows.size());
    for (const LabelRow& row : record.rows) {
        const Box box = pixelBox(row, image.size);
        const auto drop = [&](const QString& message) {
            const QString& name = result_.dataset.classes.at(row.object.classIndex).name;
            report({record.file, row.line, message.arg(name, nameOf(image.path))});
        };
        if (box.isEmpty()) {
            drop(Formats::tr("A “%1” box of %2 has zero area and was left out."));
        } else if (intersection(box, Box::covering(image.size)).isEmpty()) {
            drop(Formats::tr("A “%1” box lies wholly outside %2 and was left out."));
        } else if (std::max(box.width(), box.height()) > greatestSide) {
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
    result_.problems = std::move(problems);
}

} // namespace boxwright::formats
