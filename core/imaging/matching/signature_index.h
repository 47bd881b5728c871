#pragma once

#include "core/imaging/matching/alignment.h"
#include "core/imaging/matching/hamming_index.h"
#include "core/imaging/matching/signature.h"

#include <deque>

namespace boxwright {

/// Picks the few pictures that are worth comparing with a given one pixel by pixel. A perceptual hash finds
/// whole copies, in any of the eight symmetries, and keypoints find crops. The time for a search is bounded,
/// however many pictures there are.
class SignatureIndex {
public:
    struct Candidate {
        /// Pictures count from 0 in the order in which they were added.
        int picture = 0;
        /// A guess, from the picture that was searched for to this one.
        Alignment alignment;
        /// Of the thumbnails under that guess.
        double correlation = 0;
    };

    void add(const Signature& signature);

    /// Among the pictures that were added before this one, the likeliest whole copies and then the likeliest
    /// crops. Any number of threads may search at once.
    [[nodiscard]] std::vector<Candidate> candidatesFor(int picture) const;

private:
    [[nodiscard]] std::vector<Candidate> byHash(int picture) const;
    [[nodiscard]] std::vector<Candidate> byKeypoints(int picture) const;

    std::deque<Signature> signatures_;
    HammingIndex pictureHashes_;
    HammingIndex keypointHashes_;
};

} // namespace boxwright
