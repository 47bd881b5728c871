#include "core/base/random.h"
#include "core/jobs/detect/detect_job.h"
#include "core/jobs/export/export_model_job.h"
#include "core/jobs/review/inspect_job.h"
#include "core/jobs/train/training_plan.h"
#include "tests/support/errors.h"
#include "tests/support/opencv_runner.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <ranges>

using namespace boxwright;
using test::ignoreProgress;

namespace {

/// Wide enough to be detected in two tiles.
constexpr Size sceneSize{2048, 128};

/// A row of small squares. Its pitch makes them fall on every part of a tile, and so on the seams.
std::vector<Box> writeScene(test::Scratch& scratch, const QString& name, int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    QImage image(sceneSize.width, sceneSize.height, QImage::Format_RGB32);
    image.fill(QColor(60, 90, 70));
    QPainter painter(&image);
    std::vector<Box> boxes;
    QByteArray rows;
    for (int left = random.index(40); left + 16 < sceneSize.width; left += 41) {
        const Box& box = boxes.emplace_back(Box::fromCorner(left, random.index(112), 16, 16));
        painter.fillRect(QRectF(box.left, box.top, 16, 16), QColor(240, 200, 40));
        const Box shares = rescaled(box, sceneSize, {1, 1});
        rows += QString::asprintf("0 %.9f %.9f %.9f %.9f\n", shares.centreX(), shares.centreY(),
                                  shares.width(), shares.height())
                    .toLatin1();
    }
    scratch.write(name + ".txt", rows);
    image.save(scratch.path(name + ".png"));
    return boxes;
}

/// Among the surest boxes, of which there are hardly more than objects.
bool findsEach(const std::vector<Detection>& bestFirst, const std::vector<Box>& boxes) {
    return std::ranges::all_of(boxes, [&](const Box& box) {
        return std::ranges::any_of(bestFirst | std::views::take(boxes.size() + 2),
                                   [&](const Detection& one) { return iou(one.box, box) > 0.4; });
    });
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    QString project_ = scratch_.path("project");
    std::vector<Box> unseen_;
    TrainReport trained_;

private Q_SLOTS:
    void initTestCase() {
        for (int index = 0; index < 4; ++index) {
            writeScene(scratch_, QString("data/train/%1").arg(index), index);
        }
        unseen_ = writeScene(scratch_, "data/val/unseen", 9);
        scratch_.write("data/classes.txt", "square\n");
        test::importPath(project_, {.paths = {scratch_.path("data")}});
        trained_ = train({.project = project_,
                          .pretrained = "none",
                          .size = 96,
                          .budget = Budget{Budget::Unit::Epochs, 8},
                          .device = "cpu"},
                         {});
    }

    void tilesAreChosenOnlyWhenTheBoxesCallForThem() {
        const auto specFor = [](Size image, double tiny, double large, const char* family = "nano") {
            LabelledImage labelled{image, std::vector(20, Object{Box::fromCorner(0, 0, tiny, tiny)})};
            labelled.objects.push_back({Box::fromCorner(0, 0, large, large), 1});
            return planModel({.family = family, .classNames = {"a", "b"}}, {&labelled, 1}).spec;
        };
        QCOMPARE(specFor({4000, 3000}, 20, 20).input, (Size{320, 320}));
        QCOMPARE(specFor({4000, 3000}, 20, 20).fullInput, (Size{4000, 3008}));
        QCOMPARE(specFor({4000, 3000}, 20, 320).input, (Size{640, 640}));
        QCOMPARE(specFor({4000, 3000}, 20, 20, "yolov2").anchors.front().width, 20);
        QVERIFY(!specFor({4000, 3000}, 200, 200).isTiled());
        QCOMPARE(specFor({4000, 3000}, 20, 2000).input, (Size{1024, 1024}));
        QVERIFY(specFor({4000, 3000}, 20, 2000).isTiled());
        QVERIFY(!specFor({640, 480}, 4, 4).isTiled());
        QVERIFY(!specFor({4000, 3000}, 20, 20, "yolov1-fast").isTiled());

        const Project project = Project::open(project_);
        QVERIFY(!planTraining(project, {.pretrained = "none", .tiles = false}).model.spec.isTiled());
        VERIFY_CONTAINS(test::failureOf([&] { planTraining(project, {.model = "yolov1", .tiles = true}); }),
                        "cannot work in tiles");
    }

    void objectsAreFoundAcrossTheSeams() {
        QCOMPARE_GT(trained_.run.map50.value(), 0.8);
        const DetectReport report =
            detect({.model = project_, .inputs = {scratch_.path("data/val")}, .confidence = 0.02, .iou = 0.3},
                   {}, ignoreProgress);
        QVERIFY(report.model.isTiled());
        QVERIFY(findsEach(report.frameResults.at(0).prediction.value(), unseen_));
    }

    void theExportFindsThemInOnePass() {
        const ExportModelReport report =
            exportModel({.project = project_, .file = scratch_.path("model.onnx")}, {}, ignoreProgress);
        QCOMPARE(report.input, sceneSize);
        Batch batch(1, sceneSize);
        const QImage image = QImage(scratch_.path("data/val/unseen.png")).convertedTo(QImage::Format_RGB888);
        std::copy_n(image.constBits(), batch.pixels.size(), batch.pixels.begin());
        const std::vector<float> output = test::runInOpenCv(test::readFile(report.file).toStdString(), batch);
        std::vector<Detection> proposals(output.size() / 5);
        for (std::size_t index = 0; index < proposals.size(); ++index) {
            const auto row = [&](int number) { return output[number * proposals.size() + index]; };
            proposals[index] = {Box::fromCentre(row(0), row(1), row(2), row(3)), 0, row(4)};
        }
        QVERIFY(findsEach(suppress(proposals, {.confidence = 0.02, .iou = 0.3}), unseen_));
    }

    void lookingInsideShowsATileWithObjects() {
        const Box box = unseen_.at(30);
        const Inspection inspection = Inspector(Project::open(project_), RunId(), {{1}})
                                          .inspect({scratch_.path("data/val/unseen.png")}, {{box}});
        QCOMPARE(inspection.input.width(), 96);
        QCOMPARE_GE(iou(inspection.objects.at(0).box, box), 0.5);
    }

    void aRunThatGoesBackToWholeImagesTakesASizeOfItsOwn() {
        const auto inputWith = [&](std::optional<bool> tiles) {
            return planTraining(Project::open(project_), {.pretrained = "1", .tiles = tiles})
                .model.spec.input;
        };
        QCOMPARE(inputWith(true), (Size{320, 320}));
        QCOMPARE_GE(inputWith(false).width, 1536);
    }

    void aResumedRunStaysInTiles() {
        const TrainReport more = train(
            {.project = project_, .budget = Budget{Budget::Unit::Epochs, 9}, .resume = trained_.run.id}, {});
        QVERIFY(specOf(more.weights).isTiled() && more.run.map50 > 0.8);
    }
};

BOXWRIGHT_TEST_SUITE(TilesTest)
#include "tiles_test.moc"
