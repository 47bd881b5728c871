#include "core/project/run_store.h"

#include "core/project/blobs.h"
#include "core/project/packing.h"
#include "core/project/schema.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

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

Impressions readImpressions(Query& query) {
    Impressions impressions;
    while (query.next()) {
        ImageId image;
        Impression seen;
        QByteArray boxes;
        query.read(image, seen.modelTime, seen.topScore, seen.uncertainty, seen.loss, seen.revision, boxes,
                   seen.device, seen.fileStamp);
        if (!boxes.isEmpty()) {
            seen.boxes = unpackDetections(boxes);
        }
        impressions.emplace(image, std::move(seen));
    }
    return impressions;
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
    if (!QFileInfo::exists(files_.best()) || (database_ && database_->file() == spare)) {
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

void RunStore::addPredictions(const PredictionSource& source, const Predictions& predictions) {
    Transaction transaction(*database_);
    Query insert(*database_,
                 "INSERT OR REPLACE INTO prediction (image, model, cap, boxes) VALUES (?, ?, ?, ?)");
    for (const auto& [image, detections] : predictions) {
        insert.run(image, source.modelTime, source.cap, pack(detections));
    }
    transaction.commit();
}

Predictions RunStore::predictions(const PredictionSource& source) const {
    return readPredictions(
        Query(*database_, "SELECT image, boxes FROM prediction WHERE model = ? AND cap = ?")
            .run(source.modelTime, source.cap));
}

std::set<ImageId> RunStore::predictedImages() const {
    return {std::from_range, Query(*database_, "SELECT image FROM prediction").run().column<ImageId>()};
}

void RunStore::addPrediction(ImageId image, const StoredPrediction& prediction) {
    orInSpare([&] {
        const auto& [source, content, detections] = prediction;
        Query(*database_,
              "INSERT OR REPLACE INTO prediction "
              "(image, model, cap, device, file_stamp, file_hash, boxes) VALUES (?, ?, ?, ?, ?, ?, ?)")
            .run(image, source.modelTime, source.cap, source.device, content.stamp, toBlob(content.hash),
                 pack(detections));
    });
}

std::optional<StoredPrediction> RunStore::predictionOf(ImageId image) const {
    return orInSpare([&]() -> std::optional<StoredPrediction> {
        Query query(
            *database_,
            "SELECT model, cap, device, file_stamp, file_hash, boxes FROM prediction WHERE image = ?");
        if (!query.run(image).next()) {
            return std::nullopt;
        }
        StoredPrediction stored;
        auto& [source, content, detections] = stored;
        QByteArray hash;
        QByteArray boxes;
        query.read(source.modelTime, source.cap, source.device, content.stamp, hash, boxes);
        content.hash = fromBlob<ContentHash>(hash);
        detections = unpackDetections(boxes);
        return stored;
    });
}

void RunStore::redatePredictions(std::int64_t oldModelTime, std::int64_t newModelTime) {
    orInSpare([&] {
        Query(*database_, "UPDATE prediction SET model = ? WHERE model = ?").run(newModelTime, oldModelTime);
        Query(*database_, "UPDATE impression SET model = ? WHERE model = ?").run(newModelTime, oldModelTime);
    });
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

void RunStore::addImpressions(const Impressions& impressions) {
    orInSpare([&] {
        Transaction transaction(*database_);
        Query insert(*database_, "INSERT OR REPLACE INTO impression VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (const auto& [image, seen] : impressions) {
            insert.run(image, seen.modelTime, seen.topScore, seen.uncertainty, seen.loss, seen.revision,
                       pack(seen.boxes), seen.device, seen.fileStamp);
        }
        transaction.commit();
    });
}

Impressions RunStore::impressions() const {
    return orInSpare([this] {
        return readImpressions(Query(*database_,
                                     "SELECT image, model, top_score, doubt, loss, revision, NULL, "
                                     "device, file_stamp FROM impression")
                                   .run());
    });
}

std::optional<Impression> RunStore::impressionOf(ImageId image) const {
    Impressions found = orInSpare([&] {
        return readImpressions(Query(*database_, "SELECT * FROM impression WHERE image = ?").run(image));
    });
    return found.empty() ? std::nullopt : std::optional(std::move(found.begin()->second));
}

void RunStore::forgetAllImages() {
    orInSpare([this] {
        database_->execute("DELETE FROM prediction WHERE model <> 0");
        database_->execute("DELETE FROM impression");
    });
}

} // namespace boxwright
