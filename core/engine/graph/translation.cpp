#include "core/engine/graph/translation.h"

#include <limits>
#include <set>

namespace boxwright {
namespace {

using Integers = Graph::Integers;

/// Adds the nodes for one call. Each method that adds something returns its name.
class Translator {
public:
    Translator(Graph& graph, const Call& call) : graph_(graph), call_(call), result_(call.result.shape) {}

    void translate() {
        addNodes();
        graph_.nodes.back().output = call_.result.name;
    }

private:
    std::string addNodes() {
        static const std::map<std::string, std::string> unary{
            {"relu", "Relu"}, {"sigmoid", "Sigmoid"}, {"exp", "Exp"}};
        static const std::map<std::string, std::string> binary{
            {"add", "Add"}, {"sub", "Sub"}, {"mul", "Mul"}, {"div", "Div"}};
        static const std::set<std::string> reshaping{"view", "flatten", "unflatten", "unsqueeze"};
        using Rule = std::string (Translator::*)();
        static const std::map<std::string, Rule> rules{{"conv2d", &Translator::convolution},
                                                       {"linear", &Translator::linear},
                                                       {"leaky_relu", &Translator::leakyRelu},
                                                       {"softmax", &Translator::softmax},
                                                       {"square", &Translator::square},
                                                       {"addcmul", &Translator::multiplyAndAdd},
                                                       {"clamp", &Translator::clamp},
                                                       {"clamp_max", &Translator::clampAbove},
                                                       {"max_pool2d", &Translator::maxPool},
                                                       {"upsample_nearest2d", &Translator::resizeNearest},
                                                       {"upsample_bilinear2d", &Translator::resizeLinearly},
                                                       {"pixel_unshuffle", &Translator::restack},
                                                       {"permute", &Translator::permute},
                                                       {"cat", &Translator::concatenate},
                                                       {"narrow", &Translator::slice},
                                                       {"slice", &Translator::slice},
                                                       {"contiguous", &Translator::identity},
                                                       {"to", &Translator::identity}};

        const std::string& function = call_.function;
        if (unary.contains(function)) {
            return node(unary.at(function), {input(0)});
        }
        if (binary.contains(function)) {
            return node(binary.at(function),
                        {input(0), call_.tensors.size() > 1 ? input(1) : number(real(1))});
        }
        if (reshaping.contains(function)) {
            return reshape(input(0), result_);
        }
        if (!rules.contains(function)) {
            throw std::logic_error("no ONNX form of " + function);
        }
        return (this->*rules.at(function))();
    }

    std::string convolution() {
        const Tensor& weight = call_.tensors.at(1).constant;
        return node("Conv", {input(0), constant(weight), constant(call_.tensors.at(2).constant)},
                    {{"kernel_shape", weight.sizes().slice(2).vec()},
                     {"strides", repeated(3, 2)},
                     {"pads", repeated(4, 4)}});
    }
    std::string linear() {
        const std::string product = node("MatMul", {input(0), constant(call_.tensors.at(1).constant.t())});
        return node("Add", {product, input(2)});
    }
    std::string leakyRelu() { return node("LeakyRelu", {input(0)}, {{"alpha", real(1)}}); }
    std::string softmax() { return node("Softmax", {input(0)}, {{"axis", axis(1)}}); }
    std::string square() { return node("Mul", {input(0), input(0)}); }
    std::string multiplyAndAdd() {
        const std::string product = node("Mul", {input(1), input(2)});
        return node("Add", {product, input(0)});
    }
    std::string clamp() { return node("Clip", {input(0), number(real(1)), number(real(2))}); }
    std::string clampAbove() {
        return node("Clip", {input(0), number(std::numeric_limits<float>::lowest()), number(real(1))});
    }
    std::string maxPool() {
        const bool hasStride = !call_.arguments.at(2).toIntVector().empty();
        return node("MaxPool", {input(0)},
                    {{"kernel_shape", repeated(1, 2)},
                     {"strides", repeated(hasStride ? 2 : 1, 2)},
                     {"pads", repeated(3, 4)}});
    }
    std::string resizeNearest() {
        return resize({{"mode", "nearest"},
                       {"coordinate_transformation_mode", "asymmetric"},
                       {"nearest_mode", "floor"}});
    }
    std::string resizeLinearly() {
        return resize({{"mode", "linear"}, {"coordinate_transformation_mode", "half_pixel"}});
    }
    /// ONNX's own SpaceToDepth orders the channels differently.
    std::string restack() {
        const std::int64_t side = call_.arguments.at(1).toInt();
        const std::string blocks = reshape(input(0), {-1, result_[2], side, result_[3], side});
        return reshape(node("Transpose", {blocks}, {{"perm", Integers{0, 2, 4, 1, 3}}}), result_);
    }
    std::string permute() {
        return node("Transpose", {input(0)}, {{"perm", call_.arguments.at(1).toIntVector()}});
    }
    std::string concatenate() {
        std::vector<std::string> parts(call_.tensors.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            parts[index] = input(index);
        }
        return node("Concat", parts, {{"axis", axis(1)}});
    }
    std::string slice() {
        const std::int64_t start = call_.arguments.at(2).toInt();
        return node("Slice", {input(0), list({start}), list({start + result_[axis(1)]}), list({axis(1)})});
    }
    std::string identity() { return node("Identity", {input(0)}); }

