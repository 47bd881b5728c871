#include "core/onnx/quantization.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

namespace boxwright {
namespace {

using Names = std::set<std::string>;

/// The activations that lead to a convolution, in order of name. One that only feeds a ReLU is left out,
/// because a runtime fuses the two.
Names activationsToQuantize(const Graph& graph) {
    Names found;
    for (const Graph::Node& node : graph.nodes | std::views::reverse) {
        if (node.operation == "Conv" || found.contains(node.output)) {
            found.insert(node.inputs.begin(), node.inputs.end());
        }
    }
    found.erase("");
    for (const Graph::Constant& constant : graph.constants) {
        found.erase(constant.name);
    }
    for (const Graph::Node& node : graph.nodes) {
        if (node.operation == "Relu" && found.contains(node.output)) {
            found.erase(node.inputs.front());
        }
    }
    return found;
}

class Quantizer {
public:
    Quantizer(Graph& graph, std::span<const float> ranges) : graph_(graph) {
        for (const std::string& name : activationsToQuantize(graph)) {
            // The range must hold zero, which padding uses.
            const float low = std::min(ranges[2 * grids_.size()], 0.0F);
            const float high = std::max(ranges[2 * grids_.size() + 1], 1e-6F);
            const float scale = (high - low) / 255;
            grids_[name] = {scale, static_cast<std::uint8_t>(std::lround(-low / scale))};
        }
    }

    void run() {
        Names feedRelu;
        for (const Graph::Node& node : graph_.nodes) {
            if (node.operation == "Relu" && grids_.contains(node.output)) {
                feedRelu.insert(node.inputs.front());
            }
        }
        std::vector<Graph::Node> nodes = std::exchange(graph_.nodes, {});
        roundTrip(graph_.input.name);
        for (Graph::Node& node : nodes) {
            if (node.operation == "Conv" &&
                (grids_.contains(node.output) || feedRelu.contains(node.output))) {
                quantizeWeights(node);
            }
            for (std::string& input : node.inputs) {
                input = rounded_.contains(input) ? rounded_.at(input) : input;
            }
            graph_.nodes.push_back(node);
            roundTrip(node.output);
        }
    }

private:
    struct Grid {
        float scale = 1;
        std::uint8_t zeroPoint = 0;
    };

    void roundTrip(const std::string& name) {
        if (const auto grid = grids_.find(name); grid != grids_.end()) {
            const std::string scale = graph_.addNumber(grid->second.scale);
            const std::string zero = graph_.addConstant({{}, {}, std::vector{grid->second.zeroPoint}});
            rounded_[name] = graph_.addNode(
                "DequantizeLinear", {graph_.addNode("QuantizeLinear", {name, scale, zero}), scale, zero});
        }
    }

    [[nodiscard]] Graph::Constant& constantNamed(const std::string& name) const {
        return *std::ranges::find(graph_.constants, name, &Graph::Constant::name);
    }

    /// Replaces a constant's floats by integers, with a scale for each output channel.
    template <class Integer>
    std::string store(const std::string& name, const std::vector<float>& scales) {
        Graph::Constant& constant = constantNamed(name);
        const auto& values = std::get<std::vector<float>>(constant.values);
        std::vector<Integer> integers(values.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double exact = values[index] / scales[index / (values.size() / scales.size())];
            integers[index] = static_cast<Integer>(std::lround(std::clamp(exact, -1e9, 1e9)));
        }
        constant.values = std::move(integers);
        const Graph::Integers shape{std::ssize(scales)};
        return graph_.addNode("DequantizeLinear",
                              {name, graph_.addConstant({{}, shape, scales}),
                               graph_.addConstant({{}, shape, std::vector<Integer>(scales.size())})},
                              {{"axis", std::int64_t{0}}});
    }

    void quantizeWeights(Graph::Node& convolution) {
        // Processors without VNNI add two products in 16 bits, which weights past this would overflow.
        constexpr float maxWeight = 63;
        const Graph::Constant& weights = constantNamed(convolution.inputs[1]);
        const auto& values = std::get<std::vector<float>>(weights.values);
        std::vector<float> scales(weights.shape.front(), 1e-8F);
        for (std::size_t index = 0; index < values.size(); ++index) {
            float& scale = scales[index / (values.size() / scales.size())];
            scale = std::max(scale, std::abs(values[index]) / maxWeight);
        }
        convolution.inputs[1] = store<std::int8_t>(convolution.inputs[1], scales);
        // A bias is added to the integer products, so it has their scale.
        for (float& scale : scales) {
            scale *= grids_.at(convolution.inputs[0]).scale;
        }
        convolution.inputs[2] = store<std::int32_t>(convolution.inputs[2], scales);
    }

    Graph& graph_;
    std::map<std::string, Grid> grids_;
    /// For each activation, the name of its value after rounding.
    std::map<std::string, std::string> rounded_;
};

} // namespace

Graph calibrationGraph(Graph graph) {
    std::vector<std::string> ends;
    for (const std::string& name : activationsToQuantize(graph)) {
        const std::string flat = graph.addNode("Reshape", {name, graph.addList({-1})});
        ends.push_back(graph.addNode("ReduceMin", {flat}));
        ends.push_back(graph.addNode("ReduceMax", {flat}));
    }
    graph.output = {graph.addNode("Concat", ends, {{"axis", std::int64_t{0}}}), {std::ssize(ends)}};
    return graph;
}

void quantize(Graph& graph, std::span<const float> ranges) {
    Quantizer(graph, ranges).run();
}

} // namespace boxwright
