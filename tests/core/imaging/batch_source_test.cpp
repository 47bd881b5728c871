#include "core/imaging/decoder.h"
#include "core/loading/batch_source.h"
#include "tests/core/imaging/pictures.h"
#include "tests/support/suite.h"

using namespace boxwright;
using namespace boxwright::test;

namespace {

constexpr Size input{64, 64};
constexpr Size photoSize{128, 96};
constexpr Augmentation everything{0.4, 0.2, 0.5, 0.5, 0.5, 1.5, 1.5};

/// Six images; the class of each one's object is its index modulo 3.
std::vector<TrainingSample> writeSamples(Scratch& scratch) {
    std::vector<TrainingSample> samples(6);
    for (int index = 0; index < std::ssize(samples); ++index) {
        samples[index] = writeSample(scratch, QString("images/%1.png").arg(index), photoSize,
                                     {{Box::fromCorner(10 * index, 20, 60, 50), index % 3}});
    }
    return samples;
}

BatchRequest allSamples(std::int64_t step = 0, const Augmentation& augmentation = {}) {
    return {step, {0, 1, 2, 3, 4, 5}, input, augmentation};
}

} // namespace

class BatchSourceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useOneImagingThread(); }

    void batchesDependOnNeitherThreadsNorCacheNorOrder() {
        Scratch scratch;
        const std::vector<TrainingSample> samples = writeSamples(scratch);
        scratch.write("images/4.png", "broken");
        BatchSource plain(samples, {.cachedSize = input, .seed = 3});
        for (const std::size_t cacheBytes : {0, 20'000, 1'000'000}) {
            BatchSource busy(samples, {.cachedSize = input,
                                       .seed = 3,
                                       .threads = 4,
                                       .cache = std::make_shared<ImageDiskCache>(
                                           scratch.filesystemPath("cache"), cacheBytes)});
            std::vector<std::future<Batch>> futures(8);
            for (int step = 7; step >= 0; --step) {
                futures[step] = busy.request(allSamples(step, everything));
            }
            for (int step = 0; step < 8; ++step) {
                const Batch expected = plain.request(allSamples(step, everything)).get();
                const Batch actual = futures[step].get();
                QCOMPARE(actual.pixels, expected.pixels);
                QCOMPARE(actual.objects, expected.objects);
            }
        }
    }

    void seedStepAndPositionEachMatter() {
        Scratch scratch;
        const std::vector<TrainingSample> samples = writeSamples(scratch);
        const auto objects = [&](std::uint64_t seed, int step) {
            return BatchSource(samples, {input, seed})
                .request({step, {2, 2}, input, everything})
                .get()
                .objects;
        };
        QVERIFY(objects(1, 1) != objects(2, 1));
        QVERIFY(objects(1, 1) != objects(1, 2));
        QVERIFY(objects(1, 1)[0] != objects(1, 1)[1]);
    }

    void aFullCacheTakesNoMoreAndHidesNoChange() {
        Scratch scratch;
        const std::vector<TrainingSample> samples = writeSamples(scratch);
        const auto cache =
            std::make_shared<ImageDiskCache>(scratch.filesystemPath("cache"), 2 * Image::byteCount({64, 48}));
        BatchSource source(samples, {.cachedSize = input, .cache = cache});
        Batch before = source.request(allSamples()).get();
        QCOMPARE(cache->count(), 2U);
        for (int index = 0; index < 6; ++index) {
            scratch.writeImage(QString("images/%1.png").arg(index), photoSize.width, photoSize.height);
        }
        Batch after = source.request(allSamples()).get();
        for (int index = 0; index < 6; ++index) {
            QVERIFY(!std::ranges::equal(before.pixelsOf(index), after.pixelsOf(index)));
        }
    }

    void replacesBadImagesAndReportsEachOnce() {
        Scratch scratch;
        const std::vector<TrainingSample> samples = writeSamples(scratch);
        std::filesystem::remove(samples[0].path);
        scratch.write("images/1.png", "broken");
        scratch.writeImage("images/3.png", 50, 40);
        scratch.write("images/4.png", {});
        BatchSource source(samples, {.cachedSize = input, .threads = 3});
        auto first = source.request(allSamples(0));
        auto second = source.request(allSamples(1));
        for (Batch batch : {first.get(), second.get()}) {
            for (int index = 0; index < batch.count(); ++index) {
                const Object& object = batch.objects[index].at(0);
                QCOMPARE(object.classIndex, 2);
                QCOMPARE_LT(edgeDistance(paintedBox(batch.pixelsOf(index), input, 2), object.box), 0.5);
            }
        }

        std::vector<Error> problems = source.takeProblems();
        std::ranges::sort(problems, {}, &Error::arguments);
        QCOMPARE(problems.size(), 4U);
        QCOMPARE(problems[0].code(), ErrorCode::FileMissing);
        QCOMPARE(problems[1].code(), ErrorCode::ImageBroken);
        QCOMPARE(problems[2].code(), ErrorCode::ImageResized);
        QCOMPARE(problems[2].arguments(),
                 (std::vector<std::string>{toUtf8(samples[3].path), "50×40", "128×96"}));
        source.request(allSamples(2)).get();
        QVERIFY(source.takeProblems().empty());
    }

    void stopsWhileTheFolderIsGoneOrEmpty() {
        Scratch scratch;
        BatchSource source(writeSamples(scratch), {.cachedSize = input, .threads = 2});
        const Batch before = source.request(allSamples()).get();
        const std::filesystem::path folder = scratch.filesystemPath("images");
        std::filesystem::rename(folder, scratch.filesystemPath("away"));
        for (int round = 0; round < 2; ++round) {
            const auto error = errorOf([&] { source.request(allSamples()).get(); });
            QVERIFY(error);
            QCOMPARE(error->code(), ErrorCode::FolderMissing);
            QCOMPARE(error->arguments(), std::vector{toUtf8(folder)});
            std::filesystem::create_directory(folder);
        }

        std::filesystem::remove(folder);
        std::filesystem::rename(scratch.filesystemPath("away"), folder);
        QCOMPARE(source.request(allSamples()).get().pixels, before.pixels);
        QVERIFY(source.takeProblems().empty());
    }

    void failsWhenNothingIsReadable() {
        Scratch scratch;
        scratch.write("a.jpg", "broken");
        BatchSource source({{scratch.filesystemPath("a.jpg"), photoSize, {}}}, {input});
        QCOMPARE(errorOf([&] { source.request({0, {0}, input}).get(); }).value().code(),
                 ErrorCode::NoReadableImage);
        QCOMPARE(source.takeProblems().size(), 1U);
    }

    void answersEmptyAndWrongRequests() {
        BatchSource source({}, {input});
        QCOMPARE(source.request({0, {}, input}).get().count(), 0);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, source.request({0, {0}, input}).get());
    }

    void destructionDropsWhatIsPending() {
        Scratch scratch;
        std::future<Batch> pending;
        {
            BatchSource source(writeSamples(scratch), {.cachedSize = input, .threads = 2});
            pending = source.request({0, std::vector<int>(200'000), {4, 4}});
        }
        QVERIFY_THROWS_EXCEPTION(std::future_error, pending.get());
    }
};

BOXWRIGHT_TEST_SUITE(BatchSourceTest)
#include "batch_source_test.moc"
