#include "tests/support/zip_writing.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace boxwright::test {

QByteArray zipOf(const std::vector<ZipEntry>& entries, const char* options) {
    QByteArray bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN) {
            throw std::runtime_error(archive_error_string(zip.get()));
        }
    };
    const auto append = [](archive*, void* target, const void* data, std::size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data),
                                                 static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    check(archive_write_set_format_zip(zip.get()));
    check(archive_write_set_options(zip.get(), options));
    check(archive_write_set_passphrase(zip.get(), "used only with the option zip:encryption"));
    check(archive_write_set_bytes_in_last_block(zip.get(), 1));
    check(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [name, content, isLink] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                                   archive_entry_free);
        archive_entry_set_pathname(header.get(), name.constData());
        archive_entry_set_mode(header.get(), (isLink ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(header.get(), isLink ? content.constData() : nullptr);
        archive_entry_set_size(header.get(), isLink ? 0 : content.size());
        check(archive_write_header(zip.get(), header.get()));
        if (!isLink) {
            check(archive_write_data(zip.get(), content.constData(), content.size()));
        }
    }
    check(archive_write_close(zip.get()));
    return bytes;
}

} // namespace boxwright::test
