#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"
#include "core/formats/cvat/cvat_tracks.h"
#include "core/formats/format.h"

namespace boxwright::formats {
namespace {

const QString rootName = QStringLiteral("annotations");

struct CvatImage {
    QString name;
    QString subset;
    Size size;
    int line = 0;
    std::vector<CvatShape> shapes;
};

struct CvatFile {
    QStringList labels;
    /// Of a file that holds one task or job.
    QString subset;
    std::vector<CvatImage> images;
    CvatTracks tracks;
    bool hasTracks = false;
    bool hasShapes = false;
    bool hasTags = false;

    void take(const XmlElement& element) {
        if (element.name == u"meta") {
            tracks.describe(element);
            for (const XmlElement& owner : element.children) {
                takeOwner(owner);
            }
        } else if (element.name == u"image") {
            takeImage(element);
        } else if (element.name == u"track") {
            tracks.add(element);
            hasTracks = true;
        }
    }

    /// The project, task or job.
    void takeOwner(const XmlElement& owner) {
        if (owner[u"subset"].exists()) {
            subset = owner[u"subset"].text;
        }
        static const QStringList boxlessTypes{"tag", "points", "skeleton"};
        for (const XmlElement& label : owner[u"labels"].children) {
            if (!label[u"name"].text.isEmpty() && !boxlessTypes.contains(label[u"type"].text)) {
                labels << label[u"name"].text;
            }
        }
    }

    void takeImage(const XmlElement& element) {
        CvatImage& image = images.emplace_back();
        image.name = element.attribute(u"name");
        image.subset = element.attribute(u"subset");
        image.size =
            sizeFrom(parseDecimal(element.attribute(u"width")), parseDecimal(element.attribute(u"height")));
        image.line = element.line;
        for (const XmlElement& shape : element.children) {
            // A tag describes the whole image.
            if (shape.name == u"tag") {
                hasTags = true;
            } else {
                hasShapes = true;
                image.shapes.push_back(cvatShapeOf(shape, shape.attribute(u"label")));
            }
        }
    }
};

void addImage(const CvatImage& image, const QString& path, std::optional<Split> fileSplit, bool labelled,
              const ImageIndex& index, DatasetBuilder& builder) {
    if (image.name.isEmpty()) {
        builder.report({path, image.line, Formats::tr("An <image> lacks its “name” and was left out.")});
        return;
    }
    LabelRecord record{.file = path, .line = image.line, .declaredSize = image.size, .labelled = labelled};
    record.split = splitOfFolder(image.subset).or_else([&] { return fileSplit; });
    // A project keeps the images of each subset in a folder of that name.
    const bool hasOwnFolder = !image.subset.isEmpty() && !splitOfFolder(image.subset);
    record.image =
        index.named(hasOwnFolder ? image.subset + '/' + image.name : image.name, path, record.split);
    for (const CvatShape& shape : image.shapes) {
        addCvatShape(shape, record, builder);
    }
    builder.add(std::move(record));
}

bool isCvatFile(const QString& path) {
    return hasExtension(path, {"xml"}) && xmlRootOf(path) == rootName;
}

} // namespace

bool holdsCvat(const Source& source) {
    return std::ranges::any_of(source.files, isCvatFile);
}

void readCvat(Source& source, DatasetBuilder& builder) {
    const ImageIndex index(source);
    const std::set<int> frameNumbers = frameNumbersOf(source.images);
    for (const QString& path : std::as_const(source.files)) {
        if (path != source.file && !isCvatFile(path)) {
            continue;
        }
        CvatFile file;
        if (const auto problem = readXmlFile(path, rootName, [&](const XmlElement& element) {
                source.throwIfStopped();
                file.take(element);
            })) {
            builder.report(*problem);
            continue;
        }
        for (const QString& label : std::as_const(file.labels)) {
            builder.classIndex(label, path);
        }
        const auto split = splitOfFolder(file.subset).or_else([&] { return source.splitOfLabels(path); });
        const bool onlyClassifies = file.hasTags && !file.hasShapes && !file.hasTracks;
        if (onlyClassifies) {
            builder.reportNoBoxes(path);
        }
        for (CvatImage& image : file.images) {
            addImage(std::exchange(image, {}), path, split, !onlyClassifies, index, builder);
        }
        if (file.hasTracks || file.images.empty()) {
            file.tracks.addFrames(path, split, frameNumbers, index, builder);
        }
    }
    builder.addNeighbours();
}

} // namespace boxwright::formats
