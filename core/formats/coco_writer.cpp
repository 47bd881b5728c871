#include "core/formats/coco_ids.h"
#include "core/formats/format.h"
#include "core/formats/layout.h"

#include <nlohmann/json.hpp>

#include <format>

namespace boxwright::formats {
namespace {

/// In ASCII, because pycocotools reads files in the system's encoding.
std::string jsonString(const QString& text) {
    return nlohmann::json(text.toStdString()).dump(-1, ' ', true);
}

/// A JSON list with one entry on each line.
class List {
public:
    void add(const std::string& entry) {
        text_ += count_++ > 0 ? ",\n" : "\n";
        text_ += entry;
    }
    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::string text() const { return '[' + text_ + "\n]"; }

private:
    std::string text_;
    std::int64_t count_ = 0;
};

} // namespace

void writeCoco(const Dataset& dataset, ExportFolder& folder) {
    const CocoIds ids = cocoIds(dataset);
    List categories;
    for (std::size_t index = 0; index < dataset.classes.size(); ++index) {
        categories.add(std::format(R"({{"id":{},"name":{},"supercategory":""}})", ids.categories[index],
                                   jsonString(dataset.classes[index].name)));
    }

    const QStringList names = folder.chooseNames(ExportFolder::Names::UniqueInSplit);
    for (const Split split : allSplits) {
        List images;
        List annotations;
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
                // From 1, because pycocotools takes a match with annotation 0 for no match.
                annotations.add(std::format(
                    R"({{"id":{},"image_id":{},"category_id":{},"bbox":[{},{},{},{}],"area":{},"iscrowd":{:d}}})",
                    annotations.count() + 1, ids.images[index], ids.categories.at(object.classIndex),
                    object.box.left, object.box.top, object.box.width(), object.box.height(), object.area(),
                    object.crowd));
            }
        }
        if (images.count() > 0) {
            // Some versions of pycocotools need "info" and "licenses".
            folder.write(
                "annotations/instances_" + nameOf(split) + ".json",
                std::format("{{\n\"info\":{{}},\n\"licenses\":[],\n\"categories\":{},\n\"images\":{},\n"
                            "\"annotations\":{}\n}}\n",
                            categories.text(), images.text(), annotations.text()));
        }
    }
    folder.reportLosses({.difficult = true});
}

} // namespace boxwright::formats
