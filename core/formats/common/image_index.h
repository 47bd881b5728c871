#pragma once

#include "core/formats/common/source.h"

#include <QHash>
#include <QSet>

namespace boxwright::formats {

struct ImageMatch {
    /// None when the image is absent, and several when the name fits them all equally well.
    QStringList found;
    /// Where an absent image belongs.
    QString expected;
    /// The image lies just where the layout says, and was not merely found by its name.
    bool exact = false;

    [[nodiscard]] const QString& path() const { return found.isEmpty() ? expected : found.first(); }
};

/// Finds the image that a label means, without going to the disk for each. Paths are compared from their
/// ends, ignoring case and folders such as "images" and "labels", so labels/val/1.txt meets
/// images/valid/1.JPG and a path from another machine still finds its file.
class ImageIndex {
public:
    explicit ImageIndex(const Source& source);

    /// The image with a label file's own stem. `preferredName` only chooses between several.
    [[nodiscard]] ImageMatch forLabelFile(const QString& labelFile, const QString& preferredName = {}) const;
    /// The image that a file names, with or without an extension. `split` is what that file's own name says.
    [[nodiscard]] ImageMatch named(const QString& name, const QString& namingFile,
                                   std::optional<Split> split = {}) const;
    /// The image of a label file that also names it. That name is often stale, so it counts only when no
    /// image has the file's own stem, and no other label file, among `labelStems`, has the name's.
    [[nodiscard]] ImageMatch forNamingLabelFile(const QString& labelFile, const QString& imageName,
                                                const QSet<QString>& labelStems) const;

private:
    struct Query {
        QStringList folders;
        QString stem;
        QString name;
        QString namingFile;
        bool needsExtension = false;
    };

    [[nodiscard]] const QStringList& folderKey(const QString& folder) const;
    [[nodiscard]] QStringList folderKeyOf(const QString& path) const;
    [[nodiscard]] ImageMatch find(const Query& query) const;
    [[nodiscard]] static QStringList choose(QStringList candidates, const Query& query);

    const Source& source_;
    /// By every ending of their keys; a whole key also stands under itself with "/" in front.
    QHash<QString, QStringList> images_;
    QHash<QString, QString> folders_;
    mutable QHash<QString, QStringList> folderKeys_;
};

} // namespace boxwright::formats
