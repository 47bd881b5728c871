#pragma once

#include "core/synthetic/sample/maths.h"

#include <array>
#include <span>

namespace boxwright::scenes {

/// How many points are traced or shaded together.
inline constexpr int packetSize = 32;

using Floats = std::array<float, packetSize>;

/// A packet of vectors or colours, stored by component.
struct Vectors {
    Floats x;
    Floats y;
    Floats z;

    Vector operator[](int lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(int lane, const Vector& vector) {
        x[lane] = vector.x;
        y[lane] = vector.y;
        z[lane] = vector.z;
    }
};

/// Calls `use` with each packet of the points, the index of its first, and how many it holds. The last packet
/// is filled up with its last point.
void forEachPacket(std::span<const Vector> points, const auto& use) {
    const int total = static_cast<int>(points.size());
    for (int first = 0; first < total; first += packetSize) {
        const int count = std::min(packetSize, total - first);
        Vectors packet;
        for (int lane = 0; lane < packetSize; ++lane) {
            packet.set(lane, points[first + std::min(lane, count - 1)]);
        }
        use(packet, first, count);
    }
}

} // namespace boxwright::scenes
