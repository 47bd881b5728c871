#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/csv/csv_row.h"
#include "core/formats/format.h"

namespace boxwright::formats {

void writeCsv(const Dataset& /*dataset*/, ExportFolder& folder) {
    const QStringList classNames = folder.writeClassList();
    // TensorFlow's columns, then those that it lacks.
    QByteArray table = csvRow({"filename", "width", "height", "class", "xmin", "ymin", "xmax", "ymax",
                               "split", "crowd", "difficult"});
    for (const auto& [image, name, path] :
         folder.copyBySplit("images/", ExportFolder::Names::UniqueInSplit, ExportFolder::Absent::Listed)) {
        const QString width = QString::number(image.size.width);
        const QString height = QString::number(image.size.height);
        const QString split = nameOf(*image.split);
        if (image.objects.empty()) {
            table += csvRow({path, width, height, {}, {}, {}, {}, {}, split, {}, {}});
        }
        for (const DatasetObject& object : image.objects) {
            const Box& box = object.box;
            table += csvRow({path, width, height, classNames.at(object.classIndex), formatNumber(box.left),
                             formatNumber(box.top), formatNumber(box.right), formatNumber(box.bottom), split,
                             object.crowd ? "1" : "0", object.difficult ? "1" : "0"});
        }
    }
    folder.write("annotations.csv", table);
    folder.reportLosses({.area = true});
}

} // namespace boxwright::formats
