#include "core/formats/common/json_text.h"
#include "core/formats/common/layout.h"
#include "core/formats/format.h"

#include <format>

namespace boxwright::formats {

void writeLabelMe(const Dataset& /*dataset*/, ExportFolder& folder) {
    const std::vector<std::string> labels = jsonStrings(folder.writeClassList());
    for (const auto& [image, name, path] :
         folder.copyBySplit({}, ExportFolder::Names::UniqueInSplit, ExportFolder::Absent::Listed)) {
        JsonList shapes;
        for (const DatasetObject& object : image.objects) {
            const Box& box = object.box;
            const std::string flags = object.isIgnoreRegion() ? std::format(R"("crowd":{},"difficult":{})",
                                                                            object.crowd, object.difficult)
                                                              : std::string();
            shapes.add(std::format(R"({{"label":{},"points":[[{},{}],[{},{}]],"group_id":null,)"
                                   R"("shape_type":"rectangle","flags":{{{}}}}})",
                                   labels.at(object.classIndex), box.left, box.top, box.right, box.bottom,
                                   flags));
        }
        folder.write(
            folderOf(path) + '/' + stemOf(name) + ".json",
            std::format(R"({{"version":"5.0.0","flags":{{}},"shapes":{},"imagePath":{},"imageData":null,)"
                        R"("imageHeight":{},"imageWidth":{}}})"
                        "\n",
                        shapes.text(), jsonString(name), image.size.height, image.size.width));
    }
    folder.reportLosses({.area = true});
}

} // namespace boxwright::formats
