#include "core/project/image_names.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

QStringView nameOf(const QString& path) {
    return QStringView(path).mid(path.lastIndexOf('/') + 1);
}

} // namespace

std::optional<QString> roboflowSourceOf(const QString& path) {
    static const QRegularExpression pattern(R"(^(.+?)\.rf\.[0-9A-Za-z]+\.)");
    const QStringView name = nameOf(path);
    if (!name.contains(u".rf.")) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = pattern.matchView(name);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

std::optional<VideoFrame> frameNamedBy(const QString& path) {
    static const QRegularExpression pattern(
        R"(^(?<video>
               (?<nameless> frames? [._\ -]? )
             | .* frames? [._\ -]?
             | .+ [._-] (?:mp4|mov|m4v|avi|mkv|webm|mpe?g|mts|wmv) [._\ \#-]+ [a-z]* [=_-]?
             | (?:.*[^a-z])? (?:video|vid|clip|movie|sequence|seq) (?![a-z]) .* (?<=[._\ -]) f?
           )
           (?<number>\d+)
           # Roboflow turns the old extensions into part of the name.
           (?: (?:_(?:jpe?g|png|bmp|webp))* \.rf\.[0-9a-z]+ )*
           \.\w+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption);
    const QStringView name = nameOf(path);
    const QRegularExpressionMatch match = pattern.matchView(name);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // Tools that write `frame_0012.jpg` give each video a folder.
    const QString folder = match.hasCaptured("nameless") ? path.chopped(name.size()) : QString();
    return VideoFrame{folder + match.captured("video"), match.capturedView("number").toLongLong()};
}

} // namespace boxwright
