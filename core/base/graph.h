#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace boxwright {

/// A network as plain data, with a fixed image size. Operators and their attributes are those of ONNX.
struct Graph {
    static constexpr int operatorSet = 13;

    using Integers = std::vector<std::int64_t>;
    using Attributes = std::map<std::string, std::variant<std::int64_t, float, std::string, Integers>>;

    /// In a port's shape, stands for a batch of any size.
    static constexpr std::int64_t anyBatch = -1;

    /// A tensor of floats that comes in or goes out.
    struct Port {
        std::string name;
        Integers shape;
    };
    struct Constant {
        std::string name;
        Integers shape;
        /// Row by row.
        std::variant<std::vector<float>, Integers, std::vector<std::int32_t>, std::vector<std::int8_t>,
                     std::vector<std::uint8_t>>
            values;
    };
    struct Node {
        std::string operation;
        /// An empty name leaves out an optional input.
        std::vector<std::string> inputs;
        std::string output;
        Attributes attributes;
        /// For the few operators that have two outputs.
        std::string secondOutput;
    };

    Port input;
    Port output;
    std::vector<Constant> constants;
    /// Each comes after those that it takes from.
    std::vector<Node> nodes;

    /// These give what they add a new name, and return it.
    std::string addConstant(Constant constant) {
        constant.name = "constant_" + std::to_string(constants.size());
        return constants.emplace_back(std::move(constant)).name;
    }
    std::string addNumber(float value) { return addConstant({{}, {}, std::vector{value}}); }
    std::string addList(const Integers& values) { return addConstant({{}, {std::ssize(values)}, values}); }
    std::string addNode(const std::string& operation, const std::vector<std::string>& inputs,
                        const Attributes& attributes = {}) {
        nodes.push_back({operation, inputs, "step_" + std::to_string(nodesMade++), attributes});
        return nodes.back().output;
    }

    /// Keeps names unique when nodes are removed.
    int nodesMade = 0;
};

} // namespace boxwright
