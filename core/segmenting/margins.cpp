#include "core/segmenting/margins.h"

#include "core/segmenting/regions.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace boxwright {

namespace {

constexpr std::array edges{&Box::left, &Box::top, &Box::right, &Box::bottom};

double outwards(std::size_t side) {
    return side < 2 ? -1 : 1;
}

double lengthAcross(const Box& box, std::size_t side, Size image) {
    return (side % 2 == 0 ? box.width() : box.height()) / longerSide(image);
}

double gapOf(const Margins::Example& example, std::size_t side) {
    return outwards(side) * (example.label.*edges[side] - example.extent.*edges[side]) /
           longerSide(example.image);
}

double medianOf(std::span<const Margins::Example> examples, const auto& measure) {
    std::vector<double> values;
    std::ranges::transform(examples, std::back_inserter(values), measure);
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace

double Margins::Side::gapAt(double across) const {
    // What is half or twice as long is another kind of thing, and is not pulled.
    const double kinship = std::clamp(3 - 3 * std::abs(std::log2(across / length)), 0.0, 1.0);
    return gap * std::sqrt(across / length) - kinship * pull * (across - length);
}

Margins::Sides Margins::fit(std::span<const Example> examples, double pull) {
    Sides sides;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto across = [=](const Example& each) { return lengthAcross(each.extent, index, each.image); };
        const Side flat{medianOf(examples, across), 0, pull};
        sides[index] = flat;
        sides[index].gap = medianOf(examples, [&](const Example& each) {
            return (gapOf(each, index) - flat.gapAt(across(each))) / std::sqrt(across(each) / flat.length);
        });
    }
    return sides;
}

Margins::Margins(std::span<const Example> examples) {
    // A mask that overlaps its label less is of something else.
    constexpr double leastIou = 0.3;
    constexpr std::size_t enoughForPull = 15;
    std::map<ClassId, std::vector<Example>> grouped;
    for (const Example& example : examples) {
        if (iou(example.extent, example.label) > leastIou) {
            grouped[ClassId()].push_back(example);
            grouped[example.classId].push_back(example);
        }
    }
    // All classes together come first. They are drawn towards no margin, and each class towards them.
    for (const auto& [classId, own] : grouped) {
        const auto errorOf = [&](const Sides& sides) {
            double error = 0;
            for (const Example& each : own) {
                for (std::size_t side = 0; side < sides.size(); ++side) {
                    const double across = lengthAcross(each.extent, side, each.image);
                    error += std::abs(gapOf(each, side) - sides[side].gapAt(across)) / across;
                }
            }
            return error;
        };
        std::vector<Sides> fits{fit(own, 0)};
        if (classId && own.size() >= enoughForPull) {
            fits.insert(fits.end(), {fit(own, 0.1), fit(own, 0.2), fit(own, 0.3)});
        }
        Sides sides = std::ranges::min(fits, {}, errorOf);
        const auto count = static_cast<double>(own.size());
        const double trust = count / (count + (classId ? 5 : 1));
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides[side].gap =
                std::lerp(byClass_.at(ClassId())[side].gapAt(sides[side].length), sides[side].gap, trust);
        }
        byClass_[classId] = sides;
    }
}

Box Margins::around(const Box& extent, ClassId classId, Size image) const {
    const Sides& sides = byClass_.at(byClass_.contains(classId) ? classId : ClassId());
    Box box = extent;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        box.*edges[side] +=
            outwards(side) * longerSide(image) * sides[side].gapAt(lengthAcross(extent, side, image));
    }
    box = intersection(box, Box::covering(image));
    return std::min(box.width(), box.height()) >= 1 ? box : extent;
}

} // namespace boxwright
