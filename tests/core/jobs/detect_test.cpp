#include "core/imaging/decoder.h"
#include "core/jobs/detect/output_stems.h"
#include "core/jobs/detect/picture_reader.h"
#include "core/jobs/detect/save_detections_job.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "tests/support/videos.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace boxwright;
using test::ignoreProgress;

namespace {

constexpr Size frameSize{160, 120};

/// Each frame's grey is ten times its number.
QString writeVideo(const QString& path, int frames) {
    VideoWriter writer(toPath(path), frameSize);
    for (int frame = 0; frame < frames; ++frame) {
        writer.add(Image::blank(frameSize, static_cast<std::uint8_t>(10 * frame)), frame / 5.0);
    }
    writer.finish();
    return path;
}

} // namespace

class DetectTest : public QObject {
    Q_OBJECT

    test::SceneProject scenes_{4};

private Q_SLOTS:
    void initTestCase() { train(scenes_.quickOptions(1), {}); }

    void aFolderGivesItsImagesAndEveryFrameOfItsVideos() {
        test::Scratch scratch;
        scratch.writeImage("in/b.png", 90, 60);
        scratch.write("in/notes.txt", "no image");
        scratch.write("in/z.mp4", "no video");
        writeVideo(scratch.path("in/a.mp4"), 20);
        const DetectOptions options{.model = scenes_.folder(), .inputs = {scratch.path("in")}};
        Progress last;
        const DetectReport report = detect(options, {}, [&](const Progress& progress) { last = progress; });
        QCOMPARE((std::array{last.done, last.total}), (std::array{22, 22}));
        VERIFY_CONTAINS(last.stage, "frames/s");
        QCOMPARE(report.frameResults.at(0).size, (Size{90, 60}));
        PictureReader pictures;
        for (const int number : {0, 1, 18, 7, 19}) {
            const FrameResult& frameResult = report.frameResults.at(1 + number);
            QCOMPARE(frameResult.frame->number, number);
            COMPARE_NEAR(frameResult.frame->seconds, number / 5.0, 1e-3);
            COMPARE_NEAR(pictures.read(frameResult, 1000, {}, {}).pixels.front(), 10 * number, 4);
        }
        QCOMPARE(report.problems.at(0).file, scratch.path("in/z.mp4"));

        std::stop_source stop;
        const DetectReport part =
            detect(options, stop.get_token(), [&](const Progress&) { stop.request_stop(); });
        QVERIFY(part.stopped && part.frameResults.size() == 1);
    }

    void aVideoStaysOpenBetweenItsFrames() {
        const test::Scratch scratch;
        const QString video = writeVideo(scratch.path("a.mp4"), 5);
        PictureReader pictures;
        pictures.readFrame({video, FramePosition{1}}, {});
        QVERIFY(QFile::remove(video));
        COMPARE_NEAR(pictures.readFrame({video, FramePosition{3}}, {}).pixels.front(), 30, 4);
    }

    void resultsAreInTheirFilesAtOnceAndNotKept() {
        const test::Scratch scratch;
        const QString video = test::ffmpeg(
            test::movingPattern(30) +
                "-vf settb=1/1000,setpts=N*100 -fps_mode passthrough -enc_time_base 1/1000 -c:v libvpx",
            scratch.path("a.webm"));
        const QDir out(scratch.path("out"));
        DetectionWriter writer({out.path()});
        std::stop_source stop;
        const auto take = [&](const DetectReport& soFar, const FrameResult& frameResult, Image* frame) {
            writer.add(soFar, frameResult, frame);
            QCOMPARE(QJsonValue::fromJson(test::readFile(out.filePath("detections.json"))).toArray().size(),
                     soFar.count);
            QCOMPARE(test::readFile(out.filePath("detections.csv")).count('\n'), 1 + soFar.count);
            QCOMPARE(QDir(out.filePath("labels")).entryList({"a-*"}).size(), soFar.count);
            if (soFar.count == 10) {
                stop.request_stop();
            }
        };
        const DetectReport report = detect({.model = scenes_.folder(), .inputs = {video}}, stop.get_token(),
                                           ignoreProgress, {take, writer.wantsFrames()});
        writer.finish();
        QVERIFY(report.stopped && report.count >= 10 && report.count < 30 && report.frameResults.empty());
        COMPARE_NEAR(test::probe(out.filePath("annotated/a.mp4"), "format=duration").at(0),
                     0.1 * report.count, 1e-3);
    }

