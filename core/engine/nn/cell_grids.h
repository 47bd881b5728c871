#pragma once

#include "core/base/inspection.h"
#include "core/engine/nn/tensors.h"

// What the families share in describing their output.

namespace boxwright {

/// `box` is as in Channel.
void addChannels(std::vector<Channel>& channels, int box, std::initializer_list<Quantity> quantities);
void addClassChannels(std::vector<Channel>& channels, int box, int classCount);

/// From two tensors of [rows, columns, ...] whose other dimensions hold the channels.
CellGrid cellGridOf(std::vector<Channel> channels, const Tensor& predicted, const Tensor& targets);

/// Targets of the shape of `like` that pull on nothing.
Tensor noTargets(const Tensor& like);
/// 0 where `weights` is positive, and no target elsewhere.
Tensor zeroTargetsWhere(const Tensor& weights);

} // namespace boxwright
