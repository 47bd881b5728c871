#include "core/onnx/writer.h"

#include <onnx.pb.h>

#include <array>
#include <bit>
#include <limits>
#include <utility>

namespace boxwright {
namespace {

/// The oldest that has the operator set, so that the most runtimes take the file.
constexpr int irVersion = 7;

void fill(onnx::ValueInfoProto& message, const Graph::Port& port) {
    message.set_name(port.name);
    onnx::TypeProto::Tensor& type = *message.mutable_type()->mutable_tensor_type();
    type.set_elem_type(onnx::TensorProto::FLOAT);
    for (const std::int64_t length : port.shape) {
        onnx::TensorShapeProto::Dimension& dimension = *type.mutable_shape()->add_dim();
        length == Graph::anyBatch ? dimension.set_dim_param("batch") : dimension.set_dim_value(length);
    }
}

void fill(onnx::TensorProto& message, const Graph::Constant& constant) {
    static_assert(std::endian::native == std::endian::little);
    message.set_name(constant.name);
    message.mutable_dims()->Assign(constant.shape.begin(), constant.shape.end());
    // In the order of the variant.
    constexpr std::array types{onnx::TensorProto::FLOAT, onnx::TensorProto::INT64, onnx::TensorProto::INT32,
                               onnx::TensorProto::INT8, onnx::TensorProto::UINT8};
    message.set_data_type(types.at(constant.values.index()));
    std::visit(
        [&](const auto& values) { message.set_raw_data(values.data(), values.size() * sizeof(values[0])); },
        constant.values);
}

void setValue(onnx::AttributeProto& message, std::int64_t value) {
    message.set_type(onnx::AttributeProto::INT);
    message.set_i(value);
}

void setValue(onnx::AttributeProto& message, float value) {
    message.set_type(onnx::AttributeProto::FLOAT);
    message.set_f(value);
}

void setValue(onnx::AttributeProto& message, const std::string& value) {
    message.set_type(onnx::AttributeProto::STRING);
    message.set_s(value);
}

void setValue(onnx::AttributeProto& message, const Graph::Integers& values) {
    message.set_type(onnx::AttributeProto::INTS);
    message.mutable_ints()->Assign(values.begin(), values.end());
}

void fill(onnx::NodeProto& message, const Graph::Node& node) {
    message.set_name(node.output);
    message.set_op_type(node.operation);
    message.mutable_input()->Assign(node.inputs.begin(), node.inputs.end());
    message.add_output(node.output);
    if (!node.secondOutput.empty()) {
        message.add_output(node.secondOutput);
    }
    for (const auto& [name, value] : node.attributes) {
        onnx::AttributeProto& attribute = *message.add_attribute();
        attribute.set_name(name);
        std::visit([&](const auto& held) { setValue(attribute, held); }, value);
    }
}

} // namespace

std::optional<std::string> encodeOnnx(Graph graph, const OnnxDescription& description) {
    onnx::ModelProto model;
    model.set_ir_version(irVersion);
    model.add_opset_import()->set_version(Graph::operatorSet);
    model.set_producer_name(onnxProducer);
    model.set_producer_version(description.producerVersion);
    for (const auto& [key, value] : description.metadata) {
        onnx::StringStringEntryProto& entry = *model.add_metadata_props();
        entry.set_key(key);
        entry.set_value(value);
    }

    onnx::GraphProto& message = *model.mutable_graph();
    message.set_name("detector");
    fill(*message.add_input(), graph.input);
    fill(*message.add_output(), graph.output);
    for (Graph::Constant& constant : graph.constants) {
        // Freed one by one, since the weights may take a gigabyte.
        fill(*message.add_initializer(), std::exchange(constant, {}));
    }
    for (const Graph::Node& node : graph.nodes) {
        fill(*message.add_node(), node);
    }
    if (std::cmp_greater(model.ByteSizeLong(), std::numeric_limits<int>::max())) {
        return std::nullopt;
    }
    return model.SerializeAsString();
}

} // namespace boxwright
