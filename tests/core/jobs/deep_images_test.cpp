#include "core/imaging/decoder.h"
#include "core/jobs/export/export_job.h"
#include "core/jobs/prediction.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/train/samples.h"
#include "core/loading/data_loader.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QImage>

using namespace boxwright;

class DeepImagesTest : public QObject {
    Q_OBJECT

    /// Thermal data in centikelvin: the left half is `ground`, and the right half 400 warmer.
    void import(const QString& name, quint16 ground) {
        QImage image(64, 64, QImage::Format_Grayscale16);
        for (int y = 0; y < image.height(); ++y) {
            auto* row = reinterpret_cast<quint16*>(image.scanLine(y));
            std::fill_n(std::fill_n(row, 32, ground), 32, ground + 400);
        }
        scratch_.write("data/classes.txt", "warm\n");
        scratch_.write("data/train/" + name + ".txt", "0 0.75 0.5 0.5 1\n");
        image.save(scratch_.path("data/train/" + name + ".png"));
        test::importPath(project_, {.paths = {scratch_.path("data")}});
    }

    test::Scratch scratch_;
    QString project_ = scratch_.path("project");

private Q_SLOTS:
    void theLevelsFollowTheImagesUntilTheUserSetsThem() {
        import("a", 29000);
        const Project project = Project::open(project_);
        QVERIFY(levelsOf(project) == (LevelSetting{Levels{29000, 29400}}));
        import("b", 29600);
        QVERIFY(levelsOf(project) == (LevelSetting{Levels{29000, 30000}}));

        setCustomLevels(project, Levels{-5, 40000});
        import("c", 29300);
        QVERIFY(levelsOf(project) == (LevelSetting{Levels{-5, 40000}, true}));
        VERIFY_CONTAINS(test::failureOf([&] { setCustomLevels(project, Levels{7, 7}); }), "must be above");
        setCustomLevels(project, std::nullopt);
        QVERIFY(levelsOf(project) == (LevelSetting{Levels{29000, 30000}}));
    }

    void trainingDetectionAndExportsSeeTheSameGreys() {
        const TrainOptions options{
            .pretrained = "none", .size = 64, .geometry = false, .flipLeftRight = false, .colour = false};
        const TrainingPlan plan = planTraining(Project::open(project_), options);
        Batch batch = DataLoader(samplesOf(plan),
                                 {.cachedSize = plan.model.spec.input, .levels = plan.model.spec.levels})
                          .take(0, 3, [&](std::int64_t) {
                              return std::pair(plan.model.spec.input, plan.model.recipe.augmentationAt(1));
                          });
        QList<int> grounds{batch.pixelsOf(0)[0], batch.pixelsOf(1)[0], batch.pixelsOf(2)[0]};
        std::ranges::sort(grounds);
        QCOMPARE(grounds.last(), 153);

        const ImageFile file{scratch_.path("data/train/b.png")};
        QCOMPARE(prepareImages({&file, 1}, plan.model.spec).front().value().pixels.pixels.front(), 153);

        exportLabels({.project = project_, .folder = scratch_.path("out"), .format = "coco"}, {},
                     test::ignoreProgress);
        const QImage exported(scratch_.path("out/train/b.png"));
        QCOMPARE(exported.format(), QImage::Format_RGB32);
        QCOMPARE(exported.pixelColor(0, 0), QColor(153, 153, 153));
    }

    void anImageInAnotherUnitNeitherSpoilsTheLevelsNorTurnsBlack() {
        import("d", 20);
        const LevelSetting setting = levelsOf(Project::open(project_));
        QVERIFY(setting == (LevelSetting{Levels{29000, 30000}}));
        const Image image =
            decodeImage(scratch_.filesystemPath("data/train/d.png"), {}, setting.rule()).image;
        QVERIFY(image.pixels.front() == 0 && image.pixels.back() == 255);
        // A cold scene in the same unit is still black.
        import("e", 27000);
        QCOMPARE(
            decodeImage(scratch_.filesystemPath("data/train/e.png"), {}, setting.rule()).image.pixels.back(),
            0);
    }

    void aBrightObjectIsNoOtherUnit() {
        QImage image(64, 64, QImage::Format_Grayscale16);
        for (int y = 0; y < image.height(); ++y) {
            std::fill_n(reinterpret_cast<quint16*>(image.scanLine(y)), 64, y < 8 ? 20000 + 1000 * y : 400);
        }
        image.save(scratch_.path("spot.png"));
        QCOMPARE(decodeImage(scratch_.filesystemPath("spot.png"), {}, Levels{100, 400}).image.pixels.back(),
                 255);
    }
};

BOXWRIGHT_TEST_SUITE(DeepImagesTest)
#include "deep_images_test.moc"
