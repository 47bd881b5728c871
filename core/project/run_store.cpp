#include "core/project/run_store.h"

#include "core/project/schema.h"

#include <QDataStream>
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

QByteArray pack(const std::vector<Detection>& detections) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const auto& [box, classIndex, score] : detections) {
        stream << box.left << box.top << box.right << box.bottom << static_cast<double>(classIndex) << score;
    }
    return bytes;
}

std::vector<Detection> unpack(const QByteArray& bytes) {
    QDataStream stream(bytes);
    stream.setByteOrder(QDataStream::LittleEndian);
    std::vector<Detection> detections(bytes.size() / (6 * sizeof(double)));
    for (auto& [box, classIndex, score] : detections) {
        double index = 0;
        stream >> box.left >> box.top >> box.right >> box.bottom >> index >> score;
        classIndex = static_cast<int>(index);
    }
    return detections;
}

/// Reads rows of image and boxes.
Predictions readPredictions(Query& query) {
    Predictions predictions;
    while (query.next()) {
        ImageId image;
        QByteArray boxes;
        query.read(image, boxes);
        predictions.emplace(image, unpack(boxes));
    }
    return predictions;
}

} // namespace

double LossPoint::total() const {
    return std::accumulate(components.begin(), components.end(), 0.0);
}

RunStore RunStore::open(const RunFiles& files) {
    auto database = openDatabase(files.database(), schema());
    // Training should not wait for the disk, and a power cut takes it back to its checkpoint anyway.
    database->execute("PRAGMA synchronous = NORMAL");
    return RunStore(std::move(database));
}

RunStore RunStore::openOrCreate(const RunFiles& files) {
    if (!QFileInfo::exists(files.database())) {
        createDatabase(files.database(), schema());
    }
    return open(files);
}

void RunStore::addLoss(const LossPoint& point) {
    QJsonArray components;
    std::ranges::copy(point.components, std::back_inserter(components));
    Query(*database_, "INSERT INTO loss VALUES (?, ?, ?, ?)")
        .run(point.step, point.epoch, point.rate,
             QString::fromUtf8(QJsonDocument(components).toJson(QJsonDocument::Compact)));
}

void RunStore::addCheckup(const Checkup& checkup, const Predictions& previews) {
    Transaction transaction(*database_);
    Query(*database_, "INSERT OR REPLACE INTO checkup VALUES (?, ?, ?, ?)")
        .run(checkup.step, checkup.epoch, checkup.map, checkup.map50);
    for (const auto& [image, detections] : previews) {
        Query(*database_, "INSERT OR REPLACE INTO preview VALUES (?, ?, ?)")
            .run(checkup.step, image, pack(detections));
    }
    transaction.commit();
}

void RunStore::truncate(std::int64_t step) {
    Transaction transaction(*database_);
    for (const char* table : {"loss", "checkup", "preview"}) {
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
        query.read(point.step, point.epoch, point.rate, components);
        for (const auto& value : QJsonDocument::fromJson(components).array()) {
            point.components.push_back(value.toDouble());
        }
    }
    return points;
}

bool RunStore::has(const LossPoint& point) const {
    return Query(*database_, "SELECT 1 FROM loss WHERE step = ? AND rate = ?")
        .run(point.step, point.rate)
        .scalar<bool>();
}

std::vector<Checkup> RunStore::checkups(std::int64_t afterStep) const {
    Query query(*database_, "SELECT step, epoch, map, map50 FROM checkup WHERE step > ? ORDER BY step");
    std::vector<Checkup> checkups;
    for (query.run(afterStep); query.next();) {
        Checkup& checkup = checkups.emplace_back();
        query.read(checkup.step, checkup.epoch, checkup.map, checkup.map50);
    }
    return checkups;
}

Predictions RunStore::previews(std::int64_t step) const {
    return readPredictions(Query(*database_, "SELECT image, boxes FROM preview WHERE step = ?").run(step));
}

void RunStore::addPredictions(const QDateTime& modelTime, const Predictions& predictions) {
    Transaction transaction(*database_);
    Query insert(*database_, "INSERT OR REPLACE INTO prediction VALUES (?, ?, ?)");
    for (const auto& [image, detections] : predictions) {
        insert.run(image, modelTime.toMSecsSinceEpoch(), pack(detections));
    }
    transaction.commit();
}

Predictions RunStore::predictions(const QDateTime& modelTime) const {
    return readPredictions(Query(*database_, "SELECT image, boxes FROM prediction WHERE model = ?")
                               .run(modelTime.toMSecsSinceEpoch()));
}

} // namespace boxwright
