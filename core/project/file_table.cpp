#include "core/project/file_table.h"

#include "core/project/blobs.h"

namespace boxwright {

FileRecords readFiles(const Project& project) {
    Query query(project.database(), "SELECT * FROM file");
    FileRecords files;
    for (query.run(); query.next();) {
        ImageId image;
        FileRecord file;
        QByteArray labelledHash;
        QByteArray hash;
        query.read(image, labelledHash, hash, file.missing, file.seen.bytes, file.seen.modified,
                   file.seen.taken);
        file.labelledHash = fromBlob<ContentHash>(labelledHash);
        file.seen.hash = fromBlob<ContentHash>(hash);
        files.emplace(image, file);
    }
    return files;
}

void writeFiles(const Project& project, const FileRecords& files) {
    Query keepFormer(project.database(), "INSERT OR IGNORE INTO former_content SELECT image, hash FROM file "
                                         "WHERE image = ? AND hash != ? AND hash != zeroblob(32)");
    Query insert(project.database(), "INSERT OR REPLACE INTO file VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [image, file] : files) {
        const auto& [hash, bytes, modified, taken] = file.seen;
        keepFormer.run(image, toBlob(hash));
        insert.run(image, toBlob(file.labelledHash), toBlob(hash), file.missing, bytes, modified, taken);
    }
}

std::multimap<ImageId, ContentHash> readFormerContents(const Project& project) {
    Query query(project.database(), "SELECT image, hash FROM former_content");
    std::multimap<ImageId, ContentHash> contents;
    for (query.run(); query.next();) {
        ImageId image;
        QByteArray hash;
        query.read(image, hash);
        contents.emplace(image, fromBlob<ContentHash>(hash));
    }
    return contents;
}

} // namespace boxwright
