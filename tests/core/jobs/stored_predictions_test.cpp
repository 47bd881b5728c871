#include "core/jobs/assist/pre_labeller.h"
#include "core/jobs/review/audit_job.h"
#include "core/jobs/review/import_predictions_job.h"
#include "core/jobs/review/prediction_cache.h"
#include "core/jobs/review/threshold_job.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QImage>

#include <future>

using namespace boxwright;
using test::ignoreProgress;

namespace {

struct Trained : test::SceneProject {
    RunId run = train(quickOptions(1), {}).run.id;
    RunFiles files{folder(), run};
    LabelledSet val = imagesOfSplit(open(), Split::Val);
    QString firstPath = val.images[0].path;
    /// How many images the model ran on in the last call of `score`.
    int predicted = 0;

    Evaluation score(Split split = Split::Val) {
        predicted = 0;
        return evaluate({{.project = folder(), .run = run, .split = split, .device = "cpu"}}, {},
                        [this](const Progress& progress) {
                            predicted = progress.stage == "Detecting" ? progress.done : predicted;
                        });
    }

    std::vector<Detection> firstDetections() { return score().assessment.images()[0].detections; }

    /// With a plain picture of the same size in pixels and in bytes, and the same modification time.
    void overwriteFirstImage() const {
        const QFileInfo before(firstPath);
        const qint64 bytes = before.size();
        const QDateTime modified = before.lastModified();
        QImage plain(val.images[0].size.width, val.images[0].size.height, QImage::Format_RGB32);
        plain.fill(Qt::white);
        QVERIFY(plain.save(firstPath));
        QFile file(firstPath);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.size() < bytes && file.resize(bytes));
        QVERIFY(file.setFileTime(modified, QFile::FileModificationTime));
    }
};

void damage(const QString& path, qint64 from) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(from));
    file.write(QByteArray(file.size() - from, 'x'));
}

} // namespace

class StoredPredictionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void predictionsBelongToTheImagesContent() {
        Trained scenes;
        const std::vector<Detection> before = scenes.firstDetections();
        QCOMPARE(scenes.predicted, 0);

        QVERIFY(QFile::copy(scenes.firstPath, scenes.firstPath + ".copy") &&
                QFile::remove(scenes.firstPath) &&
                QFile::rename(scenes.firstPath + ".copy", scenes.firstPath));
        QVERIFY(scenes.firstDetections() == before);
        QCOMPARE(scenes.predicted, 0);

