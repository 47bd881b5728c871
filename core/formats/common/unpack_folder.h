#pragma once

#include <QStringList>

#include <functional>

namespace boxwright::formats {

/// The place for files that a read has to make. Unless keep() is reached, it removes the folders that it
/// made, and no others. Throws Failure.
class UnpackFolder {
public:
    /// `path` need not exist yet. When it is empty, nothing can be unpacked. Removes what a killed
    /// process left half unpacked there.
    explicit UnpackFolder(const QString& path);
    ~UnpackFolder();
    Q_DISABLE_COPY_MOVE(UnpackFolder)

    /// The folder for what `origin` holds, named by its stem and the SHA-256 `digest` of that content. If
    /// it is not there yet, `fill` fills a hidden folder, which then takes its name.
    QString provide(const QString& origin, const QByteArray& digest,
                    const std::function<void(const QString& folder)>& fill);
    /// Whether an earlier read may have unpacked this file, which only its digest can tell for sure.
    [[nodiscard]] bool mayHold(const QString& origin) const;
    /// Throws unless the disk has room for that many bytes of `origin`.
    void requireRoom(const QString& origin, qint64 bytes) const;

    /// Gives the folders that provide() made.
    QStringList keep();

private:
    void requirePath(const QString& origin) const;

    QString path_;
    /// The folder and those above it that did not exist at first, innermost first.
    QStringList absentParents_;
    QStringList made_;
};

} // namespace boxwright::formats
