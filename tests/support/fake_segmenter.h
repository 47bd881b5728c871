#pragma once

#include "core/inference/segmenter.h"
#include "tests/support/scene_project.h"

#include <atomic>

namespace boxwright::test {

/// Outlines patches of flat colour on mid-grey, so that a test needs no download. A part is one colour, and
/// the whole is all that touches it.
class FakeSegmenter final : public Segmenter {
public:
    [[nodiscard]] Embedding encode(const Image& input, const std::stop_token& stop) const override;
    [[nodiscard]] Masks decode(const Embedding& embedding, const Prompt& prompt) const override;
    [[nodiscard]] std::vector<float> appearance(const Embedding& embedding, const Box& box) const override;

    /// How many regions all of them have encoded.
    static inline std::atomic<int> encodings = 0;
    /// While it is set, no encoding ends unless it is stopped.
    static inline std::atomic<bool> isHeld = false;
};

/// A project of pictures that each show a lamp and a tile. While it lives, the FakeSegmenter is installed,
/// with empty caches. Every fourth image is in val, and all are done unless `labelled` says otherwise.
class LampProject {
public:
    struct Options {
        int images = 12;
        /// How many, from the first on, have their labels.
        int labelled = 12;
        /// Around each label.
        double margin = 0;
        Size size{400, 300};
    };

    static constexpr ClassId lampClass{1};
    static constexpr ClassId tileClass{2};

    explicit LampProject(const Options& options);
    ~LampProject();

    // Where the things are in an image. A lamp is a shade on a foot.
    static Box shadeIn(ImageId image);
    static Box footIn(ImageId image);
    static Box lampIn(ImageId image) { return hull(shadeIn(image), footIn(image)); }
    static Box tileIn(ImageId image);

    [[nodiscard]] QString folder() const { return scratch.path("project"); }
    [[nodiscard]] Project open() const { return Project::open(folder()); }
    [[nodiscard]] QString pathOf(ImageId image) const {
        return scratch.path(QString("images/%1.png").arg(100 + image.value));
    }
    /// Adds a model that finds every lamp and tile at these boxes, and pins it.
    void addModel(const Box& lamp, const Box& tile) const;

    Scratch scratch;

private:
    Size size_;
};

Box grown(const Box& box, double margin);
/// The most that an edge of one is from the other's.
double edgeDistance(const Box& a, const Box& b);

} // namespace boxwright::test
