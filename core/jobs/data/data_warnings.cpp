#include "core/jobs/data/data_warnings.h"

#include "core/project/splitting.h"

#include <QLocale>

#include <ranges>

namespace boxwright {
namespace {

struct Warnings {
    Q_DECLARE_TR_FUNCTIONS(Warnings)
};

using Kind = DataWarning::Kind;

constexpr int minSideAtInput = 4;
constexpr double duplicateIou = 0.9;

template <class Test>
std::vector<ImageId> imagesWhere(const Catalogue& catalogue, const Test& test) {
    std::vector<ImageId> ids;
    for (int position = 0; position < catalogue.count(); ++position) {
        if (test(position)) {
            ids.push_back(catalogue.images[position].id);
        }
    }
    return ids;
}

bool hasDuplicateBoxes(const QList<BriefLabel>& labels) {
    for (auto later = labels.begin(); later != labels.end(); ++later) {
        if (std::any_of(labels.begin(), later, [&](const BriefLabel& earlier) {
                return iou(earlier.box(), later->box()) >= duplicateIou;
            })) {
            return true;
        }
    }
    return false;
}

bool hasTinyBox(const QList<BriefLabel>& labels, Size image, Size input) {
    const double scale = std::min(static_cast<double>(input.width) / image.width,
                                  static_cast<double>(input.height) / image.height);
    return std::ranges::any_of(labels, [&](const BriefLabel& label) {
        return std::min(label.box().width(), label.box().height()) * scale < minSideAtInput;
    });
}

struct Families {
    std::vector<ImageId> acrossSplits;
    std::vector<ImageId> others;
};

/// A set of lookalikes that are all copies of one file is left to the copies.
Families familiesBy(const Catalogue& catalogue, int ImageGroups::* relation) {
    std::map<int, std::vector<int>> families;
    for (int position = 0; position < catalogue.count(); ++position) {
        if (const int first = catalogue.relations[position].*relation; first != position) {
            families.try_emplace(first, 1, first).first->second.push_back(position);
        }
    }
    const Splits splits(catalogue);
    Families found;
    for (const auto& [first, members] : families) {
        if (relation != &ImageGroups::copy && std::ranges::all_of(members, [&](int member) {
                return catalogue.relations[member].copy == first;
            })) {
            continue;
        }
        std::set<std::optional<Split>> spread;
        for (const int member : members) {
            spread.insert(splits.of(member));
        }
        spread.erase(std::nullopt);
        for (const int member : members) {
            (spread.size() > 1 ? found.acrossSplits : found.others).push_back(catalogue.images[member].id);
        }
    }
    return found;
}

DataWarning aboutVal(const Catalogue& catalogue) {
    std::array<std::set<ClassId>, allSplits.size()> classes;
    for (const auto& [image, labels] : std::views::zip(catalogue.images, catalogue.labels)) {
        for (const BriefLabel& label : labels) {
            if (image.state == ImageState::Done) {
                classes.at(std::to_underlying(image.split.value())).insert(label.classId);
            }
        }
    }
    const std::set<ClassId>& inVal = classes[std::to_underlying(Split::Val)];
    std::set<ClassId>& absent = classes[std::to_underlying(Split::Train)];
    std::erase_if(absent, [&](ClassId id) { return inVal.contains(id); });
    std::vector<ImageId> images = imagesWhere(catalogue, [&](int position) {
        return !absent.empty() && catalogue.images[position].trains() &&
               std::ranges::any_of(catalogue.labels[position],
                                   [&](const BriefLabel& label) { return absent.contains(label.classId); });
    });
    if (inVal.empty()) {
        return {Kind::NoVal, Warnings::tr("Nothing to validate on"),
                Warnings::tr(
                    "No done val image has boxes, so training cannot be scored. Go on labelling, or move "
                    "some of these images to val."),
                std::move(images)};
    }
    QStringList names;
    for (const ClassId id : absent | std::views::take(10)) {
        names << catalogue.find(id)->name;
    }
    return {Kind::ClassesNotInVal,
            Warnings::tr("%Ln class(es) not in val", nullptr, static_cast<int>(absent.size())),
            Warnings::tr("No score will show how well the model finds %1. Move some of these images to val.")
                .arg(names.join(", ") + (std::ssize(absent) > names.size() ? ", …" : "")),
            std::move(images)};
}

} // namespace

std::vector<DataWarning> findWarnings(const Catalogue& catalogue, Size input) {
    const auto withFile = [&](FileStatus status) {
        return imagesWhere(catalogue, [&](int at) { return catalogue.relations[at].file == status; });
    };
    const Families copies = familiesBy(catalogue, &ImageGroups::copy);
    const Families lookalikes = familiesBy(catalogue, &ImageGroups::lookalike);
    std::vector<DataWarning> warnings{
        {Kind::MissingFiles, Warnings::tr("Missing files"),
         Warnings::tr("Their labels are kept. If they have moved, use File › Relink moved images."),
         withFile(FileStatus::Missing)},
        {Kind::ChangedFiles, Warnings::tr("Changed files"),
         Warnings::tr(
             "These files are no longer the ones that were labelled. Check their boxes, then select them "
             "and choose Accept changed files."),
         withFile(FileStatus::Changed)},
        aboutVal(catalogue),
        {Kind::CopiesAcrossSplits, Warnings::tr("Identical across splits"),
         Warnings::tr("Copies of training images are left out of the scores. Move these into one split, or "
                      "remove all but one."),
         copies.acrossSplits},
        {Kind::LookalikesAcrossSplits, Warnings::tr("Alike across splits"),
         Warnings::tr("Each names the image that it is like. Copies of training images are left out of the "
                      "scores, but near-identical pictures still flatter them. Move these into one split."),
         lookalikes.acrossSplits},
        {Kind::DuplicateBoxes, Warnings::tr("Duplicate boxes"),
         Warnings::tr("Two boxes lie almost exactly on one another. Delete one."),
         imagesWhere(catalogue, [&](int at) { return hasDuplicateBoxes(catalogue.labels[at]); })},
        {Kind::TinyBoxes, Warnings::tr("Boxes too small"),
         Warnings::tr("At an input of %1×%2, a box here is under %3 pixels wide or high. Train at a larger "
                      "size or in tiles, or delete it if it is a slip.")
             .arg(input.width)
             .arg(input.height)
             .arg(minSideAtInput),
         imagesWhere(
             catalogue,
             [&](int at) { return hasTinyBox(catalogue.labels[at], catalogue.images[at].size, input); })},
        {Kind::Copies, Warnings::tr("Identical images"),
         Warnings::tr("These files have the same content. One of each is enough."), copies.others},
        {Kind::Lookalikes, Warnings::tr("Near-identical images"),
         Warnings::tr("These look almost the same, so each may teach little more than the one before."),
         lookalikes.others},
        {Kind::InProgress, Warnings::tr("In progress"),
         Warnings::tr("These will not train until they are marked done."),
         imagesWhere(catalogue,
                     [&](int at) { return catalogue.images[at].state == ImageState::InProgress; })}};
    std::erase_if(warnings, [](const DataWarning& warning) { return warning.images.empty(); });
    std::ranges::stable_sort(warnings, {}, &DataWarning::kind);
    return warnings;
}

} // namespace boxwright
