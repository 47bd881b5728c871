#include "tests/support/fake_model.h"

#include "core/onnx/writer.h"

#include <QFile>

#include <cmath>
#include <stdexcept>

namespace boxwright::test {

Graph FakeModel::graph() const {
    const std::int64_t cells = input.width * input.height * 21 / 1024;
    const Graph::Integers shape =
        layout == OutputLayout::BoxColumns       ? Graph::Integers{1, 4 + classCount, cells}
        : layout == OutputLayout::ObjectnessRows ? Graph::Integers{1, 3 * cells, 5 + classCount}
                                                 : Graph::Integers{1, 30, 6};
    std::vector<float> values(shape[1] * shape[2]);
    for (std::int64_t place = 0; const auto& [box, classIndex, score] : boxes) {
        std::vector<double> numbers{box.centreX(), box.centreY(), box.width(), box.height()};
        if (layout == OutputLayout::EndToEnd) {
            numbers = {box.left, box.top, box.right, box.bottom, score, 1.0 * classIndex};
        } else {
            const double objectness =
                layout == OutputLayout::ObjectnessRows ? numbers.emplace_back(std::sqrt(score)) : 1;
            numbers.resize(numbers.size() + classCount);
            numbers[numbers.size() - classCount + classIndex] = score / objectness;
        }
        for (std::int64_t index = 0; index < std::ssize(numbers); ++index) {
            values[layout == OutputLayout::BoxColumns ? index * cells + place : place * shape[2] + index] =
                static_cast<float>(numbers[index]);
        }
        ++place;
    }
    Graph made{.input = {"images", {1, 3, input.height, input.width}}};
    const std::string mean = made.addNode("ReduceMean", {"images"}, {{"keepdims", std::int64_t{0}}});
    const std::string zero = made.addNode("Mul", {mean, made.addNumber(0)});
    made.output = {made.addNode("Add", {zero, made.addConstant({{}, shape, values})}), shape};
    return made;
}

QString FakeModel::write(const QString& path) const {
    writeOnnx(path, graph(), metadata);
    return path;
}

void writeOnnx(const QString& path, const Graph& graph, const std::map<std::string, std::string>& metadata) {
    QByteArray bytes = QByteArray::fromStdString(encodeOnnx(graph, {.metadata = metadata}).value());
    bytes.replace(onnxProducer, "elsewhere");
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

} // namespace boxwright::test
