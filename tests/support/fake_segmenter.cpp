#include "tests/support/fake_segmenter.h"

#include "core/base/letterbox.h"
#include "core/base/random.h"
#include "core/base/stop.h"
#include "core/engine/sam/sam.h"
#include "core/jobs/import/add_model_job.h"
#include "core/jobs/segment/segmenter_file.h"
#include "core/jobs/segment/segmenting.h"
#include "tests/support/fake_model.h"

#include <QDir>
#include <QImage>
#include <QPainter>

#include <opencv2/imgproc.hpp>

#include <thread>

namespace boxwright::test {

namespace {

/// Each channel is dark, middling or bright, in two bits.
constexpr std::uint16_t grey = 0b01'01'01;
constexpr int cellSide = 2;

cv::Mat coloursOf(const Embedding& embedding) {
    return cv::Mat(embedding.values).reshape(1, embedding.input.height / cellSide);
}

cv::Rect cellsIn(const Box& box, const cv::Mat& colours) {
    return cv::Rect(cv::Rect2d(box.left / cellSide, box.top / cellSide, box.width() / cellSide,
                               box.height() / cellSide)) &
           cv::Rect({}, colours.size());
}

/// The cells of `among` that hang together with the one at the point.
cv::Mat patchAt(const cv::Mat& among, cv::Point cell) {
    cv::Mat patches;
    cv::connectedComponents(among, patches);
    return (patches == patches.at<int>(cell)) & among;
}

Mask maskOf(const cv::Mat& inside, double quality) {
    Mask mask{.cells = {inside.cols, inside.rows}, .quality = quality};
    cv::Mat logits;
    inside.convertTo(logits, CV_32F, 20.0 / 255, -10);
    mask.logits = logits.reshape(1, 1);
    return mask;
}

} // namespace

Embedding FakeSegmenter::encode(const Image& input, const std::stop_token& stop) const {
    while (isHeld) {
        throwIfStopped(stop);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    ++encodings;
    Embedding embedding{input.size};
    for (int y = 0; y < input.size.height; y += cellSide) {
        for (int x = 0; x < input.size.width; x += cellSide) {
            int colour = 0;
            for (int channel = 0; channel < Image::channels; ++channel) {
                colour =
                    4 * colour + input.pixels[(y * input.size.width + x) * Image::channels + channel] / 86;
            }
            embedding.values.push_back(static_cast<std::uint16_t>(colour));
        }
    }
    return embedding;
}

Masks FakeSegmenter::decode(const Embedding& embedding, const Prompt& prompt) const {
    const cv::Mat colours = coloursOf(embedding);
    const cv::Mat things = colours != grey;
    cv::Mat parts = cv::Mat::zeros(colours.size(), CV_8U);
    cv::Mat wholes = parts.clone();
    if (prompt.box && prompt.clicks.empty()) {
        const cv::Rect cells = cellsIn(*prompt.box, colours);
        wholes = patchAt(things, (cells.tl() + cells.br()) / 2);
        parts = wholes;
    }
    for (const auto& [point, adds] : prompt.clicks) {
        const cv::Point cell(std::min(cvFloor(point.x / cellSide), colours.cols - 1),
                             std::min(cvFloor(point.y / cellSide), colours.rows - 1));
        const cv::Mat part = patchAt((colours == colours.at<std::uint16_t>(cell)) & things, cell);
        if (adds) {
            parts |= part;
            wholes |= patchAt(things, cell);
        } else {
            parts &= ~part;
        }
    }
    const cv::Mat sure = prompt.clicks.size() > 1 ? parts : wholes;
    return {maskOf(sure, 0.9), maskOf(parts, 0.3), maskOf(sure, 0.9), maskOf(sure, 0.9)};
}

std::vector<float> FakeSegmenter::appearance(const Embedding& embedding, const Box& box) const {
    const cv::Mat colours = coloursOf(embedding);
    const cv::Mat_<std::uint16_t> inside = colours(cellsIn(box, colours));
    std::vector<float> shares(64);
    for (const std::uint16_t colour : inside) {
        shares[colour] += 1.0F / static_cast<float>(inside.total());
    }
    return shares;
}

Box grown(const Box& box, double margin) {
    return {box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

double edgeDistance(const Box& a, const Box& b) {
    return std::max({std::abs(a.left - b.left), std::abs(a.top - b.top), std::abs(a.right - b.right),
                     std::abs(a.bottom - b.bottom)});
}

Box LampProject::shadeIn(ImageId image) {
    return Box::fromCorner(60 + static_cast<double>(image.value % 3), 50, 90, 50);
}

Box LampProject::footIn(ImageId image) {
    return Box::fromCorner(shadeIn(image).left + 25, 100, 40, 70);
}

Box LampProject::tileIn(ImageId image) {
    return Box::fromCorner(260, 180 + static_cast<double>(image.value % 4), 44, 44);
}

LampProject::LampProject(const Options& options) : size_(options.size) {
    qputenv("XDG_CACHE_HOME", scratch.path("cache").toLocal8Bit());
    qputenv("XDG_DATA_HOME", scratch.path("data").toLocal8Bit());
    Segmenting::loader() = [](const std::filesystem::path&, const Device&) {
        return std::make_unique<FakeSegmenter>();
    };
    installSegmenterFile(scratch.write("fake.safetensors", "weights"));
    FakeSegmenter::encodings = 0;

    Project::create(folder());
    editProject(folder(), [&](Changeset& changes) {
        changes.addClass({.name = "lamp"});
        changes.addClass({.name = "tile"});
        for (ImageId id{1}; id.value <= options.images; ++id.value) {
            // Faint blotches, which the segmenter takes for grey, keep the pictures from being copies of each
            // other.
            QImage picture(16, 12, QImage::Format_RGB32);
            Random random{static_cast<std::uint64_t>(id.value)};
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                picture.setPixel(pixel % picture.width(), pixel / picture.width(),
                                 qRgb(96 + random.index(64), 96 + random.index(64), 96 + random.index(64)));
            }
            picture = picture.scaled(size_.width, size_.height);
            QPainter painter(&picture);
            for (const auto& [box, colour] :
                 {std::pair(shadeIn(id), Qt::red), {footIn(id), Qt::blue}, {tileIn(id), Qt::green}}) {
                painter.fillRect(QRectF(box.left, box.top, box.width(), box.height()), colour);
            }
            picture.save(scratch.write(QDir(scratch.path()).relativeFilePath(pathOf(id)), {}));

            const bool isLabelled = id.value <= options.labelled;
            changes.addImage({.path = pathOf(id),
                              .size = size_,
                              .state = isLabelled ? ImageState::Done : ImageState::Unlabelled,
                              .split = id.value % 4 == 0 ? Split::Val : Split::Train},
                             scratch.path("images"));
            if (isLabelled) {
                changes.addLabel(
                    {.image = id, .classId = lampClass, .box = grown(lampIn(id), options.margin)});
                changes.addLabel(
                    {.image = id, .classId = tileClass, .box = grown(tileIn(id), options.margin)});
            }
        }
    });
}

LampProject::~LampProject() {
    FakeSegmenter::isHeld = false;
    Segmenting::loader() = loadSam;
}

void LampProject::addModel(const Box& lamp, const Box& tile) const {
    FakeModel model{.metadata = {{"names", "{0: 'lamp', 1: 'tile'}"}, {"task", "detect"}}};
    const Letterbox letterbox(size_, model.input);
    model.boxes = {{letterbox.networkFromImage(lamp), 0, 0.9}, {letterbox.networkFromImage(tile), 1, 0.9}};
    boxwright::addModel({.project = folder(), .file = model.write(scratch.path("model.onnx")), .pins = true},
                        {});
}

} // namespace boxwright::test
