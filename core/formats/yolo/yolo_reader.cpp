#include "core/base/error.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/split_lists.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"
#include "core/formats/yolo/yolo_labels.h"
#include "core/formats/yolo/yolo_rows.h"

#include <QFileInfo>

namespace boxwright::formats {
namespace {

bool liesAmongLabels(const QString& path) {
    const QString folder = folderOf(path);
    return isLabelFolder(nameOf(folder)) || isLabelFolder(nameOf(folderOf(folder))) ||
           (!mayBeYoloConfig(path) && QFileInfo::exists(folder + "/classes.txt"));
}

bool describesData(const YoloConfig& config) {
    return !config.names.empty() || !config.parts.empty();
}

/// Pointing at a file that describes the data set is pointing at its folder. Returns false for a label file.
bool widenToFolder(Source& source) {
    if (hasExtension(source.file, {"txt"}) && !mayBeYoloConfig(source.file) && !isSplitList(source.file)) {
        return false;
    }
    source.files.clear();
    std::ranges::copy_if(source.nearbyFiles, std::back_inserter(source.files),
                         [&](const QString& path) { return isInside(path, source.folder); });
    source.file.clear();
    return true;
}

/// A `chosen` YAML or .data file is the only one of its kind that counts. Throws Failure when the only file
/// that names the classes is broken, since going on would give them numbers and lose the splits.
std::vector<YoloConfig> readConfigs(const Source& source, const QString& chosen, DatasetBuilder& builder) {
    std::vector<YoloConfig> configs;
    std::optional<Problem> brokenNames;
    for (const QString& path : source.nearbyFiles) {
        if (!mayBeYoloConfig(path)) {
            continue;
        }
        if (path != chosen && mayListParts(chosen) && mayListParts(path)) {
            builder.markIrrelevant(path);
        } else if (auto config = readYoloConfig(path, source.reach); !config) {
            builder.report(config.error());
            if (!brokenNames && isYamlFile(path) && readText(path).value_or(QString()).contains(u"names:")) {
                brokenNames = config.error();
            }
        } else if (describesData(*config)) {
            builder.markUsed(path);
            builder.markUsed(config->namesFile);
            configs.push_back(std::move(*config));
        }
    }
    if (brokenNames &&
        std::ranges::all_of(configs, [](const auto& config) { return config.names.empty(); })) {
        throw Failure(Formats::tr("Nothing could be imported. %1").arg(describe(*brokenNames)));
    }
    return configs;
}

} // namespace

bool holdsYolo(const Source& source) {
    const QSet<QString> imageStems = stemsOf(source.images);
    bool hasWrongRows = false;
    QSet<QString> withEmptyFiles;
    QSet<QString> withOtherLabels;
    for (const QString& path : withExtension(source.files, {"txt"})) {
        // VOC's lists hold the names of images, which may be numbers.
        const auto lines = path.contains("/ImageSets/") ? std::unexpected(Problem()) : readLines(path);
        if (!lines) {
            continue;
        }
        const bool hasImage = imageStems.contains(stemOf(path));
        if (std::ranges::any_of(*lines, isSoundYoloRow, &Line::text)) {
            return true;
        }
        hasWrongRows =
            hasWrongRows || (hasImage && std::ranges::any_of(*lines, looksLikeYoloRow, &Line::text));
        if (lines->empty() ? liesAmongLabels(path) : hasImage) {
            (lines->empty() ? withEmptyFiles : withOtherLabels).insert(folderOf(path));
        }
    }
    // Rows in pixels go to the YOLO reader, which can say what is wrong, unless another format explains them.
    return (hasWrongRows || !withOtherLabels.contains(withEmptyFiles)) && !holdsKitti(source) &&
           !holdsVisDrone(source);
}

bool describesYolo(const Source& source) {
    return std::ranges::any_of(source.files, [&](const QString& path) {
        return mayListParts(path) &&
               readYoloConfig(path, source.reach).transform(describesData).value_or(false);
    });
}

void readYolo(Source& source, DatasetBuilder& builder) {
    const QString chosen = mayBeYoloConfig(source.file) ? source.file : QString();
    const std::vector<YoloConfig> configs = readConfigs(source, chosen, builder);
    if (!chosen.isEmpty() && !std::ranges::contains(configs, chosen, &YoloConfig::file)) {
        builder.report({chosen, 0, Formats::tr("The file gives no class “names”.")});
        return;
    }

    const bool isWhole = source.file.isEmpty() || widenToFolder(source);
    if (isWhole && source.reach == Reach::Around) {
        includeOutsideParts(source, configs);
    }
    const ImageIndex index(source);
    YoloParts parts(source, configs, index, builder);
    YoloNameChooser chooser(source, configs, chosen, builder);
    readYoloLabels(source, index, parts, chooser, builder);
    parts.apply();
    source.images.removeIf([&](const QString& image) { return parts.excluderOf(image) != nullptr; });
    if (isWhole) {
        builder.addNeighbours();
    }
}

} // namespace boxwright::formats
