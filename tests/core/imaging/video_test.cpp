#include "core/base/random.h"
#include "core/imaging/video/video.h"
#include "core/imaging/video/video_writer.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"
#include "tests/support/videos.h"

#include <QDir>

#include <algorithm>
#include <numeric>

using namespace boxwright;
using test::ffmpeg;
using test::movingPattern;

namespace {

struct Frames {
    std::vector<FramePosition> positions;
    std::vector<Image> images;
    std::vector<VideoDamage> damage;

    explicit Frames(const QString& video) {
        VideoReader reader(video.toStdU16String());
        while (reader.next()) {
            positions.push_back(reader.position());
            images.push_back(reader.frame().value());
        }
        damage = reader.damage();
    }

    [[nodiscard]] int count() const { return static_cast<int>(images.size()); }
};

/// The mean difference of a channel in the worst row.
double worstRow(const Image& image, const QByteArray& rgb) {
    const int length = image.size.width * Image::channels;
    double worst = 0;
    for (int row = 0; row < image.size.height; ++row) {
        double sum = 0;
        for (int at = row * length; at < (row + 1) * length; ++at) {
            sum += std::abs(image.pixels[at] - static_cast<std::uint8_t>(rgb.at(at)));
        }
        worst = std::max(worst, sum / length);
    }
    return worst;
}

const QString unevenTimes = "-vf settb=1/1000,setpts=N*30+N*N -fps_mode passthrough -enc_time_base 1/1000 ";

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;

