#include "core/inference/output_layout.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace boxwright {
namespace {

constexpr std::int64_t anchorsPerCell = 3;

/// Whether a YOLO with its usual strides, or one level more or fewer, has so many cells.
bool isCellCount(std::int64_t count, Size input) {
    constexpr auto strideRanges = std::to_array<std::pair<int, int>>({{8, 32}, {8, 64}, {4, 32}, {16, 32}});
    return std::ranges::any_of(strideRanges, [&](const auto& strides) {
        std::int64_t cells = 0;
        for (int stride = strides.first; stride <= strides.second; stride *= 2) {
            cells += std::int64_t{input.width / stride} * (input.height / stride);
        }
        return cells == count;
    });
}

bool isAnchorCount(std::int64_t count, Size input) {
    return count % anchorsPerCell == 0 && isCellCount(count / anchorsPerCell, input);
}

/// Half precision and 8 bits may round a score a little past its range.
bool isScore(float score) {
    return score >= -0.01F && score <= 1.01F;
}

std::optional<std::vector<Detection>> decodeChosen(std::span<const float> output, int classCount,
                                                   double confidence) {
    std::vector<Detection> found;
    for (; !output.empty(); output = output.subspan(6)) {
        const float classIndex = output[5];
        if (!isScore(output[4]) || classIndex != std::floor(classIndex) ||
            classIndex >= static_cast<float>(classCount)) {
            return std::nullopt;
        }
        // Some exporters pad with a class of −1.
        if (output[4] > confidence && classIndex >= 0) {
            found.push_back({{output[0], output[1], output[2], output[3]},
                             static_cast<int>(classIndex),
                             std::min(output[4], 1.0F)});
        }
    }
    return found;
}

} // namespace

std::optional<OutputLayout> layoutOf(OutputShape shape, Size input, int classCount, bool saysEndToEnd) {
    if (saysEndToEnd) {
        return shape.columns == 6 ? std::optional(OutputLayout::EndToEnd) : std::nullopt;
    }
    // YOLOX has these columns too, but one box a cell, which it leaves undecoded.
    if (shape.columns == 5 + classCount && isAnchorCount(shape.rows, input)) {
        return OutputLayout::ObjectnessRows;
    }
    if (shape.columns == 6 && !isCellCount(shape.rows, input)) {
        return OutputLayout::EndToEnd;
    }
    return shape.rows == 4 + classCount ? std::optional(OutputLayout::BoxColumns) : std::nullopt;
}

std::optional<int> classCountOf(OutputShape shape, Size input) {
    if (shape.rows > 4 && isCellCount(shape.columns, input)) {
        return static_cast<int>(shape.rows - 4);
    }
    if (shape.columns > 5 && isAnchorCount(shape.rows, input)) {
        return static_cast<int>(shape.columns - 5);
    }
    return std::nullopt;
}

std::optional<std::vector<Detection>> decodeOutput(std::span<const float> output, OutputShape shape,
                                                   const Decoding& decoding, double confidence) {
    if (decoding.layout == OutputLayout::EndToEnd) {
        return shape.columns == 6 ? decodeChosen(output, decoding.classCount, confidence) : std::nullopt;
    }
    const bool inRows = decoding.layout == OutputLayout::ObjectnessRows;
    if (inRows ? shape.columns != 5 + decoding.classCount : shape.rows != 4 + decoding.classCount) {
        return std::nullopt;
    }
    std::vector<Detection> found;
    for (std::int64_t box = 0; box < (inRows ? shape.rows : shape.columns); ++box) {
        const auto number = [&](int index) {
            return output[inRows ? box * shape.columns + index : index * shape.columns + box];
        };
        const std::size_t first = found.size();
        for (int classIndex = 0; classIndex < decoding.classCount; ++classIndex) {
            const float score = inRows ? number(4) * number(5 + classIndex) : number(4 + classIndex);
            if (!isScore(score)) {
                return std::nullopt;
            }
            if (score <= confidence) {
                continue;
            }
            const float x = number(0);
            const float y = number(1);
            const Detection detection{
                {x - number(2) / 2, y - number(3) / 2, x + number(2) / 2, y + number(3) / 2},
                classIndex,
                std::min(score, 1.0F)};
            if (decoding.multiLabel || found.size() == first) {
                found.push_back(detection);
            } else if (detection.score > found.back().score) {
                found.back() = detection;
            }
        }
    }
    std::erase_if(found, [](const Detection& detection) { return !std::isfinite(detection.box.area()); });
    return found;
}

} // namespace boxwright
