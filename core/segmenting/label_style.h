#pragma once

#include "core/metrics/logistic.h"
#include "core/segmenting/margins.h"
#include "core/segmenting/outliner.h"
#include "core/segmenting/usual_sizes.h"

namespace boxwright {

/// What the segmenter makes of one label's object.
struct Probe {
    /// Somewhere in the middle of the label, as a person might click.
    Point click;
    std::vector<Outline> byClick;
    /// For a box that is about the label's.
    Box byBox;
    std::vector<float> appearance;
};

/// The same label always gets the same click and box. It needs only the region around the label.
Probe probe(const Outliner& outliner, const Box& label, const UsualSizes& sizes);

/// How a project's boxes are drawn: their sizes, their margins, and which of a click's masks they follow.
class LabelStyle {
public:
    struct Example {
        ClassId classId;
        Size image;
        Box label;
        /// Edges that a model placed say nothing about people's margins.
        bool hasOwnEdges = true;
        Probe probe;
    };

    explicit LabelStyle(UsualSizes sizes = {}, std::vector<Example> examples = {});

    [[nodiscard]] const UsualSizes& sizes() const { return sizes_; }
    [[nodiscard]] int exampleCount() const { return static_cast<int>(examples_.size()); }

    struct Candidate {
        Outline outline;
        Box box;
        double odds = 0;
    };
    /// The boxes of a click's outlines, the likeliest first.
    [[nodiscard]] std::vector<Candidate> rank(std::span<const Outline> outlines, Point click,
                                              Size image) const;

    /// The box for the extent that a box prompted. Without a class, it goes by the likeliest for its size.
    [[nodiscard]] Box boxAround(const Box& extent, Size image, ClassId classId = {}) const;

    /// That of the labels most like it in appearance and size. None without labels.
    [[nodiscard]] ClassId likeliestClass(std::vector<float> appearance, const Box& box, Size image) const;

private:
    struct Judged {
        Box box;
        Features features;
    };

    [[nodiscard]] Box boxAround(const Margins& margins, const Box& extent, Size image) const;
    /// `own` is the label that is being explained, which must not vouch for its own size.
    [[nodiscard]] std::vector<Judged> judge(std::span<const Outline> outlines, Point click, Size image,
                                            const std::optional<Box>& own = {}) const;
    void learnMargins();
    void learnChoice();
    void learnAppearances();
    void standardize(std::vector<float>& appearance) const;

    UsualSizes sizes_;
    std::vector<Example> examples_;
    Margins clickMargins_;
    Margins boxMargins_;
    Logistic choice_;
    std::vector<double> means_;
    std::vector<double> deviations_;
};

} // namespace boxwright
