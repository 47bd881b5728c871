#include "core/jobs/segment/segmenting.h"

#include "core/engine/sam/sam.h"
#include "core/imaging/crop.h"
#include "core/imaging/fingerprinting.h"
#include "core/jobs/files.h"
#include "core/jobs/job.h"
#include "core/project/blobs.h"

#include <QDataStream>

#include <cstring>

namespace boxwright {

namespace {

/// Part of every key. Raise it when an embedding or a probe would come out otherwise.
constexpr int cacheVersion = 1;

template <class Value>
void write(QDataStream& stream, std::span<const Value> values) {
    static_assert(std::is_trivially_copyable_v<Value>);
    stream.writeBytes(reinterpret_cast<const char*>(values.data()), static_cast<qint64>(values.size_bytes()));
}

template <class Value>
std::vector<Value> read(QDataStream& stream) {
    QByteArray bytes;
    stream >> bytes;
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::copy_n(bytes.constData(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

QString textOf(const Box& box) {
    return QString("%1 %2 %3 %4").arg(box.left).arg(box.top).arg(box.right).arg(box.bottom);
}

} // namespace

Segmenting::Loader& Segmenting::loader() {
    static Loader current = loadSam;
    return current;
}

Segmenting::Segmenting(const QString& file, const QString& device)
    : segmenter_(loader()(toPath(file), selectDevice(device.toStdString()))),
      weightsStamp_(fileStampOf(file).value_or(0)) {}

QString Segmenting::keyOf(const SourceImage& image, const Box& part) const {
    const QString stamped =
        QString("%1 %2").arg(QString::number(fileStampOf(image.path).value_or(0)), image.path);
    std::unique_lock lock(mutex_);
    QByteArray hash = contentHashes_.contains(stamped) ? *contentHashes_[stamped] : QByteArray();
    if (hash.isEmpty()) {
        lock.unlock();
        hash = toBlob(hashOf(toPath(image.path))).toHex();
        lock.lock();
        contentHashes_.insert(stamped, new QByteArray(hash));
    }
    const Levels* levels = std::get_if<Levels>(&image.levels);
    return QString("%1 %2 %3 %4x%5 %6 %7")
        .arg(cacheVersion)
        .arg(weightsStamp_)
        .arg(hash)
        .arg(image.size.width)
        .arg(image.size.height)
        .arg(levels ? QString("%1 %2").arg(levels->black, 0, 'g', 17).arg(levels->white, 0, 'g', 17)
                    : QString::number(image.levels.index()),
             textOf(part));
}

void Segmenting::remember(const QString& key, const Shared& embedding) const {
    const std::scoped_lock lock(mutex_);
    recent_.insert(key, new Shared(embedding));
}

Segmenting::Shared Segmenting::find(const QString& key) const {
    if (const std::scoped_lock lock(mutex_); const Shared* known = recent_[key]) {
        return *known;
    }
    QDataStream stream(embeddings_.find(key).value_or(QByteArray()));
    Shared stored = std::make_shared<Embedding>(segmenterInput, read<std::uint16_t>(stream));
    if (stream.status() != QDataStream::Ok) {
        return nullptr;
    }
    remember(key, stored);
    return stored;
}

Segmenting::Shared Segmenting::encode(const SourceImage& image, const Box& region,
                                      const std::stop_token& stop) const {
    const QString key = keyOf(image, region);
    const std::scoped_lock lock(encoding_[qHash(key) % encoding_.size()]);
    if (Shared known = find(key)) {
        return known;
    }
    // Twice the input's side, so that the shorter side keeps its detail too.
    const Image crop =
        decodeCrop(toPath(image.path), image.size, region, 2 * segmenterInput.width, image.levels);
    Shared made =
        std::make_shared<Embedding>(segmenter_->encode(inputOf(crop, Box::covering(crop.size)), stop));
    remember(key, made);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    write<std::uint16_t>(stream, made->values);
    embeddings_.add(key, bytes);
    return made;
}

Outliner Segmenting::outlinerOf(const SourceImage& image, const std::stop_token& stop) const {
    return {*segmenter_, image.size, [=, this](const Box& region) { return encode(image, region, stop); }};
}

Outliner Segmenting::quickOutlinerOf(const SourceImage& image) const {
    return {*segmenter_, image.size, [=, this](const Box& region) {
                Shared known = find(keyOf(image, region));
                if (!known) {
                    throw NotEncoded(region);
                }
                return known;
            }};
}

Probe Segmenting::probeOf(const SourceImage& image, const Box& label, const UsualSizes& sizes,
                          const std::stop_token& stop) const {
    const QString key = keyOf(image, label) + ' ' + textOf(sizes.around({}, image.size).value_or(Box()));
    Probe known;
    QDataStream in(probes_.find(key).value_or(QByteArray()));
    const std::array numbers{&known.click.x,   &known.click.y,     &known.byBox.left,
                             &known.byBox.top, &known.byBox.right, &known.byBox.bottom};
    for (double* number : numbers) {
        in >> *number;
    }
    known.byClick = read<Outline>(in);
    known.appearance = read<float>(in);
    if (in.status() == QDataStream::Ok) {
        return known;
    }

    known = probe(outlinerOf(image, stop), label, sizes);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const double* number : numbers) {
        out << *number;
    }
    write<Outline>(out, known.byClick);
    write<float>(out, known.appearance);
    probes_.add(key, bytes);
    return known;
}

} // namespace boxwright
