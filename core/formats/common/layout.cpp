#include "core/formats/common/layout.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

std::optional<Split> splitOfWord(const QString& word) {
    if (word == u"train" || word == u"training") {
        return Split::Train;
    }
    if (word == u"val" || word == u"valid" || word == u"validation") {
        return Split::Val;
    }
    if (word == u"test" || word == u"testing") {
        return Split::Test;
    }
    return std::nullopt;
}

} // namespace

QString folderOf(const QString& path) {
    const qsizetype slash = path.lastIndexOf('/');
    return slash < 0 ? QString() : path.left(std::max<qsizetype>(slash, 1));
}

QString nameOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

QString stemOf(const QString& path) {
    const QString name = nameOf(path);
    return name.left(name.lastIndexOf('.'));
}

bool hasExtension(const QString& path, const QStringList& extensions) {
    const qsizetype dot = path.lastIndexOf('.');
    return dot >= 0 && extensions.contains(QStringView(path).mid(dot + 1), Qt::CaseInsensitive);
}

QStringList withExtension(const QStringList& paths, const QStringList& extensions) {
    QStringList matching;
    std::ranges::copy_if(paths, std::back_inserter(matching),
                         [&](const QString& path) { return hasExtension(path, extensions); });
    return matching;
}

QSet<QString> stemsOf(const QStringList& paths) {
    QSet<QString> stems;
    for (const QString& path : paths) {
        stems.insert(stemOf(path));
    }
    return stems;
}

bool isInside(const QString& path, const QString& folder) {
    return path.size() > folder.size() && path.startsWith(folder) &&
           (path[folder.size()] == '/' || folder.endsWith('/'));
}

QString withSlashes(QString path) {
    return path.replace('\\', '/');
}

bool isImageFolder(const QString& name) {
    static const QStringList names{"images", "image", "img", "imgs", "jpegimages", "image_2"};
    return names.contains(name, Qt::CaseInsensitive);
}

bool isLabelFolder(const QString& name) {
    static const QStringList names{"labels", "label", "labeltxt", "annotations", "annotation", "label_2"};
    return names.contains(name, Qt::CaseInsensitive);
}

std::optional<Split> splitOfFolder(const QString& name) {
    static const QRegularExpression pattern(
        R"(^(?:obj_|images_|labels_)?([a-z]+)(?:\d{4}|[ _-](?:data|set|images|labels))?$)");
    return splitOfWord(pattern.match(name.toLower()).captured(1));
}

std::optional<Split> splitOfFile(const QString& path) {
    static const QRegularExpression separators("[^a-z]+");
    std::optional<Split> found;
    for (const QString& word : stemOf(path).toLower().split(separators)) {
        if (const auto split = splitOfWord(word)) {
            if (found && found != split) {
                return std::nullopt;
            }
            found = split;
        }
    }
    return found;
}

QHash<QString, Split> splitsOfSiblings(const QStringList& folders) {
    // A prefix, the split's word and a suffix.
    static const QRegularExpression pattern(
        R"(^(.*[^a-z])?(train(?:ing)?|val(?:id(?:ation)?)?|test(?:ing)?)([^a-z].*)?$)");
    QHash<QString, QHash<QString, Split>> families;
    for (const QString& folder : folders) {
        const QRegularExpressionMatch match = pattern.match(nameOf(folder).toLower());
        // The dot makes the whole name a stem.
        if (const auto split = match.hasMatch() ? splitOfFile(folder + '.') : std::nullopt) {
            const QString rest = match.hasCaptured(1) ? match.captured(1) : '*' + match.captured(3);
            families[folderOf(folder) + '/' + rest].insert(folder, *split);
        }
    }
    QHash<QString, Split> splits;
    for (const QHash<QString, Split>& family : std::as_const(families)) {
        if (std::ranges::count(family, *family.begin()) < family.size()) {
            splits.insert(family);
        }
    }
    return splits;
}

QString nameOf(Split split) {
    return QString::fromUtf8(splitName(split));
}

} // namespace boxwright::formats
