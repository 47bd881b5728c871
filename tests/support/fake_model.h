#pragma once

#include "core/base/detection.h"
#include "core/base/graph.h"
#include "core/inference/output_layout.h"

#include <QString>

namespace boxwright::test {

/// An ONNX detector that finds the same boxes in every image, so that a test need not rely on a network's
/// luck.
struct FakeModel {
    /// The metadata, as Ultralytics writes it.
    std::map<std::string, std::string> metadata{{"names", "{0: 'cat', 1: 'dog'}"}, {"task", "detect"}};
    int classCount = 2;
    /// In the frame of the input.
    std::vector<Detection> boxes;
    OutputLayout layout = OutputLayout::BoxColumns;
    Size input{64, 64};

    [[nodiscard]] Graph graph() const;
    /// Returns the path.
    QString write(const QString& path) const;
};

/// As a file from another producer than Boxwright.
void writeOnnx(const QString& path, const Graph& graph, const std::map<std::string, std::string>& metadata);

} // namespace boxwright::test
