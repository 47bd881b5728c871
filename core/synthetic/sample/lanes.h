#pragma once

#include "core/synthetic/sample/packet.h"

#include <type_traits>

// Loops that the compiler turns into SIMD. A body must be inline all the way down, choose between values
// rather than between branches, and not depend on another lane.

namespace boxwright::scenes {

/// Calls `body` with each index below `count`, in no particular order.
template <class Body>
void forEachLane(int count, const Body& body) {
    const auto loop = [count, body] {
#pragma omp simd
        for (int lane = 0; lane < count; ++lane) {
            body(lane);
        }
    };
#ifdef __x86_64__
    // Without FMA, so that both widths round alike.
    if (__builtin_cpu_supports("avx2")) {
        [&] __attribute__((target("avx2"), flatten)) { loop(); }();
        return;
    }
#endif
    [&] __attribute__((flatten)) { loop(); }();
}

/// The packet of what `valueOf` gives for each lane, which is a float or a vector.
auto packetOf(const auto& valueOf) {
    if constexpr (std::is_same_v<decltype(valueOf(0)), float>) {
        Floats packet;
        forEachLane(packetSize, [&packet, valueOf](int lane) { packet[lane] = valueOf(lane); });
        return packet;
    } else {
        Vectors packet;
        forEachLane(packetSize, [&packet, valueOf](int lane) { packet.set(lane, valueOf(lane)); });
        return packet;
    }
}

} // namespace boxwright::scenes
