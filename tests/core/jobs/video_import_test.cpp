#include "core/imaging/decoder.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "tests/support/videos.h"

#include <QFileInfo>

using namespace boxwright;
using test::ffmpeg;
using test::importPath;
using test::movingPattern;

namespace {

/// Six seconds at 10 frames a second. A small square moves in the first three, and then stands still.
QString writeVideo(const QString& path) {
    return ffmpeg(
        "-filter_complex color=0xa05a28:s=320x240:r=10:d=6[back];color=white:s=12x12:r=10:d=6[square];"
        "[back][square]overlay=x='10+50*min(t,3)':y=100 -c:v mjpeg -q:v 2",
        path);
}

QStringList namesIn(const QString& project) {
    QStringList names;
    for (const ImageRecord& image : Project::open(project).images()) {
        names << QFileInfo(image.path).completeBaseName();
    }
    return names;
}

} // namespace

class VideoImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVideoGivesFramesAtAnIntervalWithoutTheStillOnes() {
        const test::Scratch scratch;
        const QString video = writeVideo(scratch.path("Straße 1.AVI"));
        const ImportReport report = importPath(scratch.path("p"), {.paths = {video}});
        QCOMPARE((std::array{report.images, report.stillFrames}), (std::array{4, 2}));
        const ImageRecord second = Project::open(scratch.path("p")).images().at(1);
        QVERIFY(second.video.startsWith("Straße 1"));
        const Image pixels = decodeImage(toPath(second.path)).image;
        QCOMPARE_GT(pixels.pixels.at((106 * 320 + 66) * 3 + 2), 230);
        COMPARE_NEAR(pixels.pixels.at(0), 160, 8);

        const ImportReport denser = importPath(scratch.path("p"), {.paths = {video}, .video = {0.5, false}});
        QCOMPARE((std::array{denser.images, denser.known}), (std::array{8, 4}));
    }

    void aBrokenOrShortVideoIsNamed() {
        test::Scratch scratch;
        const QString broken = scratch.write("broken.mp4", "no video");
        VERIFY_CONTAINS(test::failureOf([&] { importPath(scratch.path("p"), {.paths = {broken}}); }),
                        broken + ": The file is damaged");
        const QByteArray whole = test::readFile(writeVideo(scratch.path("whole.avi")));
        const QString cut = scratch.write("cut.avi", whole.left(whole.size() / 2));
        const ImportReport report = importPath(scratch.path("p"), {.paths = {cut}});
        QCOMPARE_GT(report.images, 0);
        VERIFY_CONTAINS(report.problems.at(0).message, "cut short");
    }

    void framesAfterDamageKeepTheirNumbers() {
        const test::Scratch scratch;
        const QString video = ffmpeg(movingPattern(100) + "-g 25 -bf 0", scratch.path("a.mp4"));
        test::damagePacket(video, 40);
        const ImportReport report = importPath(scratch.path("p"), {.paths = {video}});
        QCOMPARE(namesIn(scratch.path("p")), (QStringList{"a-000000", "a-000025", "a-000050", "a-000075"}));
        VERIFY_CONTAINS(report.problems.at(0).message, "damaged at frame 40 (0:02)");
    }

    void aVideoWithLongerSoundIsNotCalledDamaged() {
        const test::Scratch scratch;
        const QString video = ffmpeg("-f lavfi -i sine=d=4 " + movingPattern(50), scratch.path("a.mkv"));
        const ImportReport report = importPath(scratch.path("p"), {.paths = {video}});
        QVERIFY(report.images == 2 && report.problems.empty());
    }

    /// Version 0.1 took these frames of such a file, whose first stamp is late, and left them narrow.
    void framesInAStoredProjectStayAsTheyAre() {
        const test::Scratch scratch;
        const QString video = ffmpeg(movingPattern(60) + "-vf setsar=2 -c:v libx264", scratch.path("a.avi"));
        importPath(scratch.path("first"), {.paths = {video}});
        QCOMPARE(namesIn(scratch.path("first")), (QStringList{"a-000000", "a-000023", "a-000048"}));
        const QString stored = Project::open(scratch.path("first")).images().at(1).path;
        writeJpeg(toPath(stored), Image::blank({96, 64}));
        const QByteArray before = test::readFile(stored);
        QCOMPARE(extractFrames(video, scratch.path("first"), {}, {}, test::ignoreProgress)
                     .frames.dataset.images.at(1)
                     .size,
                 (Size{96, 64}));
        const ImportReport again = importPath(scratch.path("first"), {.paths = {video}});
        QCOMPARE((std::array{again.images, again.known}), (std::array{0, 3}));
        QCOMPARE(test::readFile(stored), before);
    }
};

BOXWRIGHT_TEST_SUITE(VideoImportTest)
#include "video_import_test.moc"
