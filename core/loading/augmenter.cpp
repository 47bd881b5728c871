#include "core/loading/augmenter.h"

#include "core/base/letterbox.h"
#include "core/pixels/pixels.h"

#include <array>
#include <cmath>

namespace boxwright {
namespace {

constexpr double minVisibleShare = 0.25;
constexpr double minVisibleSide = 2;
/// A mosaic's images meet no nearer to an edge than this share of the side.
constexpr double mosaicMargin = 0.25;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

/// A crop of an image, stretched over a part of the input. Both are whole pixels, and boxes are mapped by
/// these same two rectangles, so no rounding comes between them and the picture.
struct Patch {
    cv::Rect source;
    cv::Rect target;
    bool flipLeftRight = false;
    bool flipUpDown = false;

    [[nodiscard]] Box inputFromImage(const Box& box, Size full, Size cached) const {
        const auto x = [&](double value) {
            const double share = (value * cached.width / full.width - source.x) / source.width;
            return target.x + (flipLeftRight ? 1 - share : share) * target.width;
        };
        const auto y = [&](double value) {
            const double share = (value * cached.height / full.height - source.y) / source.height;
            return target.y + (flipUpDown ? 1 - share : share) * target.height;
        };
        return Box::spanning(x(box.left), y(box.top), x(box.right), y(box.bottom));
    }
};

/// The pixels of an image that show in `visible` when the whole of it lies at `place`.
cv::Rect cropFor(const cv::Rect& visible, const cv::Rect& place, Size image) {
    const auto range = [](int offset, int length, int placed, int pixels) {
        const double scale = static_cast<double>(pixels) / placed;
        const int start = std::min(rounded(offset * scale), pixels - 1);
        return cv::Range(start, std::max(start + 1, rounded((offset + length) * scale)));
    };
    const cv::Range x = range(visible.x - place.x, visible.width, place.width, image.width);
    const cv::Range y = range(visible.y - place.y, visible.height, place.height, image.height);
    return {x.start, y.start, x.size(), y.size()};
}

bool isCutTooFar(const Box& visible, const Box& whole) {
    const auto cutToSliver = [](double visibleSide, double wholeSide) {
        constexpr double roundingError = 1e-6;
        return visibleSide < minVisibleSide && visibleSide < wholeSide - roundingError;
    };
    return visible.area() < minVisibleShare * whole.area() || cutToSliver(visible.width(), whole.width()) ||
           cutToSliver(visible.height(), whole.height());
}

/// Scales each colour's distance from its grey, then its brightness.
cv::Matx33d colourChange(double exposure, double saturation) {
    const cv::Matx33d toGrey = cv::Matx31d::ones() * cv::Matx13d(0.299, 0.587, 0.114);
    return exposure * (saturation * cv::Matx33d::eye() + (1 - saturation) * toGrey);
}

/// Draws one input image.
class Augmenter {
public:
    Augmenter(SampleImages& images, const Augmentation& augmentation, Random random, cv::Mat input)
        : images_(images), augmentation_(augmentation), random_(random), input_(std::move(input)) {}

    std::vector<Object> draw(int index) && {
        if (random_.chance(augmentation_.mosaic)) {
            drawMosaic(index);
        } else {
            drawAlone(index);
        }
        return std::move(objects_);
    }

private:
    void drawAlone(int index) {
        const SampleImages::Loaded loaded = images_.load(index, random_);
        const cv::Size size = randomSize(*loaded.sample);
        const auto start = [this](int length, int side) {
            return (side - length) / 2 + rounded(random_.uniform(-1, 1) * augmentation_.shift * side);
        };
        const cv::Point corner{start(size.width, input_.cols), start(size.height, input_.rows)};
        drawPatch(loaded, {corner, size}, {{}, input_.size()});
    }

