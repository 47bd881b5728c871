#include "core/formats/common/json_text.h"
#include "core/formats/common/layout.h"
#include "core/formats/format.h"

#include <format>
#include <map>

namespace boxwright::formats {

void writeCreateMl(const Dataset& /*dataset*/, ExportFolder& folder) {
    const std::vector<std::string> labels = jsonStrings(folder.writeClassList());
    std::map<Split, JsonList> files;
    // Create ML refuses a file that names a missing image.
    for (const auto& [image, name, path] :
         folder.copyBySplit({}, ExportFolder::Names::UniqueInSplit, ExportFolder::Absent::LeftOut)) {
        JsonList annotations;
        for (const DatasetObject& object : image.objects) {
            const Box& box = object.box;
            annotations.add(std::format(
                R"({{"label":{},"coordinates":{{"x":{},"y":{},"width":{},"height":{}}}}})",
                labels.at(object.classIndex), box.centreX(), box.centreY(), box.width(), box.height()));
        }
        files[*image.split].add(
            std::format(R"({{"image":{},"annotations":{}}})", jsonString(name), annotations.text()));
    }
    for (const auto& [split, entries] : files) {
        folder.write(nameOf(split) + "/annotations.json", entries.text() + '\n');
    }
    folder.reportLosses({.crowd = true, .difficult = true, .area = true});
}

} // namespace boxwright::formats
