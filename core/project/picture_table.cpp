#include "core/project/picture_table.h"

#include "core/project/blobs.h"

namespace boxwright {
namespace {

template <class Take>
void forEachMatch(const Project& project, const QString& condition, const Take& take) {
    Query query(project.database(), "SELECT a.hash, b.hash, likeness FROM picture_match "
                                    "JOIN picture a ON a.id = earlier JOIN picture b ON b.id = later WHERE " +
                                        condition);
    for (query.run(); query.next();) {
        QByteArray earlier;
        QByteArray later;
        Likeness likeness{};
        query.read(earlier, later, likeness);
        take(PictureMatch{fromBlob<ContentHash>(earlier), fromBlob<ContentHash>(later), likeness});
    }
}

} // namespace

std::map<ContentHash, PictureRecord> readPictures(const Project& project) {
    std::map<ContentHash, PictureRecord> pictures;
    Query query(project.database(), "SELECT id, hash, compared FROM picture");
    for (query.run(); query.next();) {
        PictureRecord picture;
        QByteArray hash;
        query.read(picture.id, hash, picture.compared);
        pictures.emplace(fromBlob<ContentHash>(hash), picture);
    }
    forEachMatch(project, "likeness IS NULL", [&](const PictureMatch& match) {
        if (const auto later = pictures.find(match.later); later != pictures.end()) {
            later->second.unchecked.push_back(match.earlier);
        }
    });
    return pictures;
}

void forEachSignature(const Project& project, PictureId after,
                      const std::function<void(PictureId, const ContentHash&, const QByteArray&)>& take) {
    Query query(project.database(), "SELECT id, hash, signature FROM picture WHERE id > ? ORDER BY id");
    for (query.run(after.value); query.next();) {
        PictureId id;
        QByteArray hash;
        QByteArray signature;
        query.read(id, hash, signature);
        take(id, fromBlob<ContentHash>(hash), signature);
    }
}

std::vector<PictureMatch> readMatches(const Project& project) {
    std::vector<PictureMatch> matches;
    forEachMatch(project, "likeness IS NOT NULL",
                 [&](const PictureMatch& match) { matches.push_back(match); });
    return matches;
}

PerceptualHashes readPerceptualHashes(const Project& project) {
    PerceptualHashes perceptualHashes;
    for (const auto& [image, colours] :
         Query(project.database(),
               "SELECT image, colours FROM file JOIN picture USING (hash) WHERE length(colours) > 0")
             .run()
             .pairs<ImageId, QByteArray>()) {
        perceptualHashes.emplace(image, fromBlob<PerceptualHash>(colours));
    }
    return perceptualHashes;
}

PictureId addPicture(const Project& project, const ContentHash& hash,
                     const std::optional<PerceptualHash>& perceptualHash, const QByteArray& signature) {
    return Query(project.database(), "INSERT INTO picture VALUES (NULL, ?, ?, ?, 0) "
                                     "ON CONFLICT (hash) DO UPDATE SET compared = compared RETURNING id")
        .run(toBlob(hash), perceptualHash ? toBlob(*perceptualHash) : QByteArray(), signature)
        .scalar<PictureId>();
}

void setMatches(const Project& project, PictureId later,
                const std::map<PictureId, std::optional<Likeness>>& earlier) {
    const Database& database = project.database();
    Query(database, "DELETE FROM picture_match WHERE later = ? AND likeness IS NULL").run(later);
    for (const auto& [id, likeness] : earlier) {
        Query(database, "INSERT OR IGNORE INTO picture_match VALUES (?, ?, ?)").run(later, id, likeness);
    }
    Query(database, "UPDATE picture SET compared = 1 WHERE id = ?").run(later);
}

} // namespace boxwright
