#pragma once

#include "core/formats/common/problem_group.h"
#include "core/formats/registry.h"

#include <QLockFile>
#include <QSet>

namespace boxwright::formats {

/// The folder that a writer fills, with the rules that all exports share. It overwrites nothing, and writes
/// into a hidden folder that only finish() moves into place. Paths are relative to the folder. Throws
/// Failure.
class ExportFolder {
public:
    enum class Names { UniqueInSplit, Unique };

    /// What a format has no place for.
    struct Losses {
        bool crowd = false;
        bool difficult = false;
        bool area = false;
    };

    /// What becomes of the labels of an image whose file is missing.
    enum class Absent { Listed, LeftOut };

    struct Copy {
        const DatasetImage& image;
        QString name;
        /// The parent, the split and the name.
        QString path;
    };

    ExportFolder(const Dataset& dataset, const WriteOptions& options);
    ~ExportFolder();
    Q_DISABLE_COPY_MOVE(ExportFolder)

    /// A file name for each image, safe on any system. Their stems differ, also when case is ignored.
    QStringList chooseNames(Names rule);
    /// Also reports progress and throws Cancelled. False, and reported, when the image cannot be read.
    bool copyImage(const DatasetImage& image, const QString& path);
    /// Counts an image and its boxes as exported.
    void count(const DatasetImage& image);
    /// Names, copies and counts every image, into a folder for each split. `parent` is empty or ends in "/".
    std::vector<Copy> copyBySplit(const QString& parent, Names rule, Absent absent);
    /// The names of the classes without control characters, which XML and lists cannot hold.
    QStringList printableClassNames();
    /// Writes those names to classes.txt, and returns them.
    QStringList writeClassList();
    void write(const QString& path, QByteArrayView content);
    void makeFolder(const QString& path);
    /// Reports how many of the counted boxes lose each thing.
    void reportLosses(Losses losses);
    void report(const QString& message) { result_.problems.push_back({root_, 0, message}); }

    WriteResult finish();

private:
    void makeAbsoluteFolder(const QString& path);
    void publish();

    const Dataset& dataset_;
    const WriteOptions& options_;
    QString root_;
    bool rootExists_;
    QString staging_;
    QLockFile lock_;
    WriteResult result_;
    int done_ = 0;
    int converted_ = 0;
    int crowds_ = 0;
    int difficult_ = 0;
    int ownAreas_ = 0;
    ProblemGroup missing_;
    ProblemGroup renamed_;
    QSet<QString> knownFolders_;
    QStringList madeFolders_;
};

} // namespace boxwright::formats
