#include "core/formats/common/export_folder.h"

#include "core/base/stop.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <filesystem>

namespace boxwright::formats {
namespace {

const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Without what Windows forbids, and without what hides a file or is lost in a list of names.
QString safeName(const QString& path) {
    static const QRegularExpression unsafe(R"([\\:*?"<>|]|^[.#\s]|[.\s]$|\s(?=\.[^.]*$)|^$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    // These are exported as JPEG, and few tools look for one under such a name.
    static const QRegularExpression rareSuffix(R"(\.(heic|heif|avif|jfif|mpo)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return printable(nameOf(path)).replace(unsafe, "_").replace(rareSuffix, ".jpg");
}

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Failure(Formats::tr("%1 cannot be written: %2").arg(path, cause));
}

} // namespace

ExportFolder::ExportFolder(const Dataset& dataset, const WriteOptions& options)
    : dataset_(dataset),
      options_(options),
      root_(QDir::cleanPath(QDir(options.folder).absolutePath())),
      rootExists_(QFileInfo::exists(root_)),
      // A folder that exists may be a drive of its own, which no rename can cross or replace.
      staging_((rootExists_ ? root_ : folderOf(root_)) + "/." + nameOf(root_) + ".partial"),
      lock_(staging_ + ".lock") {
    QStringList inTheWay = QDir(root_).entryList(everything);
    inTheWay.removeOne(nameOf(staging_));
    inTheWay.removeOne(nameOf(lock_.fileName()));
    if (rootExists_ && (!QFileInfo(root_).isDir() || !inTheWay.isEmpty())) {
        throw Failure(Formats::tr("%1 exists and is not an empty folder. Export to a new one.").arg(root_));
    }
    if (dataset.images.empty()) {
        throw Failure(Formats::tr("There are no labelled images to export."));
    }
    for (const DatasetImage& image : dataset.images) {
        if (!image.split) {
            throw Failure(Formats::tr("%1 belongs to no split, so it cannot be exported.").arg(image.path));
        }
    }
    makeAbsoluteFolder(folderOf(staging_));
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock()) {
        throw Failure(lock_.error() == QLockFile::LockFailedError
                          ? Formats::tr("Another export is writing to %1.").arg(root_)
                          : Formats::tr("The folder %1 cannot be made.").arg(root_));
    }
    // An export that was killed has left this.
    QDir(staging_).removeRecursively();
}

ExportFolder::~ExportFolder() {
    QDir(staging_).removeRecursively();
    lock_.unlock();
    while (!madeFolders_.isEmpty()) {
        QDir().rmdir(madeFolders_.takeLast());
    }
}

void ExportFolder::publish() {
    const auto move = [](const QString& from, const QString& to) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                                error);
        if (error) {
            failToWrite(to, QString::fromStdString(error.message()));
        }
    };
    makeAbsoluteFolder(staging_);
    if (!rootExists_) {
        move(staging_, root_);
        return;
    }
    for (const QString& name : QDir(staging_).entryList(everything, QDir::DirsFirst)) {
        move(staging_ + '/' + name, root_ + '/' + name);
    }
}

QStringList ExportFolder::chooseNames(Names rule) {
    const auto keyOf = [&](const DatasetImage& image, const QString& stem) -> QString {
        return (rule == Names::UniqueInSplit ? nameOf(*image.split) : QString()) + '/' +
               stem.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    // A new name must not take that of an image which comes later.
    QStringList names;
    QSet<QString> taken;
    for (const DatasetImage& image : dataset_.images) {
        names << safeName(image.path);
        taken.insert(keyOf(image, stemOf(names.last())));
    }
    QHash<QString, int> uses;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const DatasetImage& image = dataset_.images[index];
        const QString stem = stemOf(names[index]);
        int& number = uses[keyOf(image, stem)];
        if (++number > 1) {
            const auto numbered = [&]() -> QString { return stem + '_' + QString::number(number); };
            while (taken.contains(keyOf(image, numbered()))) {
                ++number;
            }
            taken.insert(keyOf(image, numbered()));
            names[index].replace(0, stem.size(), numbered());
        }
        if (stemOf(names[index]) != stemOf(nameOf(image.path))) {
            renamed_.add({image.path, 0,
                          Formats::tr("The image was exported as %1, because its name is taken or not safe.")
                              .arg(names[index])});
        }
    }
    return names;
}

