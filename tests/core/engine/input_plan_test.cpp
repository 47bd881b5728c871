#include "core/base/letterbox.h"
#include "core/engine/device.h"
#include "core/engine/label_statistics.h"
#include "tests/support/suite.h"

using namespace boxwright;

namespace {

using Images = std::vector<LabelledImage>;

Images imagesOf(int count, Size size, Size object, int classIndex = 0) {
    return Images(count, {size, {{Box::fromCorner(10, 10, object.width, object.height), classIndex}}});
}

Images operator+(Images first, const Images& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

class InputPlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mostObjectsStayLearnable_data() {
        QTest::addColumn<Images>("images");
        QTest::addColumn<bool>("tiled");
        QTest::addColumn<double>("minWidth");
        const Size photo{8000, 6000};
        QTest::newRow("one large box among small ones")
            << imagesOf(40, photo, {30, 30}) + imagesOf(1, photo, {900, 900}, 1) << true << 8.0;
        QTest::newRow("a panorama") << imagesOf(40, {12000, 400}, {60, 60}) << false << 8.0;
        QTest::newRow("a panorama of tiny things") << imagesOf(40, {12000, 400}, {20, 20}) << true << 8.0;
        QTest::newRow("cracks") << imagesOf(40, {3000, 2000}, {1500, 12}) << false << 3.8;
        QTest::newRow("some large images")
            << imagesOf(30, {640, 480}, {60, 60}) + imagesOf(12, {4000, 3000}, {60, 60}) << false << 7.5;
        QTest::newRow("some huge images")
            << imagesOf(30, {640, 480}, {30, 30}) + imagesOf(12, photo, {30, 30}) << true << 8.0;
    }
    void mostObjectsStayLearnable() {
        QFETCH(Images, images);
        QFETCH(bool, tiled);
        QFETCH(double, minWidth);
        // About a minute on two cores.
        const ModelSpec spec =
            planModel({.family = "nano", .classNames = {"a", "b"}, .fineTunes = true, .multiplyAdds = 5e12},
                      images)
                .spec;
        QCOMPARE(spec.isTiled(), tiled);
        for (const LabelledImage& image : images) {
            const Box own = image.objects.front().box;
            const Box seen = tiled ? own : Letterbox(image.size, spec.input).networkFromImage(own);
            QCOMPARE_GE(std::min(seen.width(), seen.height()), minWidth);
        }
    }

    void autoPassesOverAGpuThatFails() {
        const auto onlySecondWorks = [](int index) {
            if (index != 1) {
                throw std::runtime_error("CUDA error: no kernel image is available\nA backtrace");
            }
            return Device{.gpu = index};
        };
        QCOMPARE(firstUsableGpu(3, onlySecondWorks).gpu, 1);
        const Device fallback = firstUsableGpu(1, onlySecondWorks);
        QVERIFY(!fallback.isGpu());
        QCOMPARE(fallback.reason, Device::Reason::GpuUnusable);
        QCOMPARE(fallback.gpuFault, "CUDA error: no kernel image is available");
        QCOMPARE(firstUsableGpu(0, onlySecondWorks).reason, Device::Reason::NoGpuFound);
    }
};

BOXWRIGHT_TEST_SUITE(InputPlanTest)
#include "input_plan_test.moc"
