#include "core/base/inspection.h"

#include <cmath>

namespace boxwright {
namespace {

/// The channel with the greatest value among those that `accepts`, if there are any.
std::optional<std::size_t> maxOf(const CellGrid& grid, int cell, auto accepts) {
    const std::span<const float> values = grid.predictedAt(cell);
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (accepts(grid.channels[index]) && (!best || values[index] > values[*best])) {
            best = index;
        }
    }
    return best;
}

std::optional<std::size_t> surestBox(const CellGrid& grid, int cell) {
    return maxOf(grid, cell, [](const Channel& channel) { return channel.quantity == Quantity::Confidence; });
}

double asFraction(float value) {
    return value > 0 ? std::min<double>(value, 1) : 0;
}

} // namespace

std::span<const float> CellGrid::predictedAt(int cell) const {
    return std::span(predicted).subspan(cell * channels.size(), channels.size());
}

std::span<const float> CellGrid::targetsAt(int cell) const {
    return std::span(targets).subspan(cell * channels.size(), channels.size());
}

double CellGrid::confidenceAt(int cell) const {
    const std::optional<std::size_t> surest = surestBox(*this, cell);
    return surest ? asFraction(predictedAt(cell)[*surest]) : classAt(cell).second;
}

std::pair<int, double> CellGrid::classAt(int cell) const {
    const std::optional<std::size_t> surest = surestBox(*this, cell);
    const int box = surest ? channels[*surest].box : -1;
    const std::size_t best =
        maxOf(*this, cell, [box](const Channel& channel) {
            return channel.quantity == Quantity::Class && (channel.box < 0 || channel.box == box);
        }).value();
    return {channels[best].classIndex, asFraction(predictedAt(cell)[best])};
}

Box Inspection::boxOf(CellAddress address) const {
    const CellGrid& grid = grids.at(address.grid);
    const int row = address.cell / grid.columns;
    const int column = address.cell % grid.columns;
    const double width = input.width() / grid.columns;
    const double height = input.height() / grid.rows;
    return Box::fromCorner(input.left + column * width, input.top + row * height, width, height);
}

std::optional<CellAddress> Inspection::cellAt(int grid, double x, double y) const {
    const CellGrid& cells = grids.at(grid);
    const double column = std::floor((x - input.left) / input.width() * cells.columns);
    const double row = std::floor((y - input.top) / input.height() * cells.rows);
    if (column < 0 || column >= cells.columns || row < 0 || row >= cells.rows) {
        return std::nullopt;
    }
    return CellAddress{grid, static_cast<int>(row * cells.columns + column)};
}

std::vector<int> Inspection::lostObjects() const {
    std::vector<bool> learned(objects.size());
    for (const CellGrid& grid : grids) {
        for (const Responsibility& responsibility : grid.responsibilities) {
            learned.at(responsibility.object) = true;
        }
    }
    std::vector<int> lost;
    for (int index = 0; index < std::ssize(objects); ++index) {
        if (!learned[index] && !objects[index].isIgnoreRegion()) {
            lost.push_back(index);
        }
    }
    return lost;
}

} // namespace boxwright
