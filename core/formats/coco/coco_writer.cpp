#include "core/formats/coco/coco_ids.h"
#include "core/formats/coco/coco_json.h"
#include "core/formats/common/json_text.h"
#include "core/formats/common/layout.h"
#include "core/formats/format.h"

#include <format>

namespace boxwright::formats {

void writeCoco(const Dataset& dataset, ExportFolder& folder) {
    const CocoIds ids = cocoIds(dataset);
    JsonList categories;
    for (std::size_t index = 0; index < dataset.classes.size(); ++index) {
        categories.add(std::format(R"({{"id":{},"name":{},"supercategory":""}})", ids.categories[index],
                                   jsonString(dataset.classes[index].name)));
    }

    const QStringList names = folder.chooseNames(ExportFolder::Names::UniqueInSplit);
    for (const Split split : allSplits) {
        JsonList images;
        JsonList annotations;
        for (std::size_t index = 0; index < dataset.images.size(); ++index) {
            const DatasetImage& image = dataset.images[index];
            if (image.split != split) {
                continue;
            }
            folder.copyImage(image, nameOf(split) + '/' + names[index]);
            folder.count(image);
            images.add(std::format(R"({{"id":{},"file_name":{},"width":{},"height":{}}})", ids.images[index],
                                   jsonString(names[index]), image.size.width, image.size.height));
            for (const DatasetObject& object : image.objects) {
                // From 1, because pycocotools takes a match with annotation 0 for no match. It and CVAT
                // need a "segmentation", and CVAT makes a box only if that is empty.
                annotations.add(std::format(
                    R"({{"id":{},"image_id":{},"category_id":{},"bbox":[{},{},{},{}],"area":{},"iscrowd":{:d},"segmentation":[]}})",
                    annotations.count() + 1, ids.images[index], ids.categories.at(object.classIndex),
                    object.box.left, object.box.top, object.box.width(), object.box.height(), object.area(),
                    object.crowd));
            }
        }
        if (images.count() > 0) {
            // Some versions of pycocotools need "info" and "licenses".
            folder.write(
                "annotations/instances_" + nameOf(split) + ".json",
                std::format(
                    "{{\n\"info\":{{\"{}\":true}},\n\"licenses\":[],\n\"categories\":{},\n\"images\":{},\n"
                    "\"annotations\":{}\n}}\n",
                    allLabelledKey, categories.text(), images.text(), annotations.text()));
        }
    }
    folder.reportLosses({.difficult = true});
}

} // namespace boxwright::formats
