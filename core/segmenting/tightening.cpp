#include "core/segmenting/tightening.h"

#include <cmath>

namespace boxwright {

std::vector<Box> extentsOf(const Outliner& outliner, std::span<const Detection> detections,
                           const std::stop_token& stop) {
    std::vector<Box> boxes;
    for (const Detection& detection : detections) {
        boxes.push_back(detection.score > faintestToTighten ? detection.box : Box());
    }
    return outliner.extentsIn(boxes, stop);
}

std::vector<int> findersOf(std::span<const Object> labels, std::span<const Detection> detections) {
    std::vector<int> finders;
    for (const Object& label : labels) {
        int& finder = finders.emplace_back(-1);
        for (int index = 0; index < std::ssize(detections) && !label.isIgnoreRegion(); ++index) {
            const auto& [box, classIndex, score] = detections[index];
            if (classIndex == label.classIndex && iou(box, label.box) >= 0.4 &&
                score > (finder < 0 ? faintestToTighten : detections[finder].score)) {
                finder = index;
            }
        }
    }
    return finders;
}

Tightening::Tightening(std::shared_ptr<const LabelStyle> style, std::span<const Example> examples,
                       double untested)
    : style_(std::move(style)), shares_{{ClassId(), untested}} {
    constexpr std::size_t enough = 8;
    /// A class is judged as if it had so many more examples, with the mean gain of all.
    constexpr double borrowed = 5;
    if (examples.size() < enough) {
        return;
    }
    struct Gains {
        double count = 0;
        double sum = 0;
        double squares = 0;
    };
    shares_[ClassId()] = 0;
    std::map<ClassId, double> bestGains;
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
        std::map<ClassId, Gains> gains;
        for (const Example& example : examples) {
            const double gain =
                iou(blend(example, share), example.label) - iou(example.detected, example.label);
            for (const ClassId key : {ClassId(), example.classId}) {
                gains[key] = {gains[key].count + 1, gains[key].sum + gain, gains[key].squares + gain * gain};
            }
        }
        const Gains all = gains.at(ClassId());
        for (const auto& [classId, own] : gains) {
            const double count = own.count + (classId ? borrowed : 0);
            const double mean = (own.sum + (count - own.count) * all.sum / all.count) / count;
            const double square = (own.squares + (count - own.count) * all.squares / all.count) / count;
            const double standardError = std::sqrt(std::max(square - mean * mean, 0.0) / count);
            shares_.try_emplace(classId, 0);
            if (mean > std::max({standardError, 0.005, bestGains[classId]})) {
                bestGains[classId] = mean;
                shares_[classId] = share;
            }
        }
    }
}

double Tightening::shareOf(ClassId classId) const {
    return shares_.at(shares_.contains(classId) ? classId : ClassId());
}

bool Tightening::helpsAnyClass() const {
    return std::ranges::any_of(shares_, [](const auto& entry) { return entry.second > 0; });
}

Box Tightening::blend(const Example& example, double share) const {
    Box box = example.detected;
    if (example.extent.isEmpty()) {
        return box;
    }
    if (const Box outlined = style_->boxAround(example.extent, example.image, example.classId);
        iou(outlined, box) >= 0.5) {
        for (double Box::* edge : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
            box.*edge = std::lerp(box.*edge, outlined.*edge, share);
        }
    }
    return box;
}

Box Tightening::apply(const Box& detected, const Box& extent, ClassId classId, Size image) const {
    return blend({.classId = classId, .image = image, .detected = detected, .extent = extent},
                 shareOf(classId));
}

} // namespace boxwright