    void drawMosaic(int index) {
        const auto split = [this](int side) {
            const int middle = rounded(random_.uniform(mosaicMargin, 1 - mosaicMargin) * side);
            return std::array{cv::Range(0, middle), cv::Range(middle, side)};
        };
        const std::array columns = split(input_.cols);
        const std::array rows = split(input_.rows);
        const int ownQuarter = random_.index(4);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const int chosen = quarter == ownQuarter ? index : images_.partnerOf(index, random_);
            const SampleImages::Loaded loaded = images_.load(chosen, random_);
            const cv::Size size = randomSize(*loaded.sample);
            const cv::Range x = columns.at(quarter % 2);
            const cv::Range y = rows.at(quarter / 2);
            const cv::Point corner{startInMosaic(size.width, x), startInMosaic(size.height, y)};
            drawPatch(loaded, {corner, size}, {x.start, y.start, x.size(), y.size()});
        }
    }

    /// Where, along one axis, an image of `length` starts so as to show in `window`.
    int startInMosaic(int length, cv::Range window) {
        if (length <= window.size()) {
            return window.start == 0 ? window.end - length : window.start;
        }
        // Centring on any pixel and then clamping shows the borders far more often than a uniform offset.
        return window.start -
               std::clamp(random_.index(length) - window.size() / 2, 0, length - window.size());
    }

    cv::Size randomSize(const TrainingSample& sample) {
        const Size fit = Letterbox(sample.frame(), sizeOf(input_)).scaledSize();
        const double factor = 1 + random_.uniform(-1, 1) * augmentation_.scale;
        return {std::max(1, rounded(fit.width * factor)), std::max(1, rounded(fit.height * factor))};
    }

    /// Draws what shows through `window` of an image that lies at `place`.
    void drawPatch(const SampleImages::Loaded& loaded, const cv::Rect& place, const cv::Rect& window) {
        const cv::Rect visible = place & window;
        if (visible.empty()) {
            return;
        }
        const Patch patch{.source = cropFor(visible, place, loaded.image->size),
                          .target = visible,
                          .flipLeftRight = random_.chance(augmentation_.flipLeftRight),
                          .flipUpDown = random_.chance(augmentation_.flipUpDown)};
        drawPixels(*loaded.image, patch);
        addObjects(loaded, patch);
    }

    void drawPixels(const Image& image, const Patch& patch) {
        const cv::Mat target = input_(patch.target);
        const bool isPlain = augmentation_ == Augmentation{};
        resampleInto(viewOf(image)(patch.source), target, isPlain ? Resampling::Best : Resampling::Quick);
        if (patch.flipLeftRight) {
            cv::flip(target, target, 1);
        }
        if (patch.flipUpDown) {
            cv::flip(target, target, 0);
        }
        const double exposure = std::pow(augmentation_.exposure, random_.uniform(-1, 1));
        const double saturation = std::pow(augmentation_.saturation, random_.uniform(-1, 1));
        if (exposure != 1 || saturation != 1) {
            cv::transform(target, target, colourChange(exposure, saturation));
        }
    }

    void addObjects(const SampleImages::Loaded& loaded, const Patch& patch) {
        const Size full = loaded.sample->frame();
        const Box window =
            Box::fromCorner(patch.target.x, patch.target.y, patch.target.width, patch.target.height);
        for (Object object : loaded.sample->objects) {
            const Box inImage = intersection(object.box, Box::covering(full));
            const Box whole = patch.inputFromImage(inImage, full, loaded.image->size);
            object.box = intersection(whole, window);
            if (inImage.isEmpty() || object.box.isEmpty()) {
                continue;
            }
            object.difficult = object.difficult || isCutTooFar(object.box, whole);
            object.sourceArea.reset();
            objects_.push_back(object);
        }
    }

    SampleImages& images_;
    Augmentation augmentation_;
    Random random_;
    cv::Mat input_;
    std::vector<Object> objects_;
};

} // namespace

std::vector<Object> drawAugmented(SampleImages& images, int index, const Augmentation& augmentation,
                                  Random random, Size inputSize, std::span<std::uint8_t> out) {
    std::ranges::fill(out, Letterbox::padding);
    return Augmenter(images, augmentation, random, viewOf(out, inputSize)).draw(index);
}

} // namespace boxwright
