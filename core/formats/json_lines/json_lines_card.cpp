#include "core/formats/json_lines/json_lines_card.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/common/yaml_limits.h"

#include <yaml-cpp/yaml.h>

namespace boxwright::formats {
namespace {

/// `names` is a list, or a map from the numbers 0, 1, 2 and so on.
QStringList namesIn(const YAML::Node& names) {
    QStringList list(static_cast<qsizetype>(names.size()));
    for (qsizetype position = 0; const auto& entry : names) {
        const qsizetype number = names.IsMap() ? entry.first.as<qsizetype>(-1) : position++;
        if (number >= 0 && number < list.size()) {
            list[number] = QString::fromStdString((names.IsMap() ? entry.second : entry).Scalar());
        }
    }
    return list;
}

/// A card writes a feature as {name: category, …}, and dataset_info.json as {category: …}. How deep its names
/// lie below that differs between versions.
QStringList findNames(const YAML::Node& node, const std::string& feature, bool isInFeature) {
    if (node.IsMap()) {
        const YAML::Node name = node["name"];
        isInFeature = isInFeature || (name && name.Scalar() == feature);
        if (const YAML::Node names = node["names"]; isInFeature && names) {
            return namesIn(names);
        }
    }
    for (const auto& entry : node) {
        const QStringList names =
            node.IsMap() ? findNames(entry.second, feature, isInFeature || entry.first.Scalar() == feature)
                         : findNames(entry, feature, isInFeature);
        if (!names.isEmpty()) {
            return names;
        }
    }
    return {};
}

} // namespace

QStringList classNamesInCard(const QString& labelFile, const QString& feature, const Source& source,
                             DatasetBuilder& builder) {
    for (const QString& path : source.nearbyFiles) {
        const QString name = nameOf(path).toLower();
        const bool isCard = name == u"readme.md";
        if ((!isCard && name != u"dataset_info.json" && name != u"dataset_infos.json") ||
            !isInside(labelFile, folderOf(path))) {
            continue;
        }
        const QString whole = readText(path, yamlLimit).value_or(QString());
        if (isCard && !whole.startsWith(u"---")) {
            continue;
        }
        // JSON is YAML too.
        const std::string text = (isCard ? whole.section("\n---", 0, 0) : whole).toStdString();
        try {
            if (const auto problem = checkYamlLimits(path, text)) {
                builder.report(*problem);
            } else if (QStringList names = findNames(YAML::Load(text), feature.toStdString(), false);
                       !names.isEmpty()) {
                builder.markUsed(path);
                return names;
            }
        } catch (const YAML::Exception& error) {
            builder.report(
                {path, error.mark.line + 1,
                 Formats::tr("The file is not valid YAML: %1").arg(QString::fromStdString(error.msg))});
        }
    }
    return {};
}

} // namespace boxwright::formats
