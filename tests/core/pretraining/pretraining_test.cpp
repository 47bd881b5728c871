#include "core/base/error.h"
#include "core/engine/files/safetensors_model.h"
#include "core/pretraining/pretraining.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace boxwright;

namespace {

PretrainingOptions tinyRun(const std::filesystem::path& folder) {
    return {.family = "nano",
            .scenes = 8,
            .folder = folder,
            .batch = 2,
            .side = 64,
            .secondsBetweenCheckpoints = 0};
}

void ignoreProgress(const PretrainingProgress& /*progress*/) {}

} // namespace

class PretrainingTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { pretrain(tinyRun(scratch_.filesystemPath("whole")), ignoreProgress); }

    void resumingEqualsNotStopping() {
        const PretrainingOptions options = tinyRun(scratch_.filesystemPath("resumed"));
        QVERIFY_THROWS_EXCEPTION(Cancelled, pretrain(options, [](const PretrainingProgress& progress) {
                                     if (progress.scenes == 4) {
                                         throw Cancelled();
                                     }
                                 }));
        QList<std::int64_t> reported;
        pretrain(options, [&](const PretrainingProgress& progress) { reported.append(progress.scenes); });
        QCOMPARE(reported, QList<std::int64_t>({6, 8}));
        QVERIFY(test::readFile(scratch_.path("resumed/nano.safetensors")) ==
                test::readFile(scratch_.path("whole/nano.safetensors")));
    }

    void itGoesOnFromGivenWeights() {
        PretrainingOptions options = tinyRun(scratch_.filesystemPath("further"));
        options.startingWeights = scratch_.filesystemPath("whole/nano.safetensors");
        pretrain(options, ignoreProgress);
        // The same scenes from the same random weights would give the same file.
        QVERIFY(test::readFile(scratch_.path("further/nano.safetensors")) !=
                test::readFile(scratch_.path("whole/nano.safetensors")));
    }

    void aCheckpointOfAnotherSeedIsRefused() {
        PretrainingOptions options = tinyRun(scratch_.filesystemPath("whole"));
        options.seed = 1;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, pretrain(options, ignoreProgress));
    }

    void theResultIsTheCheckpointsModelOfAnyObjectInHalfTheBits() {
        const auto bestOfFirstClass = [&](const char* file) {
            Batch picture(1, {64, 64});
            std::ranges::fill(picture.pixels, 200);
            std::vector<Detection> found =
                Detector::load(scratch_.filesystemPath(file), {}).propose(picture, 0, 100'000).front();
            std::erase_if(found, [](const Detection& detection) { return detection.classIndex != 0; });
            return std::ranges::max(found, {}, &Detection::score).score;
        };
        COMPARE_NEAR(bestOfFirstClass("whole/nano.safetensors") /
                         bestOfFirstClass("whole/nano-checkpoint.safetensors"),
                     1, 0.005);
        QVERIFY(
            readSafetensorsHeader(scratch_.filesystemPath("whole/nano.safetensors")).spec.isClassAgnostic());
        QCOMPARE_LE(QFileInfo(scratch_.path("whole/nano.safetensors")).size(), 4'000'000);
    }
};

BOXWRIGHT_TEST_SUITE(PretrainingTest)
#include "pretraining_test.moc"
