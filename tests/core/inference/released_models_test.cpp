#include "core/inference/open_model.h"
#include "core/inference/pipeline.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QtEndian>

using namespace boxwright;

namespace {

// Whole models are too large to keep. So each fixture is the header of a file that version 0.1.0 wrote, and
// the five best boxes that it found in a made-up picture, once the file had the made-up weights below.

/// From 0 to 1, and the same on every platform.
double shareAt(std::uint32_t index) {
    std::uint32_t bits = index * 2654435761U;
    bits = (bits ^ (bits >> 15)) * 2246822519U;
    return (bits ^ (bits >> 13)) / 4294967296.0;
}

QByteArray withMadeUpWeights(const QByteArray& header) {
    std::vector<float> values;
    const QJsonObject tensors = QJsonValue::fromJson(header).toObject();
    for (const QString& name : tensors.keys()) {
        const QJsonArray shape = tensors[name]["shape"].toArray();
        const auto first = static_cast<std::uint32_t>(tensors[name]["data_offsets"][0].toInteger() / 4);
        const auto end = static_cast<std::uint32_t>(tensors[name]["data_offsets"][1].toInteger() / 4);
        values.resize(std::max<std::size_t>(values.size(), end));
        // Sizes that keep the activations near 1.
        const double middle = name.endsWith("scale") || name.endsWith("variance") ? 1 : 0;
        const double spread = shape.size() > 1 ? std::sqrt(12.0 * shape[0].toInt() / (end - first)) : 0.2;
        for (std::uint32_t index = first; index < end; ++index) {
            values[index] = static_cast<float>(middle + spread * (shareAt(index) - 0.5));
        }
    }
    const quint64 length = qToLittleEndian<quint64>(header.size());
    return QByteArray(reinterpret_cast<const char*>(&length), 8) + header +
           QByteArray(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
}

} // namespace

class ReleasedModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothKindsOfNanoDetectAsTheyDid_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("its own backbone") << "nano";
        QTest::newRow("on ResNet-18") << "nano-resnet18";
    }

    void bothKindsOfNanoDetectAsTheyDid() {
        QFETCH(QString, name);
        const QString stem = BOXWRIGHT_FIXTURES "/0.1.0-models/" + name;
        test::Scratch scratch;
        const auto model = openModel(
            scratch.write("model.safetensors", withMadeUpWeights(test::readFile(stem + ".header.json")))
                .toStdString(),
            {});
        Image picture = Image::blank(model->spec().input);
        for (std::uint32_t index = 0; index < picture.pixels.size(); ++index) {
            picture.pixels[index] = static_cast<std::uint8_t>(255 * shareAt(index / 40));
        }
        const PreparedImage image = prepareImage(picture, picture.size, model->spec());
        const std::vector<Detection> found =
            findObjects(*model, std::array{&image}, {.confidence = 0}).front();

        const QJsonArray expected = QJsonValue::fromJson(test::readFile(stem + ".boxes.json")).toArray();
        QCOMPARE(expected.size(), 5);
        for (int index = 0; index < expected.size(); ++index) {
            const QJsonValue box = expected[index]["bbox"];
            QCOMPARE(QString::fromStdString(model->spec().classNames.at(found.at(index).classIndex)),
                     expected[index]["class"].toString());
            COMPARE_NEAR(found[index].score, expected[index]["score"].toDouble(), 1e-4);
            COMPARE_NEAR(iou(found[index].box, Box::fromCorner(box[0].toDouble(), box[1].toDouble(),
                                                               box[2].toDouble(), box[3].toDouble())),
                         1, 0.01);
        }
    }
};

BOXWRIGHT_TEST_SUITE(ReleasedModelsTest)
#include "released_models_test.moc"