    void aDamagedFrameIsReportedAndTheRestIsLookedAt() {
        const test::Scratch scratch;
        const QString video = test::ffmpeg(test::movingPattern(20) + "-bf 0", scratch.path("a.mp4"));
        test::damagePacket(video, 18);
        const DetectReport report =
            detect({.model = scenes_.folder(), .inputs = {video}}, {}, ignoreProgress);
        QCOMPARE((std::array{report.readCount, report.frameResults.back().frame->number}),
                 (std::array{19, 19}));
        VERIFY_CONTAINS(report.problems.at(0).message, "damaged at frame 18");
    }

    void noFrameIsNamedLikeAnImage() {
        test::Scratch scratch;
        QStringList files;
        for (const char* name : {"a.jpg", "A.png", "b-000007.jpg", "a.mp4", "b.mp4", "a.mov"}) {
            files << scratch.write(name, "");
        }
        QCOMPARE(outputStems(files), (QStringList{"a", "A.png", "b-000007", "a", "b.mp4", "a.mov"}));
    }

    void resultsAreSavedInEveryFormAndReplaceNothing() {
        test::Scratch scratch;
        const QString video = writeVideo(scratch.path("clip.mp4"), 2);
        const std::vector<Detection> found{{{40, 30, 120, 90}, 1, 0.75}};
        const Problem broken{"=cmd.jpg", 0, "Broken."};
        DetectReport report{
            .model = {.classNames = {"a", "b, ü"}},
            .frameResults = {{scratch.writeImage("classes.png", 160, 120), {}, frameSize, found},
                             {scratch.writeImage("two/classes.png", 160, 120), {}, frameSize, {}},
                             {.file = broken.file, .prediction = std::unexpected(broken)},
                             {video, FramePosition{0, 0}, frameSize, {}},
                             {video, FramePosition{1, 0.2}, frameSize, found}}};
        const QDir out(scratch.path("out"));
        ResultList results;
        for (const FrameResult& frameResult : report.frameResults) {
            results.append(frameResult);
            report.files << frameResult.file;
        }
        report.files.removeDuplicates();
        QVERIFY(saveDetections(report, results, 0.5, {out.path()}, {}, ignoreProgress).empty());
        QVERIFY(out.exists("annotated/.boxwright-output") && !out.exists(".boxwright-output"));

        const QJsonValue json = QJsonValue::fromJson(test::readFile(out.filePath("detections.json")));
        QCOMPARE(json[4]["frame"], 1);
        QCOMPARE(json[4]["detections"][0]["class"], "b, ü");
        const QStringList rows =
            QString::fromUtf8(test::readFile(out.filePath("detections.csv"))).split("\r\n");
        QVERIFY(rows.at(0).endsWith("image,frame,seconds,error,objects,best_score,count_a,\"count_b, ü\""));
        QCOMPARE(rows.at(3), "'=cmd.jpg,,,Broken.,,,,");
        QCOMPARE(rows.at(5), video + ",1,0.200,,1,0.7500,0,1");

        QCOMPARE(test::readFile(out.filePath("labels/classes.txt")), "a\nb, ü\n");
        const QByteArray row = "1 0.5000000 0.5000000 0.5000000 0.5000000\n";
        QCOMPARE(test::readFile(out.filePath("labels/classes.png.txt")), row);
        QCOMPARE(test::readFile(out.filePath("labels/two/classes.txt")), "");
        QCOMPARE(test::readFile(out.filePath("labels/clip-000001.txt")), row);

        // The second class is orange, and both pictures are grey where its box ends.
        const auto isOrangeAtEdge = [](const Image& image) {
            const auto pixel = std::span(image.pixels).subspan((90 * 160 + 80) * 3, 3);
            return pixel[0] > pixel[2] + 60;
        };
        QVERIFY(isOrangeAtEdge(decodeImage(toPath(out.filePath("annotated/classes.png.jpg"))).image));
        VideoReader annotated(toPath(out.filePath("annotated/clip.mp4")));
        QVERIFY(annotated.next() && !isOrangeAtEdge(annotated.frame().value()));
        QVERIFY(annotated.next() && isOrangeAtEdge(annotated.frame().value()));

        const SaveDetectionsOptions again{out.path(), {DetectionOutput::Yolo}};
        VERIFY_CONTAINS(
            test::failureOf([&] { saveDetections(report, results, 0.5, again, {}, ignoreProgress); }),
            "labels already exists");
    }
};

BOXWRIGHT_TEST_SUITE(DetectTest)
#include "detect_test.moc"