        scenes.overwriteFirstImage();
        QVERIFY(scenes.firstDetections() != before);
        QCOMPARE(scenes.predicted, 1);
    }

    void predictionsBelongToTheDeviceAndPrecision() {
        const Trained scenes;
        const ImageId image = scenes.val.images[0].id;
        const std::vector<Detection> boxes{{{1, 2, 3, 4}, 0, 0.5}};
        PredictionCache cache(scenes.files);
        const WeightsId weights = weightsOf(scenes.files);
        cache.add(image, {.key = PredictionSource{weights}.keyFor(contentOf(scenes.firstPath)),
                          .scoring = ScoringBoxes{300, boxes}});
        const auto find = [&](const PredictionSource& source, int cap) {
            return cache.findForScoring(image, scenes.firstPath, source, cap);
        };
        QVERIFY(find({weights}, 300) == boxes);
        QVERIFY(!find({weights, {.precision = Precision::BFloat16}}, 300));
        QVERIFY(!find({weights, {.gpu = 0, .gpuName = "A card"}}, 300));
        QVERIFY(!find({weights}, 100) && !find({{7}}, 300));
    }

    void suggestionsBelongToTheImagesContentAndTheDevice() {
        const Trained scenes;
        const Project project = scenes.open();
        const ImageRecord image = project.image(scenes.val.images[0].id).value();
        RunStore store = RunStore::open(scenes.files);
        const auto looks = [&] {
            bool preLabelled = false;
            preLabelAll(
                project, scenes.run, {image.id}, {}, [&](const Progress&) { preLabelled = true; }, "cpu");
            return preLabelled;
        };
        QVERIFY(looks() && !looks());
        CachedPrediction elsewhere = store.cached(image.id).value();
        elsewhere.key.device = "A card bf16";
        store.cache(image.id, elsewhere);
        QVERIFY(looks());

        scenes.overwriteFirstImage();
        QVERIFY(!PredictionCache(scenes.files).find(image.id, image.path));
        QVERIFY(looks() && PredictionCache(scenes.files).find(image.id, image.path));
    }

    void anInterruptedAuditKeepsItsWork() {
        Trained scenes;
        std::stop_source stop;
        int done = 0;
        const auto stopAtOnce = [&](const Progress& progress) {
            if (progress.stage == "Detecting" && progress.done > 0) {
                done = progress.done;
                stop.request_stop();
            }
        };
        QCOMPARE(runJob([&] {
                     return audit({{.project = scenes.folder(), .device = "cpu"}}, stop.get_token(),
                                  stopAtOnce);
                 }).status,
                 JobStatus::Cancelled);
        const int images = scenes.score(Split::Train).set.imageCount();
        QVERIFY(done > 0 && done < images);
        QCOMPARE(scenes.predicted, images - done);
    }

    void aStoreThatTakesNothingDoesNotStopScoring() {
        Trained scenes;
        const std::vector<Detection> before = scenes.firstDetections();
        const Database database(scenes.files.database(), Database::Access::ReadWrite);
        database.execute("DELETE FROM cached_prediction");
        for (const char* fault :
             {"CREATE TRIGGER full BEFORE INSERT ON cached_prediction BEGIN SELECT RAISE(FAIL, 'full'); END",
              "PRAGMA user_version = 999"}) {
            database.execute(fault);
            QVERIFY(scenes.firstDetections() == before);
            QCOMPARE(scenes.predicted, scenes.val.imageCount());
        }
    }

    void aModelOutlivesItsDamagedStore_data() {
        QTest::addColumn<int>("soundBytes");
        QTest::newRow("all of it") << 0;
        QTest::newRow("all but the first page") << 4096;
    }

    void aModelOutlivesItsDamagedStore() {
        QFETCH(int, soundBytes);
        Trained scenes;
        const std::vector<Detection> before = scenes.firstDetections();
        QVERIFY(!RunStore::isDamaged(scenes.files));
        damage(scenes.files.database(), soundBytes);
        const QByteArray damaged = test::readFile(scenes.files.database());

        QVERIFY(scenes.firstDetections() == before);
        QVERIFY(RunStore::isDamaged(scenes.files));
        saveThresholds(scenes.open(), scenes.run, 0.4, scenes.val.classIds());
        QCOMPARE(scenes.score().nms.confidence, Confidences(0.4));
        QCOMPARE(scenes.predicted, 0);
        QCOMPARE(preLabelAll(scenes.open(), scenes.run, {{1}}, {}, ignoreProgress), 1);
        const Budget longer{Budget::Unit::Epochs, 2};
        QCOMPARE(train({.project = scenes.folder(), .budget = longer, .resume = scenes.run}, {}).run.epochs,
                 2);
        QVERIFY(test::readFile(scenes.files.database()) == damaged);
    }

    void damagedImportedPredictionsAreNamed() {
        const test::SceneProject scenes;
        const RunId run = scenes.importPredictions(Split::Val);
        const RunFiles files(scenes.folder(), run);
        damage(files.database(), 0);
        QVERIFY(RunStore::isDamaged(files));
        VERIFY_CONTAINS(
            test::failureOf([&] { return evaluate({{scenes.folder(), run}}, {}, ignoreProgress); }),
            "run.sqlite");
    }

    void importedPredictionsAreStoredWithoutTheWriteLock() {
        const test::SceneProject scenes;
        const Project project = scenes.open();
        const auto storedImages = [&] {
            QDirIterator stores(scenes.folder(), {"run.sqlite"}, QDir::Files, QDirIterator::Subdirectories);
            RunFiles files(scenes.folder(), {});
            files.folder = stores.hasNext() ? stores.nextFileInfo().path() : files.folder;
            return runJob([&] { return RunStore::open(files).importedImages().size(); }).value.value_or(0);
        };
        std::future<RunId> importing;
        {
            const Transaction edit(project.database());
            importing = std::async(std::launch::async, [&] { return scenes.importPredictions(Split::Val); });
            QTRY_VERIFY_WITH_TIMEOUT(storedImages() == 2, 60'000);
        }
        QCOMPARE(evaluate({{scenes.folder(), importing.get()}}, {}, ignoreProgress).assessment.coco().map(),
                 1);
    }
};

BOXWRIGHT_TEST_SUITE(StoredPredictionsTest)
#include "stored_predictions_test.moc"
