#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace boxwright {

/// Finds 64-bit hashes that differ from a given one in few bits, by multi-index hashing: each hash is filed
/// under its four parts of 16 bits, and a search reads only the buckets of its own parts.
class HammingIndex {
public:
    enum class Probe {
        /// Finds the hashes that share a part, as all within 3 bits do.
        Exact,
        /// Also those with a part that differs in one bit, as all within 7 bits have. It reads 17 times as
        /// much.
        Neighbours,
    };

    /// Values must not decrease from one call to the next.
    void add(std::uint64_t hash, int value) {
        for (int part = 0; part < parts; ++part) {
            buckets_[bucketOf(hash, part)].push_back({std::bit_cast<Halves>(hash), value});
        }
    }

    /// Calls `found(value, distance)`, perhaps more than once each, for hashes whose value is under `end`.
    template <class Found>
    void search(std::uint64_t hash, int maxDistance, Probe probe, int end, const Found& found) const {
        for (int part = 0; part < parts; ++part) {
            for (int bit = -1; bit < (probe == Probe::Exact ? 0 : partBits); ++bit) {
                const std::vector<Entry>& bucket = buckets_[bucketOf(hash, part) ^ (bit < 0 ? 0 : 1U << bit)];
                const std::span earlier(bucket.begin(),
                                        std::ranges::lower_bound(bucket, end, {}, &Entry::value));
                for (const Entry& entry : earlier.last(std::min(maxRead, earlier.size()))) {
                    if (const int distance = std::popcount(hash ^ std::bit_cast<std::uint64_t>(entry.hash));
                        distance <= maxDistance) {
                        found(entry.value, distance);
                    }
                }
            }
        }
    }

private:
    static constexpr int parts = 4;
    static constexpr int partBits = 16;
    /// A fixed camera puts all its pictures in one bucket, so only the latest so many are read.
    static constexpr std::size_t maxRead = 256;

    /// Unlike one 64-bit number, these leave an entry without padding.
    using Halves = std::array<std::uint32_t, 2>;
    struct Entry {
        Halves hash;
        int value;
    };

    static std::size_t bucketOf(std::uint64_t hash, int part) {
        return (part << partBits) + static_cast<std::uint16_t>(hash >> (part * partBits));
    }

    std::vector<std::vector<Entry>> buckets_{std::size_t{parts} << partBits};
};

} // namespace boxwright