    /// The current row's tag names the file.
    QString make(const QString& arguments) {
        return ffmpeg(arguments, scratch_.path(QTest::currentDataTag()));
    }

private Q_SLOTS:
    void framesLookAsAPlayerShowsThem_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QSize>("size");
        const auto add = [](const char* name, const QString& arguments, QSize size) {
            QTest::newRow(name) << arguments << size;
        };
        const QString bars = "-f lavfi -i smptebars=s=96x64,trim=end_frame=2 ";
        const QString interlaced = "-vf setfield=tff -flags +ildct+ilme ";
        add("interlaced.mts", bars + interlaced + "-c:v libx264", {96, 64});
        add("interlaced.mpg", bars + interlaced + "-c:v mpeg2video", {96, 64});
        add("dv.avi", bars + "-vf scale=720:576,setdar=4/3,setfield=bff -c:v dvvideo", {768, 576});
        add("wide.mp4", bars + "-vf setsar=3/2", {144, 64});
        add("odd.webm", bars + "-vf scale=97:65,setsar=1 -c:v libvpx", {97, 65});
        add("odd-width.webm", bars + "-vf scale=97:64,setsar=1 -c:v libvpx", {97, 64});
        add("full-range.avi", bars + "-c:v mjpeg", {96, 64});
        const QString plain = QString(" -i \"%1\" -c copy").arg(ffmpeg(bars, scratch_.path("plain.mp4")));
        add("mirrored.mp4", "-display_hflip" + plain, {96, 64});
        add("flipped.mp4", "-display_vflip" + plain, {96, 64});
        add("left.mp4", "-display_rotation 90" + plain, {64, 96});
        add("right.mov", "-display_rotation -90" + plain, {64, 96});
        add("left-mirrored.mp4", "-display_rotation 90 -display_hflip" + plain, {64, 96});
    }

    void framesLookAsAPlayerShowsThem() {
        QFETCH(QString, arguments);
        QFETCH(QSize, size);
        const QString video = make(arguments);
        const Frames frames(video);
        QCOMPARE(frames.count(), 2);
        QVERIFY(frames.damage.empty());
        QCOMPARE(frames.images[0].size, (Size{size.width(), size.height()}));
        const QString shown = ffmpeg(QString("-i \"%1\" -frames:v 1 -vf scale=%2:%3:interl=-1 -pix_fmt rgb24")
                                         .arg(video)
                                         .arg(size.width())
                                         .arg(size.height()),
                                     scratch_.path("shown.rgb"));
        QCOMPARE_LT(worstRow(frames.images[0], test::readFile(shown)), 6);
        COMPARE_NEAR(frames.images[0].pixels[size.width() * 3 - 1],
                     static_cast<std::uint8_t>(test::readFile(shown)[size.width() * 3 - 1]), 6);
    }

    void timesComeFromTheStampsAndSeekingIsExact_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("lastSeconds");
        const auto add = [](const char* name, const QString& arguments, int count = 40, double last = 1.56) {
            QTest::newRow(name) << arguments << count << last;
        };
        const QString input = movingPattern(40) + "-g 8 ";
        add("open-gop.mp4", input + "-x264-params open-gop=1:b-adapt=0");
        add("b-frames.avi", input + "-c:v libx264");
        add("fields.mts", input + "-c:v libx264 -flags +ildct");
        add("program.mpg", input + "-c:v mpeg2video -bf 2");
        add("plain.wmv", input);
        add("variable.webm", input + unevenTimes + "-c:v libvpx", 40, 2.691);
        add("variable.mp4", input + unevenTimes, 40, 2.691);
        add("longer-sound.mkv", "-f lavfi -i sine=d=4 " + input);
        add("trimmed.mp4",
            QString("-ss 0.52 -i \"%1\" -c copy").arg(ffmpeg(input, scratch_.path("whole.mp4"))), 27, 1.04);
    }

    void timesComeFromTheStampsAndSeekingIsExact() {
        QFETCH(QString, arguments);
        QFETCH(double, lastSeconds);
        const QString video = make(arguments);
        const Frames frames(video);
        QTEST(frames.count(), "count");
        QVERIFY(frames.damage.empty());
        QCOMPARE(frames.positions.front().seconds, 0);
        QCOMPARE(frames.positions.back().number, frames.count() - 1);
        COMPARE_NEAR(frames.positions.back().seconds, lastSeconds, 1e-3);
        QCOMPARE_GT(frames.positions.back().key.number, frames.count() - 17);
        compareSeeking(video, frames);
    }

    void joinedRecordingsKeepTheirOrder() {
        const QString first = ffmpeg(movingPattern(20) + "-g 8 -c:v libx264", scratch_.path("1.mts"));
        const QString second =
            ffmpeg(movingPattern(20) + "-vf negate -g 8 -c:v libx264", scratch_.path("2.mts"));
        const QString video = scratch_.write("joined.mts", test::readFile(first) + test::readFile(second));
        const Frames frames(video);
        QCOMPARE(frames.count(), 40);
        COMPARE_NEAR(frames.positions.back().seconds, 1.56, 1e-3);
        compareSeeking(video, frames);
    }

    void aDamagedPacketCostsOnlyItsFrame_data() {
        QTest::addColumn<int>("bFrames");
        QTest::addColumn<int>("packet");
        QTest::newRow("middle.mp4") << 0 << 40;
        QTest::newRow("last-tenth.mp4") << 0 << 95;
        QTest::newRow("last.mp4") << 0 << 99;
        QTest::newRow("reordered.mp4") << 1 << 43;
    }

    void aDamagedPacketCostsOnlyItsFrame() {
        QFETCH(int, bFrames);
        QFETCH(int, packet);
        const QString video = make(movingPattern(100) + QString("-g 25 -b_strategy 0 -bf %1").arg(bFrames));
        const int lost = qRound(test::probe(video, "packet=pts_time").at(packet) * 25);
        test::damagePacket(video, packet);
        const Frames frames(video);
        QCOMPARE(frames.count(), 99);
        for (int index = 0; index < 99; ++index) {
            QCOMPARE(frames.positions[index].number, index < lost ? index : index + 1);
            COMPARE_NEAR(frames.positions[index].seconds, frames.positions[index].number / 25.0, 1e-3);
        }
        QCOMPARE(frames.damage.size(), 1);
        QCOMPARE((std::array{frames.damage[0].number, frames.damage[0].lostFrames}), (std::array{lost, 1}));
        QVERIFY(!VideoReader(video.toStdU16String()).seek({.number = lost}));
    }

    void aDamagedFirstKeyFrameShiftsNoLaterFrame() {
        const QString video = ffmpeg(movingPattern(20) + "-g 10 -bf 0", scratch_.path("first.mp4"));
        test::damagePacket(video, 0);
        const Frames frames(video);
        QCOMPARE((std::array{frames.positions.at(0).number, frames.damage.at(0).lostFrames}),
                 (std::array{10, 10}));
        COMPARE_NEAR(frames.positions[0].seconds, 0.4, 1e-3);
    }

    void missingBytesAreReported_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<bool>("atEnd");
        QTest::newRow("cut.mp4") << "-movflags faststart" << true;
        QTest::newRow("cut.mkv") << "" << true;
        QTest::newRow("cut.avi") << "-c:v mjpeg" << true;
        QTest::newRow("hole.mkv") << "-g 10 -cluster_time_limit 100" << false;
        QTest::newRow("hole.mts") << "-g 10 -c:v libx264" << false;
    }

    void missingBytesAreReported() {
        QFETCH(QString, arguments);
        QFETCH(bool, atEnd);
        const QString video = make(movingPattern(100) + arguments);
        const std::vector<double> offsets = test::probe(video, "packet=pos");
        QByteArray bytes = test::readFile(video);
        if (atEnd) {
            bytes.truncate(static_cast<qsizetype>(offsets.at(93)) - 8);
        } else {
            std::fill(bytes.begin() + static_cast<int>(offsets.at(42)),
                      bytes.begin() + static_cast<int>(offsets.at(45)), 0);
        }
        const Frames frames(scratch_.write(QTest::currentDataTag(), bytes));
        QVERIFY(frames.count() >= 85 && frames.count() < 100);
        QCOMPARE(frames.damage.size(), 1);
        COMPARE_NEAR(frames.damage[0].number, atEnd ? 93 : 42, 4);
        QCOMPARE(frames.damage[0].cutShort, atEnd);
    }

    /// Without tone mapping, HLG's reference white of 75% would stay a dull 191.
    void hdrIsMappedToSdrAlsoAfterSeeking() {
        const QString video =
            ffmpeg("-f lavfi -i color=0xbfbfbf:s=64x64,trim=end_frame=3,format=yuv420p10le,"
                   "setparams=color_trc=arib-std-b67:color_primaries=bt2020:colorspace=bt2020nc",
                   scratch_.path("hdr.mov"));
        VideoReader reader(video.toStdU16String());
        for (const int number : {2, 0, 1}) {
            QVERIFY(reader.seek({.number = number}));
            QCOMPARE_GT(reader.frame().value().pixels.front(), 230);
        }
    }

    void aPlaylistOpensNoOtherFile() {
        const QString other = ffmpeg(movingPattern(2) + "-c:v libx264", scratch_.path("other.ts"));
        const QByteArrayList playlists{"ffconcat version 1.0\nfile other.ts\n",
                                       "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + other.toUtf8() +
                                           "\n#EXT-X-ENDLIST\n"};
        const QString before = QDir::currentPath();
        const auto back = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(scratch_.path());
        for (const QByteArray& playlist : playlists) {
            const QString video = scratch_.write("playlist.mp4", playlist);
            QCOMPARE(test::codeThrownBy([&] { return Frames(video); }), ErrorCode::VideoBroken);
        }
        scratch_.write("concat:a%d.mp4", test::readFile(other));
        QCOMPARE(Frames("concat:a%d.mp4").count(), 2);
    }

    void aWrittenVideoKeepsItsTimesAndAnOddSize() {
        const QString video = scratch_.path("written.mp4");
        const std::vector times{0.0, 0.03, 0.5, 0.54, 2.8, 2.9};
        VideoWriter writer(video.toStdU16String(), {33, 21});
        for (const double seconds : times) {
            writer.add(Image::blank({33, 21}, 200), seconds);
        }
        writer.finish();
        QCOMPARE(test::probe(video, "frame=pts_time"), times);
        QCOMPARE(test::probe(video, "stream=width,height,duration"), (std::vector<double>{33, 21, 3}));
        COMPARE_NEAR(Frames(video).images.back().pixels.back(), 200, 3);
    }

    void anUnfinishedVideoStillPlays() {
        const QString video = scratch_.path("unfinished.mp4");
        VideoWriter writer(video.toStdU16String(), {32, 32});
        for (int frame = 0; frame < 400; ++frame) {
            writer.add(Image::blank({32, 32}, 200), frame / 25.0);
        }
        QCOMPARE_GE(Frames(video).count(), 200);
    }

    void aFullDiskIsReported() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full");
        }
        QCOMPARE(test::codeThrownBy([] {
                     VideoWriter writer("/dev/full", {32, 32});
                     writer.add(Image::blank({32, 32}), 0);
                     writer.finish();
                 }),
                 ErrorCode::FileUnwritable);
    }

private:
    /// A second reader goes to every frame in a random order.
    static void compareSeeking(const QString& video, const Frames& frames) {
        const std::vector<int> order = Random{1}.permutation(frames.count());
        VideoReader reader(video.toStdU16String());
        for (const int index : order) {
            QVERIFY(reader.seek(frames.positions[index]));
            COMPARE_NEAR(reader.position().seconds, frames.positions[index].seconds, 1e-5);
            QVERIFY(reader.frame().value().pixels == frames.images[index].pixels);
        }
        QVERIFY(!reader.seek({.number = frames.count()}));
        QVERIFY(reader.seek({.number = 11}) && reader.frame().value().pixels == frames.images[11].pixels);
    }
};

BOXWRIGHT_TEST_SUITE(VideoTest)
#include "video_test.moc"
