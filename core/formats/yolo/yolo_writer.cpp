#include "core/formats/common/layout.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

#include <yaml-cpp/yaml.h>

#include <array>
#include <format>
#include <set>

namespace boxwright::formats {
namespace {

std::array<double, 4> sharesOf(const Box& box, Size size) {
    return {box.centreX() / size.width, box.centreY() / size.height, box.width() / size.width,
            box.height() / size.height};
}

/// Counts in `clipped` the boxes that had to be cut to the image.
std::string rowsOf(const DatasetImage& image, int& clipped) {
    std::string rows;
    for (const DatasetObject& object : image.objects) {
        auto shares = sharesOf(object.box, image.size);
        // Ultralytics drops the whole image for one value that is out of range.
        if (std::ranges::min(shares) < 0 || std::ranges::max(shares) > 1) {
            shares = sharesOf(intersection(object.box, Box::covering(image.size)), image.size);
            ++clipped;
        }
        rows += std::format("{} {:.9f} {:.9f} {:.9f} {:.9f}\n", object.classIndex, shares[0], shares[1],
                            shares[2], shares[3]);
    }
    return rows;
}

/// Without `path`, which Ultralytics would resolve against the working directory.
std::string dataYaml(const Dataset& dataset, const std::set<Split>& splits) {
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    yaml << "train" << "images/train";
    yaml << "val" << (splits.contains(Split::Val) ? "images/val" : "images/train");
    if (splits.contains(Split::Test)) {
        yaml << "test" << "images/test";
    }
    yaml << "nc" << dataset.classes.size();
    yaml << "names" << YAML::BeginMap;
    for (std::size_t index = 0; index < dataset.classes.size(); ++index) {
        // Quoted, so that a class called "no" or "1" stays text.
        yaml << index << YAML::DoubleQuoted << dataset.classes[index].name.toStdString();
    }
    yaml << YAML::EndMap << YAML::EndMap;
    return std::string(yaml.c_str()) + '\n';
}

} // namespace

void writeYolo(const Dataset& dataset, ExportFolder& folder) {
    std::set<Split> splits;
    int clipped = 0;
    // YOLO's labels mean nothing without the image's size.
    for (const auto& [image, name, path] :
         folder.copyBySplit("images/", ExportFolder::Names::UniqueInSplit, ExportFolder::Absent::LeftOut)) {
        folder.write("labels/" + nameOf(*image.split) + '/' + stemOf(name) + ".txt", rowsOf(image, clipped));
        splits.insert(*image.split);
    }
    folder.makeFolder("images/train");
    folder.write("data.yaml", dataYaml(dataset, splits));

    if (!splits.contains(Split::Train)) {
        folder.report(Formats::tr("There are no training images, so nothing can be trained on this export."));
    } else if (!splits.contains(Split::Val)) {
        folder.report(
            Formats::tr("There are no validation images. Ultralytics needs some, so data.yaml names "
                        "the training images for that too."));
    }
    if (clipped > 0) {
        folder.report(Formats::tr(
            "%n box(es) reached too far outside their image for YOLO and were cut to it.", nullptr, clipped));
    }
    folder.reportLosses({.crowd = true, .difficult = true, .area = true});
}

} // namespace boxwright::formats
