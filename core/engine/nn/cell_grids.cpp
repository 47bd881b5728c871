#include "core/engine/nn/cell_grids.h"

#include <limits>

namespace boxwright {

void addChannels(std::vector<Channel>& channels, int box, std::initializer_list<Quantity> quantities) {
    for (const Quantity quantity : quantities) {
        channels.push_back({quantity, box});
    }
}

void addClassChannels(std::vector<Channel>& channels, int box, int classCount) {
    for (int classIndex = 0; classIndex < classCount; ++classIndex) {
        channels.push_back({Quantity::Class, box, classIndex});
    }
}

CellGrid cellGridOf(std::vector<Channel> channels, const Tensor& predicted, const Tensor& targets) {
    const int boxes = std::ranges::max(channels, {}, &Channel::box).box + 1;
    return {.rows = static_cast<int>(predicted.size(0)),
            .columns = static_cast<int>(predicted.size(1)),
            .boxesPerCell = std::max(1, boxes),
            .channels = std::move(channels),
            .predicted = numbersOf<float>(predicted),
            .targets = numbersOf<float>(targets)};
}

Tensor noTargets(const Tensor& like) {
    return at::full(like.sizes(), std::numeric_limits<float>::quiet_NaN(), like.options());
}

Tensor zeroTargetsWhere(const Tensor& weights) {
    return noTargets(weights).masked_fill_(weights > 0, 0);
}

} // namespace boxwright
