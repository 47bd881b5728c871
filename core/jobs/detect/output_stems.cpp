#include "core/jobs/detect/output_stems.h"

#include "core/formats/common/file_search.h"
#include "core/jobs/files.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace boxwright {
namespace {

class TakenStems {
public:
    /// False if the stem is taken.
    bool claim(const QString& stem, bool isVideo) {
        const QString key = stem.toCaseFolded();
        if (isVideo) {
            return !likeFrames_.contains(key) && insert(videos_, key);
        }
        static const QRegularExpression frameName("\\A(.*)-[0-9]{6,}\\z");
        if (const QRegularExpressionMatch match = frameName.match(key); match.hasMatch()) {
            if (videos_.contains(match.captured(1))) {
                return false;
            }
            likeFrames_.insert(match.captured(1));
        }
        return insert(images_, key);
    }

private:
    static bool insert(QSet<QString>& keys, const QString& key) {
        const qsizetype before = keys.size();
        keys.insert(key);
        return keys.size() > before;
    }

    /// The list of classes lies among the label files.
    QSet<QString> images_{"classes"};
    QSet<QString> videos_;
    /// The stems of videos whose frames would be named like one of the images.
    QSet<QString> likeFrames_;
};

} // namespace

QStringList outputStems(const QStringList& files) {
    // A missing file gets no output, so it must not decide the folder that all share.
    QStringList present;
    for (const QString& file : files) {
        if (const QFileInfo info(file); info.exists()) {
            present << info.absoluteFilePath();
        }
    }
    const QDir root(commonFolder(present));
    const auto nameOf = [&](const QFileInfo& file) {
        return file.exists() ? root.relativeFilePath(file.absoluteFilePath()) : file.fileName();
    };
    TakenStems taken;
    QStringList stems;
    // Every file may claim its own stem before any takes another, so that no labels go by another image's
    // name.
    for (const QString& file : files) {
        const QFileInfo info(file);
        const QString stem = nameOf(info).chopped(info.suffix().isEmpty() ? 0 : info.suffix().size() + 1);
        stems << (info.exists() && !stem.isEmpty() && taken.claim(stem, isVideoFile(file)) ? stem
                                                                                           : QString());
    }
    for (const auto& [file, stem] : std::views::zip(files, stems)) {
        for (int number = 1; stem.isEmpty(); ++number) {
            const QString other =
                nameOf(QFileInfo(file)) + (number == 1 ? QString() : '_' + QString::number(number));
            stem = taken.claim(other, isVideoFile(file)) ? other : QString();
        }
    }
    return stems;
}

QString stemOfFrame(const QString& stemOfVideo, int number) {
    return stemOfVideo + QString::asprintf("-%06d", number);
}

} // namespace boxwright
