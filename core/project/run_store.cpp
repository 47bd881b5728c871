#include "core/project/run_store.h"

#include "core/project/blobs.h"
#include "core/project/packing.h"
#include "core/project/schema.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>
#include <ranges>

namespace boxwright {
namespace {

const Schema& schema() {
    static const Schema run = Schema::load(0x42785772 /* "BxWr" */, ":/migrations/run");
    return run;
}

QString spareOf(const RunFiles& files) {
    return files.folder + "/spare.sqlite";
}

/// Reads rows of image and boxes.
Predictions readPredictions(Query& query) {
    Predictions predictions;
    while (query.next()) {
        ImageId image;
        QByteArray boxes;
        query.read(image, boxes);
        predictions.emplace(image, unpackDetections(boxes));
    }
    return predictions;
}

constexpr const char* cachedColumns =
    "image, weights, device, file_stamp, file_hash, top_score, uncertainty, loss, revision, ";

/// Reads a row of `cachedColumns`, the cap, and the three lists of boxes.
std::pair<ImageId, CachedPrediction> readCached(const Query& query) {
    ImageId image;
    CachedPrediction cached;
    PreLabels preLabels;
    std::optional<double> topScore;
    std::optional<int> cap;
    QByteArray hash;
    QByteArray preLabelBoxes;
    QByteArray scoringBoxes;
    QByteArray extents;
    query.read(image, cached.key.weights, cached.key.device, cached.key.content.stamp, hash, topScore,
               preLabels.uncertainty, preLabels.loss, preLabels.revision, cap, preLabelBoxes, scoringBoxes,
               extents);
    cached.key.content.hash = fromBlob<ContentHash>(hash);
    if (topScore) {
        preLabels.topScore = *topScore;
        preLabels.boxes = unpackDetections(preLabelBoxes);
        if (const auto packed = unpackDetections(extents);
            !packed.empty() && packed.size() == preLabels.boxes.size()) {
            preLabels.extents.assign_range(packed | std::views::transform(&Detection::box));
        }
        cached.preLabels = std::move(preLabels);
    }
    if (cap) {
        cached.scoring = {*cap, unpackDetections(scoringBoxes)};
    }
    return {image, std::move(cached)};
}

} // namespace

double LossPoint::total() const {
    return std::accumulate(components.begin(), components.end(), 0.0);
}

void RunStore::connect(const QString& file) const {
    auto database = openDatabase(file, schema());
    // Training should not wait for the disk, and a power cut takes it back to its checkpoint anyway.
    database->execute("PRAGMA synchronous = NORMAL");
    database_ = std::move(database);
}

bool RunStore::switchToSpare() const {
    const QString spare = spareOf(files_);
    if (!QFileInfo::exists(files_.model()) || (database_ && database_->file() == spare)) {
        return false;
    }
    if (!QFileInfo::exists(spare)) {
        createDatabase(spare, schema());
    }
    connect(spare);
    return true;
}

auto RunStore::orInSpare(const auto& use) const {
    try {
        return use();
    } catch (const Damaged&) {
        if (!switchToSpare()) {
            throw;
        }
    }
    return use();
}

RunStore::RunStore(RunFiles files) : files_(std::move(files)) {
    if (QFileInfo::exists(spareOf(files_)) || !QFileInfo::exists(files_.database())) {
        switchToSpare();
    }
    orInSpare([this] {
        if (!database_) {
            connect(files_.database());
        }
    });
}

RunStore RunStore::open(const RunFiles& files) {
    return RunStore(files);
}

RunStore RunStore::openOrCreate(const RunFiles& files) {
    if (!QFileInfo::exists(files.database())) {
        createDatabase(files.database(), schema());
    }
    RunStore store(files);
    const auto isSound = [&] {
        return Query(*store.database_, "PRAGMA quick_check(1)").run().scalar<QString>() == "ok";
    };
    if (!store.orInSpare(isSound)) {
        store.switchToSpare();
    }
    return store;
}

bool RunStore::isDamaged(const RunFiles& files) {
    if (QFileInfo::exists(spareOf(files))) {
        return true;
    }
    try {
        const Database database(files.database(), Database::Access::ReadOnly);
        return Query(database, "SELECT count(*) FROM sqlite_schema").run().scalar<int>() == 0;
    } catch (const Damaged&) {
        return true;
    } catch (const Failure&) {
        return false;
    }
}

void RunStore::addLoss(const LossPoint& point) {
    QJsonArray components;
    std::ranges::copy(point.components, std::back_inserter(components));
    Query(*database_, "INSERT INTO loss VALUES (?, ?, ?, ?)")
        .run(point.step, point.epoch, point.learningRate,
             QString::fromUtf8(QJsonDocument(components).toJson(QJsonDocument::Compact)));
}

void RunStore::addValidation(const ValidationPoint& validation, const Predictions& previews,
                             const Inspections& inspections) {
    Transaction transaction(*database_);
    Query(*database_, "INSERT OR REPLACE INTO checkup VALUES (?, ?, ?, ?)")
        .run(validation.step, validation.epoch, validation.map, validation.map50);
    for (const auto& [image, detections] : previews) {
        Query(*database_, "INSERT OR REPLACE INTO preview VALUES (?, ?, ?)")
            .run(validation.step, image, pack(detections));
    }
    if (const std::int64_t latest = inspectedStep(validation.step - 1);
        5 * latest < 6 * inspectedStep(latest - 1)) {
        Query(*database_, "DELETE FROM inspection WHERE step = ?").run(latest);
    }
    for (const auto& [image, inspection] : inspections) {
        Query(*database_, "INSERT OR REPLACE INTO inspection VALUES (?, ?, ?)")
            .run(validation.step, image, pack(inspection));
    }
    transaction.commit();
}

void RunStore::truncate(std::int64_t step) {
    Transaction transaction(*database_);
    for (const char* table : {"loss", "checkup", "preview", "inspection"}) {
        Query(*database_, QString("DELETE FROM %1 WHERE step > ?").arg(table)).run(step);
    }
    transaction.commit();
}

std::vector<LossPoint> RunStore::losses(std::int64_t afterStep) const {
    Query query(*database_, "SELECT step, epoch, rate, components FROM loss WHERE step > ? ORDER BY step");
    std::vector<LossPoint> points;
    for (query.run(afterStep); query.next();) {
        LossPoint& point = points.emplace_back();
        QByteArray components;
        query.read(point.step, point.epoch, point.learningRate, components);
        for (const auto& value : QJsonDocument::fromJson(components).array()) {
            point.components.push_back(value.toDouble());
        }
    }
    return points;
}

bool RunStore::has(const LossPoint& point) const {
    return Query(*database_, "SELECT 1 FROM loss WHERE step = ? AND rate = ?")
        .run(point.step, point.learningRate)
        .scalar<bool>();
}

std::vector<ValidationPoint> RunStore::validations(std::int64_t afterStep) const {
    Query query(*database_, "SELECT step, epoch, map, map50 FROM checkup WHERE step > ? ORDER BY step");
    std::vector<ValidationPoint> validations;
    for (query.run(afterStep); query.next();) {
        ValidationPoint& validation = validations.emplace_back();
        query.read(validation.step, validation.epoch, validation.map, validation.map50);
    }
    return validations;
}

Predictions RunStore::previews(std::int64_t step) const {
    return readPredictions(Query(*database_, "SELECT image, boxes FROM preview WHERE step = ?").run(step));
}

std::int64_t RunStore::inspectedStep(std::int64_t step) const {
    return Query(*database_, "SELECT max(step) FROM inspection WHERE step <= ?")
        .run(step)
        .scalar<std::int64_t>();
}

Inspections RunStore::inspections(std::int64_t step) const {
    Query query(*database_, "SELECT image, content FROM inspection WHERE step = ?");
    Inspections inspections;
    for (query.run(step); query.next();) {
        ImageId image;
        QByteArray bytes;
        query.read(image, bytes);
        if (std::optional<Inspection> inspection = unpackInspection(bytes)) {
            inspections.emplace(image, std::move(*inspection));
        }
    }
    return inspections;
}

void RunStore::addImported(const Predictions& predictions) {
    Transaction transaction(*database_);
    Query insert(*database_, "INSERT OR REPLACE INTO imported_prediction VALUES (?, ?)");
    for (const auto& [image, detections] : predictions) {
        insert.run(image, pack(detections));
    }
    transaction.commit();
}

Predictions RunStore::imported() const {
    return readPredictions(Query(*database_, "SELECT image, boxes FROM imported_prediction").run());
}

std::set<ImageId> RunStore::importedImages() const {
    return {std::from_range,
            Query(*database_, "SELECT image FROM imported_prediction").run().column<ImageId>()};
}

void RunStore::cache(ImageId image, const CachedPrediction& prediction) {
    orInSpare([&] {
        const auto& [weights, device, content] = prediction.key;
        Transaction transaction(*database_);
        Query(*database_,
              "DELETE FROM cached_prediction WHERE image = ? AND (weights, device, file_hash) <> (?, ?, ?)")
            .run(image, weights, device, toBlob(content.hash));
        Query(*database_, "INSERT INTO cached_prediction (image, weights, device, file_stamp, file_hash) "
                          "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET file_stamp = excluded.file_stamp")
            .run(image, weights, device, content.stamp, toBlob(content.hash));
        if (const auto& part = prediction.preLabels) {
            const std::vector<Detection> extents(
                std::from_range,
                part->extents | std::views::transform([](const Box& box) { return Detection{box}; }));
            Query(*database_, "UPDATE cached_prediction SET (top_score, uncertainty, loss, revision, "
                              "pre_labels, extents) = (?, ?, ?, ?, ?, ?) WHERE image = ?")
                .run(part->topScore, part->uncertainty, part->loss, part->revision, pack(part->boxes),
                     pack(extents), image);
        }
        if (const auto& part = prediction.scoring) {
            Query(*database_, "UPDATE cached_prediction SET (cap, scored) = (?, ?) WHERE image = ?")
                .run(part->cap, pack(part->boxes), image);
        }
        transaction.commit();
    });
}

std::optional<CachedPrediction> RunStore::cached(ImageId image) const {
    return orInSpare([&] {
        Query query(
            *database_,
            QString("SELECT %1 cap, pre_labels, scored, extents FROM cached_prediction WHERE image = ?")
                .arg(cachedColumns));
        return query.run(image).next() ? std::optional(readCached(query).second) : std::nullopt;
    });
}

std::unordered_map<ImageId, CachedPrediction> RunStore::preLabelSummaries() const {
    return orInSpare([&] {
        Query query(
            *database_,
            QString("SELECT %1 NULL, NULL, NULL, NULL FROM cached_prediction WHERE top_score IS NOT NULL")
                .arg(cachedColumns));
        std::unordered_map<ImageId, CachedPrediction> summaries;
        for (query.run(); query.next();) {
            summaries.insert(readCached(query));
        }
        return summaries;
    });
}

void RunStore::clearCache() {
    orInSpare([this] { database_->execute("DELETE FROM cached_prediction"); });
}

std::optional<ConfidenceOrigin> RunStore::confidenceOrigin() const {
    return orInSpare([this] {
        return Query(*database_, "SELECT origin FROM confidence_origin")
            .run()
            .scalar<std::optional<ConfidenceOrigin>>();
    });
}

void RunStore::setConfidenceOrigin(ConfidenceOrigin origin) {
    orInSpare(
        [&] { Query(*database_, "INSERT OR REPLACE INTO confidence_origin VALUES (1, ?)").run(origin); });
}

} // namespace boxwright
