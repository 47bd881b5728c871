#pragma once

#include <cstdint>

namespace boxwright {

/// A frame from which decoding can start. The default stands for the start of the file.
struct KeyFrame {
    int number = 0;
    double seconds = 0;
    /// Its time stamp and its packet's offset in the file, by which it is recognized after a seek.
    std::int64_t stamp = 0;
    std::int64_t offset = -1;
};

/// Where a frame lies in its video. Every reader of a file gives the same positions.
struct FramePosition {
    /// Counts from 0 in the order of display. A frame that is lost to damage leaves its number unused.
    int number = 0;
    /// Since the first frame, by the frames' own time stamps. It rises with every frame.
    double seconds = 0;
    /// The last one up to this frame, which makes seeking quick.
    KeyFrame key;
};

/// A stretch of a video that is damaged.
struct VideoDamage {
    /// Of its first frame.
    int number = 0;
    double seconds = 0;
    /// 0 if the decoder could conceal the damage, or could not tell how many frames it took.
    int lostFrames = 0;
    /// Whether the file ends in this stretch, before it should.
    bool cutShort = false;
};

} // namespace boxwright
