#pragma once

#include <algorithm>
#include <cmath>

// The headers of this folder are compiled for the CPU and, by nvcc as C++17, for the GPU.
#ifdef __CUDACC__
#define BOXWRIGHT_SHADER __host__ __device__ inline
#else
#define BOXWRIGHT_SHADER inline
#endif

namespace boxwright::synthetic {

inline constexpr float fullTurn = 6.2831853F;

struct Vec2 {
    float x = 0;
    float y = 0;
};

/// A point or direction in space (y points down, z at the camera), or a colour from 0 to 1.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
};
using Rgb = Vec3;

BOXWRIGHT_SHADER Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
BOXWRIGHT_SHADER Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
BOXWRIGHT_SHADER Vec2 operator*(Vec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}
BOXWRIGHT_SHADER float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
BOXWRIGHT_SHADER Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}
/// Rotates by the angle of `turn`, and scales by its length.
BOXWRIGHT_SHADER Vec2 rotated(Vec2 a, Vec2 turn) {
    return a * turn.x + perpendicular(a) * turn.y;
}
BOXWRIGHT_SHADER Vec2 direction(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

BOXWRIGHT_SHADER Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
BOXWRIGHT_SHADER Vec3 operator-(Vec3 a, Vec3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
BOXWRIGHT_SHADER Vec3 operator*(Vec3 a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
BOXWRIGHT_SHADER float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
BOXWRIGHT_SHADER Rgb grey(float level) {
    return {level, level, level};
}

/// Never 0, so that it is safe to divide by.
template <class Vector>
BOXWRIGHT_SHADER float length(Vector a) {
    return std::sqrt(dot(a, a) + 1e-12F);
}
template <class Vector>
BOXWRIGHT_SHADER Vector normalized(Vector a) {
    return a * (1 / length(a));
}
template <class Value>
BOXWRIGHT_SHADER Value mix(Value from, Value to, float share) {
    return from + (to - from) * share;
}
BOXWRIGHT_SHADER float saturate(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}
BOXWRIGHT_SHADER float smoothstep(float value) {
    const float share = saturate(value);
    return share * share * (3 - 2 * share);
}

} // namespace boxwright::synthetic
