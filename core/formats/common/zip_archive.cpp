#include "core/formats/common/zip_archive.h"

#include "core/base/stop.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/problem_group.h"
#include "core/formats/common/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace boxwright::formats {
namespace {

constexpr qsizetype blockSize = 1 << 16;

struct Entry {
    enum class Kind { File, Link, Unwanted };

    /// Clean, relative and without "..".
    QString name;
    qint64 size = 0;
    Kind kind = Kind::Unwanted;
};

/// One pass over the entries.
class ZipReader {
public:
    ZipReader(const QString& path, const std::stop_token& stop) : file_(path), stop_(stop) {
        if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            fail(file_.errorString());
        }
        // Only the directory at the end of the file gives every size in advance.
        archive_read_support_format_zip_seekable(archive_.get());
        if (archive_read_open_fd(archive_.get(), file_.handle(), blockSize) != ARCHIVE_OK) {
            failAsDamaged();
        }
    }

    std::optional<Entry> next() {
        throwIfStopped(stop_);
        archive_entry* header = nullptr;
        const int status = archive_read_next_header(archive_.get(), &header);
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (status < ARCHIVE_WARN) {
            failAsDamaged();
        }
        if (archive_entry_filetype(header) == AE_IFDIR) {
            return Entry();
        }
        if (archive_entry_is_encrypted(header) != 0) {
            fail(Formats::tr("It has a password. Unpack it yourself, and import the folder."));
        }
        Entry entry{safeName(header), archive_entry_size(header)};
        static const QRegularExpression unwanted(R"((^|/)(__MACOSX/|\.))");
        if (!entry.name.contains(unwanted)) {
            entry.kind = archive_entry_filetype(header) == AE_IFREG ? Entry::Kind::File : Entry::Kind::Link;
        }
        return entry;
    }

    /// Of the entry that next() gave last.
    void extract(const Entry& entry, const QString& folder) {
        QFile output(folder + '/' + entry.name);
        const auto cannotWrite = [&] {
            fail(Formats::tr("“%1” cannot be written: %2").arg(entry.name, output.errorString()));
        };
        if (const QString parent = folderOf(output.fileName()); parent != lastParent_) {
            QDir().mkpath(parent);
            lastParent_ = parent;
        }
        if (!output.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            if (output.exists()) {
                fail(Formats::tr("It holds “%1” twice.").arg(entry.name));
            }
            cannotWrite();
        }
        qint64 left = entry.size;
        while (const qint64 count = archive_read_data(archive_.get(), block_.data(), block_.size())) {
            throwIfStopped(stop_);
            if (count < 0) {
                failAsDamaged();
            }
            left -= count;
            if (left < 0) {
                fail(Formats::tr("“%1” is larger than the archive says.").arg(entry.name));
            }
            if (output.write(block_.constData(), count) != count) {
                cannotWrite();
            }
        }
    }

    [[noreturn]] void fail(const QString& cause) const {
        throw Failure(Formats::tr("%1 cannot be unpacked. %2").arg(file_.fileName(), cause));
    }

private:
    [[noreturn]] void failAsDamaged() const {
        fail(Formats::tr("It is no zip file, or is damaged or cut short (%1).")
                 .arg(QString::fromUtf8(archive_error_string(archive_.get())).trimmed()));
    }

    QString safeName(archive_entry* header) const {
        const QByteArrayView bytes(archive_entry_pathname(header));
        // libarchive gives the names that are marked as Unicode in UTF-8, and the others as they are: in
        // UTF-8 too from macOS and Linux, and in a DOS code page from Windows. The zip standard names page
        // 437.
        const QString name =
            withSlashes(QStringDecoder(bytes.isValidUtf8() ? "UTF-8" : "IBM437").decode(bytes));
        if (name.isEmpty()) {
            fail(Formats::tr("One of its names is damaged."));
        }
        static const QRegularExpression escaping(R"(^/|^[A-Za-z]:|(^|/)\.\.(/|$))");
        if (name.contains(escaping)) {
            fail(Formats::tr("Its entry “%1” points outside the archive.").arg(printable(name)));
        }
        if (name.count('/') >= nestingLimit) {
            fail(Formats::tr("Its folders are nested deeper than the limit of %1 levels.").arg(nestingLimit));
        }
        return QDir::cleanPath(name);
    }

    QFile file_;
    const std::stop_token& stop_;
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
    QByteArray block_{blockSize, Qt::Uninitialized};
    QString lastParent_;
};

QByteArray digestOf(const QString& path, const std::stop_token& stop) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    QFile file(path);
    bool readable = file.open(QIODevice::ReadOnly);
    while (readable && !file.atEnd()) {
        throwIfStopped(stop);
        const QByteArray block = file.read(blockSize);
        readable = !block.isEmpty();
        hash.addData(block);
    }
    if (!readable) {
        throw Failure(Formats::tr("%1 cannot be unpacked. %2").arg(path, file.errorString()));
    }
    return hash.result();
}

/// The bytes that the files will take on the disk. Reports the links.
qint64 survey(const QString& path, const std::stop_token& stop, const ZipLimits& limits,
              ProblemGroup& links) {
    const qint64 limit =
        std::min(limits.bytes, std::max(limits.bytesAtAnyRatio, QFileInfo(path).size() * limits.ratio));
    ZipReader reader(path, stop);
    qint64 entries = 0;
    qint64 bytes = 0;
    while (const auto entry = reader.next()) {
        if (++entries > limits.entries) {
            reader.fail(Formats::tr("It has more entries than the limit of %L1.").arg(limits.entries));
        }
        if (entry->kind == Entry::Kind::Link) {
            links.add({path, 0, Formats::tr("“%1” is a link and was left out.").arg(entry->name)});
        } else if (entry->kind == Entry::Kind::File) {
            if (entry->size < 0 || entry->size > limit - bytes) {
                reader.fail(Formats::tr("It unpacks to more than %1, the limit for an archive of its size.")
                                .arg(QLocale().formattedDataSize(limit)));
            }
            bytes += entry->size;
        }
    }
    constexpr qint64 diskBlock = 4096;
    return bytes + entries * diskBlock;
}

} // namespace

UnpackedZip unpackZip(const QString& path, UnpackFolder& target, const std::stop_token& stop,
                      const ZipLimits& limits) {
    ProblemGroup links;
    const qint64 bytes = survey(path, stop, limits, links);
    // The digest takes a while, so it should not delay a refusal.
    if (!target.mayHold(path)) {
        target.requireRoom(path, bytes);
    }
    UnpackedZip result;
    result.folder = target.provide(path, digestOf(path, stop), [&](const QString& folder) {
        target.requireRoom(path, bytes);
        ZipReader reader(path, stop);
        while (const auto entry = reader.next()) {
            if (entry->kind == Entry::Kind::File) {
                reader.extract(*entry, folder);
            }
        }
    });
    links.appendTo(result.problems, [](int count) {
        return Formats::tr("%Ln link(s) were left out. The first:", nullptr, count);
    });
    return result;
}

} // namespace boxwright::formats