bool ExportFolder::copyImage(const DatasetImage& image, const QString& path) {
    throwIfStopped(options_.stop);
    const QFileInfo original(image.path);
    const bool readable = original.isFile() && original.isReadable();
    if (const auto converted = readable && options_.upright ? options_.upright(image.path) : std::nullopt) {
        write(path, *converted);
        ++converted_;
    } else if (readable) {
        const QString target = staging_ + '/' + path;
        makeAbsoluteFolder(folderOf(target));
        // A copy, never a link: Ultralytics rewrites the JPEG files that it finds damaged.
        // QFile::copy() would wait for the disk after every file.
        std::error_code error;
        std::filesystem::copy_file(original.filesystemFilePath(), QFileInfo(target).filesystemFilePath(),
                                   error);
        if (error) {
            failToWrite(root_ + '/' + path, QString::fromStdString(error.message()));
        }
    } else {
        missing_.add(
            {image.path, 0, Formats::tr("The image is missing or unreadable, so it was not copied.")});
    }
    if (options_.progress) {
        options_.progress(++done_, static_cast<int>(dataset_.images.size()));
    }
    return readable;
}

void ExportFolder::count(const DatasetImage& image) {
    ++result_.images;
    for (const DatasetObject& object : image.objects) {
        ++result_.boxes;
        crowds_ += object.crowd ? 1 : 0;
        difficult_ += object.difficult ? 1 : 0;
        // Files round their areas.
        ownAreas_ += std::abs(object.area() - object.box.area()) > 1 ? 1 : 0;
    }
}

std::vector<ExportFolder::Copy> ExportFolder::copyBySplit(const QString& parent, Names rule, Absent absent) {
    const QStringList names = chooseNames(rule);
    std::vector<Copy> copies;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const DatasetImage& image = dataset_.images[index];
        const QString path = parent + nameOf(*image.split) + '/' + names[index];
        if (copyImage(image, path) || absent == Absent::Listed) {
            count(image);
            copies.push_back({image, names[index], path});
        }
    }
    return copies;
}

QStringList ExportFolder::printableClassNames() {
    QStringList names;
    for (const DatasetClass& datasetClass : dataset_.classes) {
        names << printable(datasetClass.name);
        if (names.last() != datasetClass.name) {
            report(Formats::tr("The class “%1” lost control characters, which this format cannot hold.")
                       .arg(names.last()));
        }
    }
    return names;
}

QStringList ExportFolder::writeClassList() {
    QStringList names = printableClassNames();
    write(classListName, (names.join('\n') + '\n').toUtf8());
    return names;
}

void ExportFolder::write(const QString& path, QByteArrayView content) {
    QFile file(staging_ + '/' + path);
    makeAbsoluteFolder(folderOf(file.fileName()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
        file.write(content.data(), content.size()) != content.size() || !file.flush()) {
        failToWrite(root_ + '/' + path, file.errorString());
    }
}

void ExportFolder::makeFolder(const QString& path) {
    makeAbsoluteFolder(staging_ + '/' + path);
}

void ExportFolder::makeAbsoluteFolder(const QString& path) {
    if (knownFolders_.contains(path)) {
        return;
    }
    if (!QFileInfo(path).isDir()) {
        if (const QString parent = folderOf(path); !parent.isEmpty()) {
            makeAbsoluteFolder(parent);
        }
        if (!QDir().mkdir(path)) {
            throw Failure(Formats::tr("The folder %1 cannot be made.").arg(path));
        }
        madeFolders_ << path;
    }
    knownFolders_.insert(path);
}

void ExportFolder::reportLosses(Losses losses) {
    if (losses.crowd && crowds_ > 0) {
        report(Formats::tr("%n box(es) lost the crowd flag, which this format lacks.", nullptr, crowds_));
    }
    if (losses.difficult && difficult_ > 0) {
        report(
            Formats::tr("%n box(es) lost the difficult flag, which this format lacks.", nullptr, difficult_));
    }
    if (losses.area && ownAreas_ > 0) {
        report(Formats::tr("%n box(es) lost the area of their mask, which this format lacks.", nullptr,
                           ownAreas_));
    }
}

WriteResult ExportFolder::finish() {
    if (converted_ > 0) {
        report(
            Formats::tr("%Ln image(s) were saved upright and in 8-bit RGB, so that other tools see them as "
                        "Boxwright does.",
                        nullptr, converted_));
    }
    missing_.appendTo(result_.problems, [](int count) {
        return Formats::tr("%n image(s) were not copied. The first:", nullptr, count);
    });
    renamed_.appendTo(result_.problems, [](int count) {
        return Formats::tr("%n image(s) got another name. The first:", nullptr, count);
    });
    publish();
    madeFolders_.clear();
    return std::move(result_);
}

} // namespace boxwright::formats
