#pragma once

#include <QByteArray>

#include <vector>

namespace boxwright::test {

struct ZipEntry {
    /// Stored as it stands, however unsafe.
    QByteArray name;
    /// Or the target of a link.
    QByteArray content;
    bool isLink = false;
};

/// `options` are libarchive's, such as "zip:compression=store".
QByteArray zipOf(const std::vector<ZipEntry>& entries, const char* options = "");

} // namespace boxwright::test
