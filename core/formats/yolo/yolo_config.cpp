#include "core/formats/yolo/yolo_config.h"

#include "core/formats/common/json_file.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/common/yaml_limits.h"
#include "core/formats/yolo/yolo_rows.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace boxwright::formats {
namespace {

QString textOf(const YAML::Node& node) {
    return node && node.IsScalar() ? QString::fromStdString(node.Scalar()).trimmed() : QString();
}

/// The longest ending of the path that exists in `base`, or nothing.
QString guess(const QString& path, const QDir& base) {
    QStringList names = path.split('/', Qt::SkipEmptyParts);
    names.removeAll("..");
    names = names.last(std::min<qsizetype>(names.size(), nestingLimit));
    while (!names.isEmpty()) {
        if (QString local = QDir::cleanPath(base.filePath(names.join('/'))); QFileInfo::exists(local)) {
            return local;
        }
        // Without its split's name, the ending would mean the images of every split.
        const auto isSplit = [](const QString& name) { return splitOfFolder(name).has_value(); };
        if (isSplit(names.takeFirst()) && std::ranges::none_of(names, isSplit)) {
            break;
        }
    }
    return {};
}

/// Entries often come from another machine, or start with a "../" that is one too many. So an entry counts
/// as it stands only under a valid `path:` or in the file's own folder, and otherwise when no guess fits.
QString resolve(const QString& entry, const YoloConfig& config) {
    const QString path = withSlashes(entry);
    const QDir base(config.top.isEmpty() ? folderOf(config.file) : config.top);
    QString literal = QDir::cleanPath(base.filePath(path));
    const bool exists = QFileInfo::exists(literal);
    if (exists && (!config.top.isEmpty() || isInside(literal, base.path()))) {
        return literal;
    }
    for (const QDir& folder : {base, QDir(folderOf(config.file))}) {
        if (QString local = guess(path, folder); !local.isEmpty()) {
            return local;
        }
    }
    return exists ? literal : QString();
}

/// Empty unless it is a folder within reach.
QString topOf(const QString& entry, const QString& file, Reach reach) {
    const QDir base(folderOf(file));
    const QFileInfo literal(base.filePath(withSlashes(entry)));
    if (entry.isEmpty() || !literal.isDir()) {
        return {};
    }
    // The file's own folder may have a second name, through a link.
    const QString real = literal.canonicalFilePath();
    if (isInside(real + '/', base.canonicalPath())) {
        return base.path() + real.mid(base.canonicalPath().size());
    }
    return reach == Reach::Around ? QDir::cleanPath(literal.absoluteFilePath()) : QString();
}

/// False if the number has a name already.
bool addName(YoloConfig& config, QHash<QString, int>& numbers, int number, const QString& name, int line) {
    if (const int first = numbers.tryInsert(name, number).iterator.value(); first != number) {
        config.problems.push_back(
            {config.file, line,
             Formats::tr("Classes %1 and %2 are both named “%3”, so they became one class.")
                 .arg(QString::number(first), QString::number(number), name)});
    }
    return config.names.emplace(number, name).second;
}

std::expected<void, Problem> readNames(const YAML::Node& names, YoloConfig& config) {
    QHash<QString, int> numbers;
    for (const auto& entry : names) {
        const YAML::Node name = names.IsMap() ? entry.second : YAML::Node(entry);
        const auto number =
            names.IsMap() ? parseInteger(textOf(entry.first).toStdString()) : std::ssize(config.names);
        const int line = (names.IsMap() ? entry.first : name).Mark().line + 1;
        if (!number || *number < 0 || !std::in_range<int>(*number) || textOf(name).isEmpty() ||
            !addName(config, numbers, static_cast<int>(*number), textOf(name), line)) {
            return std::unexpected(Problem{
                config.file, line,
                Formats::tr("Each entry of “names” needs a name, and a number of its own from 0 up.")});
        }
    }
    return {};
}

void readParts(const YAML::Node& document, YoloConfig& config) {
    for (const auto& pair : document) {
        const auto split = splitOfFolder(textOf(pair.first));
        const auto add = [&](const YAML::Node& node) {
            if (const QString entry = textOf(node); split && !entry.isEmpty()) {
                config.parts.push_back({*split, entry, node.Mark().line + 1, resolve(entry, config)});
            }
        };
        if (pair.second.IsSequence()) {
            for (const YAML::Node& node : pair.second) {
                add(node);
            }
        } else {
            add(pair.second);
        }
    }
    std::ranges::stable_sort(config.parts, {}, &YoloConfig::Part::split);
}

std::expected<YoloConfig, Problem> readYaml(const QString& file, const QString& text, Reach reach) {
    try {
        const std::string bytes = text.toStdString();
        if (const auto problem = checkYamlLimits(file, bytes)) {
            return std::unexpected(*problem);
        }
        const YAML::Node document = YAML::Load(bytes);
        YoloConfig config{.file = file, .kind = YoloConfig::Kind::Description};
        if (!document.IsMap()) {
            return config;
        }
        if (const YAML::Node names = document["names"]; names && (names.IsMap() || names.IsSequence())) {
            if (const auto read = readNames(names, config); !read) {
                return std::unexpected(read.error());
            }
        }
        // Ultralytics' args.yaml has a "val" too, but no classes.
        if (document["names"] || document["nc"]) {
            config.top = topOf(textOf(document["path"]), file, reach);
            readParts(document, config);
        }
        config.hasKeypoints = document["kpt_shape"].IsDefined();
        return config;
    } catch (const YAML::Exception& error) {
        return std::unexpected(
            Problem{file, error.mark.line + 1,
                    Formats::tr("The file is not valid YAML: %1").arg(QString::fromStdString(error.msg))});
    }
}

/// The YAML library's own message for a tab does not name it, and it may also take the line for plain text.
std::expected<YoloConfig, Problem> readYamlOrNameTab(const QString& file, const QString& text, Reach reach) {
    static const QRegularExpression tabIndent(R"(^ *\t[ \t]*[^\s#])", QRegularExpression::MultilineOption);
    auto config = readYaml(file, text, reach);
    const qsizetype tab = text.indexOf(tabIndent);
    if (tab >= 0 && (!config || (config->names.empty() && text.contains(u"names:")))) {
        return std::unexpected(
            Problem{file, static_cast<int>(QStringView(text).left(tab).count('\n')) + 1,
                    Formats::tr("The line is indented with a tab, which YAML forbids. Use spaces.")});
    }
    return config;
}

/// A name's number is its line's, counted from 0, so a blank line is a class without a name.
std::expected<YoloConfig, Problem> readNameList(const QString& file) {
    return readLines(file).transform([&](const std::vector<Line>& lines) {
        YoloConfig config{.file = file};
        // An image may be called classes.jpg.
        if (lines.empty() || looksLikeYoloRow(lines.front().text)) {
            return config;
        }
        QHash<QString, int> numbers;
        bool isEvenlySpaced = true;
        for (std::size_t at = 0; at < lines.size(); ++at) {
            addName(config, numbers, lines[at].number - 1, lines[at].text, lines[at].number);
            config.denseNames.emplace(at, lines[at].text);
            isEvenlySpaced = isEvenlySpaced && (at < 2 || lines[at].number - lines[at - 1].number ==
                                                              lines[1].number - lines[0].number);
        }
        if (!isEvenlySpaced) {
            config.denseNames.clear();
        }
        return config;
    });
}

/// A file of that name that holds something else gives no names.
YoloConfig readNotes(const QString& file) {
    YoloConfig config{.file = file, .kind = YoloConfig::Kind::Notes};
    QHash<QString, int> numbers;
    readJsonFile(file, [&](const Json& notes) {
        for (const Json& category : notes["categories"].items()) {
            const auto id = parseInteger(category["id"].text().toStdString());
            if (const QString name = category["name"].text();
                id && std::in_range<int>(*id) && !name.isEmpty()) {
                addName(config, numbers, static_cast<int>(*id), name, 0);
            }
        }
    });
    return config;
}

/// Darknet's lines of "key = value". Other programs' files of this extension give nothing.
YoloConfig readDarknetData(const QString& file, Reach reach) {
    YoloConfig config{.file = file, .kind = YoloConfig::Kind::Description};
    int number = 0;
    for (const QString& line : readText(file, yamlLimit).value_or(QString()).split('\n')) {
        ++number;
        const QString key = line.section('=', 0, 0).trimmed().toLower();
        const QString entry = line.section('=', 1).trimmed();
        if (const auto split = splitOfFolder(key); split && !entry.isEmpty()) {
            config.parts.push_back({*split, entry, number, resolve(entry, config)});
        } else if (key == u"names") {
            // A zip file may not take its names from elsewhere on the disk.
            const QString path =
                reach == Reach::Around ? resolve(entry, config) : guess(withSlashes(entry), folderOf(file));
            if (!QFileInfo(path).isFile()) {
                continue;
            }
            YoloConfig list = readNameList(path).value_or(YoloConfig());
            config.names = std::move(list.names);
            config.denseNames = std::move(list.denseNames);
            config.problems = std::move(list.problems);
            config.namesFile = path;
        }
    }
    std::ranges::stable_sort(config.parts, {}, &YoloConfig::Part::split);
    return config;
}

} // namespace

bool isYamlFile(const QString& path) {
    return hasExtension(path, {"yaml", "yml"});
}

bool mayListParts(const QString& path) {
    return isYamlFile(path) || hasExtension(path, {"data"});
}

bool mayBeYoloConfig(const QString& path) {
    static const QStringList names{"classes.txt", "_classes.txt", "labels.txt", "_darknet.labels",
                                   "notes.json"};
    return mayListParts(path) || hasExtension(path, {"names"}) ||
           names.contains(nameOf(path), Qt::CaseInsensitive);
}

std::expected<YoloConfig, Problem> readYoloConfig(const QString& file, Reach reach) {
    if (isYamlFile(file)) {
        return readText(file, yamlLimit).and_then([&](const QString& text) {
            return readYamlOrNameTab(file, text, reach);
        });
    }
    if (hasExtension(file, {"data"})) {
        return readDarknetData(file, reach);
    }
    return hasExtension(file, {"json"}) ? readNotes(file) : readNameList(file);
}

} // namespace boxwright::formats
