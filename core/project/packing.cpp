#include "core/project/packing.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>

namespace boxwright {
namespace {

/// Reads or writes, so that one description of each record serves both.
class Archive {
public:
    explicit Archive(QByteArray* out) : stream_(out, QIODevice::WriteOnly), reads_(false) { setUp(); }
    explicit Archive(const QByteArray& in) : stream_(in), reads_(true) { setUp(); }

    [[nodiscard]] bool isSound() const { return stream_.status() == QDataStream::Ok; }

    void operator()(auto&... values) { (transfer(values), ...); }

private:
    void setUp() {
        stream_.setVersion(QDataStream::Qt_6_0);
        stream_.setByteOrder(QDataStream::LittleEndian);
    }

    template <class Value>
    void transfer(Value& value) {
        if (reads_) {
            stream_ >> value;
        } else {
            stream_ << value;
        }
    }

    /// Stores a value as another type.
    template <class Stored, class Value>
    void transferAs(Value& value) {
        auto stored = static_cast<Stored>(value);
        transfer(stored);
        if (reads_) {
            value = static_cast<Value>(stored);
        }
    }

    template <class Item>
    void transfer(std::vector<Item>& items) {
        auto count = static_cast<quint32>(items.size());
        transfer(count);
        if (reads_ && count > stream_.device()->bytesAvailable()) {
            stream_.setStatus(QDataStream::ReadCorruptData);
            return;
        }
        items.resize(count);
        for (Item& item : items) {
            transfer(item);
        }
    }

    void transfer(float& value) { transferAs<qfloat16>(value); }
    void transfer(Box& box) { (*this)(box.left, box.top, box.right, box.bottom); }
    void transfer(Object& object) { (*this)(object.box, object.classIndex, object.crowd, object.difficult); }
    void transfer(Detection& detection) {
        transfer(detection.box);
        transferAs<double>(detection.classIndex);
        transfer(detection.score);
    }
    void transfer(Channel& channel) { (*this)(channel.quantity, channel.box, channel.classIndex); }
    void transfer(Responsibility& responsibility) { (*this)(responsibility.cell, responsibility.object); }
    void transfer(CellAddress& address) { (*this)(address.grid, address.cell); }
    void transfer(CellGrid& grid) {
        (*this)(grid.rows, grid.columns, grid.boxesPerCell, grid.channels, grid.predicted, grid.targets,
                grid.responsibilities);
    }
    void transfer(Inspection& inspection) {
        (*this)(inspection.input, inspection.objects, inspection.grids, inspection.proposals,
                inspection.origins);
    }

    QDataStream stream_;
    bool reads_;
};

} // namespace

QByteArray pack(const std::vector<Detection>& detections) {
    QByteArray bytes;
    Archive archive(&bytes);
    for (Detection detection : detections) {
        archive(detection);
    }
    return bytes;
}

std::vector<Detection> unpackDetections(const QByteArray& bytes) {
    Archive archive(bytes);
    std::vector<Detection> detections(bytes.size() / (6 * sizeof(double)));
    for (Detection& detection : detections) {
        archive(detection);
    }
    return detections;
}

QByteArray pack(Inspection inspection) {
    QByteArray bytes;
    Archive archive(&bytes);
    archive(inspection);
    return qCompress(bytes, 1);
}

std::optional<Inspection> unpackInspection(const QByteArray& bytes) {
    // The compressed form has a checksum, so what unpacks is what was packed.
    Archive archive(qUncompress(bytes));
    Inspection inspection;
    archive(inspection);
    return archive.isSound() ? std::optional(std::move(inspection)) : std::nullopt;
}

} // namespace boxwright
