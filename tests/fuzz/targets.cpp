#include "tests/fuzz/targets.h"

#include "core/base/error.h"
#include "core/formats/coco/coco_results.h"
#include "core/formats/common/split_lists.h"
#include "core/formats/format.h"
#include "core/imaging/decoder.h"
#include "core/imaging/video/video.h"

#include <QDir>
#include <QTemporaryDir>

#include <cmath>

namespace boxwright::test {
namespace {

void require(bool holds, const char* contract) {
    if (!holds) {
        qFatal("Broken contract: %s", contract);
    }
}

QString pathOf(const QString& relative) {
    static const QTemporaryDir folder;
    return folder.filePath(relative);
}

QString save(const QString& relative, const QByteArray& bytes) {
    QFile file(pathOf(relative));
    require(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) &&
                file.write(bytes) == bytes.size(),
            "the temporary folder is writable");
    return file.fileName();
}

/// The images are empty files, since the probe makes up their size.
ReadOptions optionsFor(const QString& path) {
    [[maybe_unused]] static const bool hasImages = [] {
        for (const char* name :
             {"a.jpg", "b.png", "1.jpg", "2.jpg", "2.png", "train/img0.jpg", "val/img0.jpg",
              "frame_000010.png", "frame_000011.png", "frame_000013.png"}) {
            save(QString("set/images/") + name, {});
        }
        return true;
    }();
    ReadOptions options{.path = path, .unpackFolder = pathOf("unpacked")};
    options.probe = [](const QString&) { return Size{640, 480}; };
    return options;
}

void check(const ReadResult& result) {
    for (const DatasetImage& image : result.dataset.images) {
        require(!image.size.isEmpty(), "an image has a size");
        for (const DatasetObject& object : image.objects) {
            require(object.classIndex >= 0 && object.classIndex < std::ssize(result.dataset.classes),
                    "a box has a listed class");
            require(std::isfinite(object.box.area()) &&
                        !intersection(object.box, Box::covering(image.size)).isEmpty(),
                    "a box is finite and overlaps its image");
        }
    }
}

/// An empty `format` is detected.
void readLabels(const QString& path, const QString& format) {
    ReadOptions options = optionsFor(path);
    options.format = format;
    try {
        const ReadResult result = readDataset(options);
        check(result);
        for (const QString& folder : result.unpacked) {
            QDir(folder).removeRecursively();
        }
    } catch (const Failure& failure) {
        require(*failure.what() != '\0', "a failure has a message");
    }
    require(!QDir(options.unpackFolder).exists() || QDir().rmdir(options.unpackFolder),
            "a read leaves only the folders that it names");
}

/// Form feeds part the input into these files; a file without a part of its own gets the whole input.
void readYoloFolder(const QStringList& files, const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    for (qsizetype index = 0; index < files.size(); ++index) {
        save("set/" + files[index], parts.value(index, bytes));
    }
    const ReadOptions options = optionsFor(pathOf("set"));
    // Inside only, or a path that the fuzzer invents could have the whole disk searched.
    formats::Source source = formats::scanSource(options, formats::Reach::Inside);
    formats::UnpackFolder unpackFolder(options.unpackFolder);
    formats::DatasetBuilder builder(source, options, unpackFolder);
    formats::holdsYolo(source);
    try {
        formats::readYolo(source, builder);
        formats::readSplitLists(source, builder);
        check(builder.finish());
    } catch (const Failure& failure) {
        require(*failure.what() != '\0', "a failure has a message");
    }
}

/// A form feed parts the input into a label file and the file that names its classes.
void readWithSideFile(const QString& name, const QString& sideName, const QString& format,
                      const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    save("set/" + sideName, parts.value(1));
    readLabels(save("set/" + name, parts.first()), format);
    readLabels(pathOf("set"), {});
}

void readResults(const QString& path) {
    const Dataset dataset{.classes = {{"cat", 1}, {"dog", 18}},
                          .images = {{.sourceId = 42}, {.sourceId = 73}}};
    try {
        require(readCocoResults(path, dataset).detections.size() == dataset.images.size(),
                "each image has a list of detections");
    } catch (const Failure& failure) {
        require(*failure.what() != '\0', "a failure has a message");
    }
}

void readVideo(const QString& path) {
    try {
        VideoReader reader(path.toStdString());
        std::optional<FramePosition> last;
        for (int count = 0; count < 20 && reader.next(); ++count) {
            const FramePosition& now = reader.position();
            require(!last || (now.number > last->number && now.seconds > last->seconds),
                    "numbers and times rise");
            last = now;
            const std::optional<Image> frame = reader.frame();
            require(!frame || frame->pixels.size() == Image::byteCount(frame->size), "a frame is whole");
        }
        if (last && reader.seek(*last, {})) {
            require(reader.position().number == last->number, "seeking is exact");
        }
    } catch (const Error& error) {
        require(!error.arguments().empty(), "an error names the file");
    }
}

void readImage(const QString& path) {
    useOneImagingThread();
    try {
        const Size size = readImageSize(path.toStdString());
        // Larger ones are allowed, but would only slow the search.
        constexpr double mostPixels = 4e6;
        if (Box::covering(size).area() <= mostPixels) {
            require(decodeImage(path.toStdString()).fullSize == size, "the header gives the decoded size");
        }
    } catch (const Error& error) {
        require(!error.arguments().empty(), "an error names the file");
    }
}

} // namespace

void fuzz(const QString& target, const QByteArray& bytes) {
    if (target == u"yolo") {
        readYoloFolder({"data.yaml", "labels/a.txt", "train.txt"}, bytes);
    } else if (target == u"darknet") {
        readYoloFolder({"obj.data", "labels/a.txt", "train.txt", "obj.names", "notes.json"}, bytes);
    } else if (target == u"kitti" || target == u"visdrone") {
        readLabels(save("set/labels/a.txt", bytes), target);
        readLabels(pathOf("set"), {});
    } else if (target == u"jsonl") {
        readWithSideFile("metadata.jsonl", "README.md", target, bytes);
    } else if (target == u"csv") {
        readWithSideFile("b.csv", "classes.csv", target, bytes);
    } else if (target == u"coco-results") {
        readResults(save("results.json", bytes));
    } else if (target == u"zip") {
        readLabels(save("set.zip", bytes), {});
    } else if (target == u"video") {
        readVideo(save("video", bytes));
    } else if (target == u"image") {
        readImage(save("image", bytes));
    } else {
        const bool isXml = target == u"voc" || target == u"cvat";
        const QString path = save(isXml ? "set/b.xml" : "set/b.json", bytes);
        readLabels(path, target);
        readLabels(pathOf("set"), {});
    }
}

} // namespace boxwright::test