    std::string resize(const Graph::Attributes& how) {
        return node("Resize", {input(0), "", "", list(result_)}, how);
    }
    std::string reshape(const std::string& tensor, const Integers& shape) {
        return node("Reshape", {tensor, list(shape)});
    }

    [[nodiscard]] float real(int position) const { return call_.arguments.at(position).toScalar().toFloat(); }
    [[nodiscard]] std::int64_t axis(int position) const {
        return at::maybe_wrap_dim(call_.arguments.at(position).toInt(), std::ssize(result_));
    }
    /// Kernels, strides and paddings are the same in both directions.
    [[nodiscard]] Integers repeated(int position, std::size_t count) const {
        return Integers(count, call_.arguments.at(position).toIntVector().at(0));
    }

    /// A constant gets the result's number of dimensions, since runtimes differ in how they broadcast.
    std::string input(std::size_t index) {
        const Operand& operand = call_.tensors.at(index);
        if (!operand.name.empty()) {
            return operand.name;
        }
        Integers shape = operand.shape;
        shape.insert(shape.begin(), result_.size() - shape.size(), 1);
        return constant(operand.constant.reshape(shape));
    }
    std::string constant(const Tensor& tensor) {
        return graph_.addConstant({{}, tensor.sizes().vec(), numbersOf<float>(tensor)});
    }
    std::string number(float value) { return graph_.addNumber(value); }
    std::string list(const Integers& values) { return graph_.addList(values); }
    std::string node(const std::string& operation, const std::vector<std::string>& inputs,
                     const Graph::Attributes& attributes = {}) {
        return graph_.addNode(operation, inputs, attributes);
    }

    Graph& graph_;
    const Call& call_;
    const Integers& result_;
};

/// Changes of memory layout mean nothing to a graph.
void bypassIdentities(Graph& graph) {
    std::map<std::string, std::string> sources;
    for (Graph::Node& node : graph.nodes) {
        for (std::string& input : node.inputs) {
            input = sources.contains(input) ? sources.at(input) : input;
        }
        if (node.operation == "Identity") {
            sources[node.output] = node.inputs.front();
        }
    }
    std::erase_if(graph.nodes, [&](const Graph::Node& node) { return sources.contains(node.output); });
}

} // namespace

Graph graphOf(const std::vector<Call>& calls, const Graph::Port& input, const std::string& outputName) {
    Graph graph{.input = input, .output = {outputName, calls.back().result.shape}};
    for (const Call& call : calls) {
        Translator(graph, call).translate();
    }
    bypassIdentities(graph);
    graph.nodes.back().output = outputName;
    return graph;
}

} // namespace boxwright
