#include "core/onnx/deployment.h"

#include <algorithm>
#include <utility>

namespace boxwright {
namespace {

using Integers = Graph::Integers;

Integers& listNamed(Graph& graph, const std::string& name) {
    return std::get<Integers>(std::ranges::find(graph.constants, name, &Graph::Constant::name)->values);
}

Graph::Attributes integer(const char* name, std::int64_t value) {
    return {{name, value}};
}

} // namespace

void allowAnyBatch(Graph& graph) {
    for (Graph::Node& node : std::exchange(graph.nodes, {})) {
        if (node.operation == "Reshape") {
            listNamed(graph, node.inputs[1]).front() = -1;
        } else if (node.operation == "Resize") {
            Integers& sizes = listNamed(graph, node.inputs[3]);
            const Integers afterBatch(sizes.begin() + 1, sizes.end());
            // The list is reused for the end of the slice, since an unused constant draws a warning.
            *std::ranges::find(graph.constants, node.inputs[3],
                               &Graph::Constant::name) = {node.inputs[3], {1}, Integers{1}};
            const std::string shape = graph.addNode("Shape", {node.inputs[0]});
            const std::string batch = graph.addNode("Slice", {shape, graph.addList({0}), node.inputs[3]});
            node.inputs[3] = graph.addNode("Concat", {batch, graph.addList(afterBatch)}, integer("axis", 0));
        }
        graph.nodes.push_back(std::move(node));
    }
    graph.input.shape.front() = graph.output.shape.front() = Graph::anyBatch;
}

void appendNms(Graph& graph, const NmsOptions& nms) {
    const std::int64_t classes = graph.output.shape[1] - 4;
    const std::int64_t count = graph.output.shape[2];
    const std::int64_t rows = std::min<std::int64_t>(nms.limit, classes * count);
    const std::string raw = graph.nodes.back().output = "before_nms";
    const auto slice = [&](std::int64_t first, std::int64_t end) {
        return graph.addNode("Slice",
                             {raw, graph.addList({first}), graph.addList({end}), graph.addList({1})});
    };
    const auto transposed = [&](const std::string& tensor) {
        return graph.addNode("Transpose", {tensor}, {{"perm", Integers{0, 2, 1}}});
    };
    const std::string zero = graph.addNumber(0);

    std::vector<float> confidences(classes);
    for (int index = 0; index < classes; ++index) {
        confidences[index] = static_cast<float>(nms.confidence.of(index));
    }
    const std::string allScores = slice(4, 4 + classes);
    const std::string isSure =
        graph.addNode("Greater", {allScores, graph.addConstant({{}, {1, classes, 1}, confidences})});
    const std::string scores = graph.addNode("Where", {isSure, allScores, zero});
    const std::string rivals =
        nms.classBlind ? graph.addNode("ReduceMax", {scores}, {{"axes", Integers{1}}}) : scores;
    const std::string chosen = graph.addNode("NonMaxSuppression",
                                             {transposed(slice(0, 4)), rivals, graph.addList({rows}),
                                              graph.addNumber(static_cast<float>(nms.iou)), zero},
                                             integer("center_point_box", 1));

    // The operator lists what it chose for the whole batch. Putting those scores back in their places gives
    // each image an output of the same length.
    std::string kept = graph.addNode("ScatterND", {graph.addNode("Mul", {rivals, zero}), chosen,
                                                   graph.addNode("GatherND", {rivals, chosen})});
    if (nms.classBlind) {
        kept = graph.addNode("Where", {graph.addNode("Equal", {scores, kept}), scores, zero});
    }
    const std::string best = graph.addNode(
        "TopK", {graph.addNode("Reshape", {kept, graph.addList({0, 1, -1})}), graph.addList({rows})});
    const std::string places = graph.nodes.back().secondOutput = "nms_places";

    const std::string boxIndices = graph.addNode(
        "Expand", {graph.addNode("Mod", {places, graph.addList({count})}), graph.addList({1, 2, 1})});
    const auto ofChosen = [&](const std::string& pairs) {
        return graph.addNode("GatherElements", {pairs, boxIndices}, integer("axis", 2));
    };
    const std::string centres = ofChosen(slice(0, 2));
    const std::string halves = graph.addNode("Mul", {ofChosen(slice(2, 4)), graph.addNumber(0.5F)});
    constexpr std::int64_t floatType = 1;
    const std::string classIndices = graph.addNode(
        "Cast", {graph.addNode("Div", {places, graph.addList({count})})}, integer("to", floatType));
    transposed(graph.addNode("Concat",
                             {graph.addNode("Sub", {centres, halves}),
                              graph.addNode("Add", {centres, halves}), best, classIndices},
                             integer("axis", 1)));
    graph.nodes.back().output = graph.output.name;
    graph.output.shape = {graph.output.shape.front(), rows, 6};
}

} // namespace boxwright
