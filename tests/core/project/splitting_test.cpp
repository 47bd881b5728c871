#include "core/project/changeset.h"
#include "core/project/image_names.h"
#include "core/project/picture_table.h"
#include "core/project/splitting.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace boxwright;

namespace {

/// A project of made-up files, which are unrelated unless `relate` says otherwise.
struct Shoot {
    test::Scratch scratch;
    Project project = Project::create(scratch.path());
    EditLock lock{project.folder()};

    explicit Shoot(int count, const std::function<void(int, ImageRecord&, Fingerprint&)>& relate = {}) {
        project.database().execute("PRAGMA synchronous = OFF");
        Changeset changes(project, lock);
        for (int index = 0; index < count; ++index) {
            ImageRecord image{.path = QString("/data/%1.jpg").arg(index), .size = {64, 48}};
            Fingerprint print{.hash = {1, std::uint8_t(index), std::uint8_t(index >> 8)}};
            if (relate) {
                relate(index, image, print);
            }
            writeFiles(project, {{changes.addImage(image, "/data"), {print, print.hash}}});
        }
        changes.commit();
    }

    /// Says that each image's picture matches the one so many places before it.
    void match(int step, Likeness likeness) const {
        const FileRecords files = readFiles(project);
        Transaction transaction(project.database());
        std::vector<PictureId> pictures;
        for (int index = 0; index < std::ssize(files); ++index) {
            pictures.push_back(addPicture(project, files.at({index + 1}).seen.hash, {}, {}));
            if (index >= step) {
                setMatches(project, pictures[index], {{pictures[index - step], likeness}});
            }
        }
        transaction.commit();
    }

    /// As the Label page does it, one image at a time.
    Split finish(int index, const std::vector<int>& classes = {1}, LabelOrigin origin = LabelOrigin::Drawn) {
        const Catalogue before = Catalogue::read(project);
        const ImageId id{index + 1};
        Changeset changes(project, lock, &before);
        for (const int classNumber : classes) {
            changes.addLabel({.image = id, .classId = {classNumber}, .box = {1, 1, 9, 9}, .origin = origin});
        }
        changes.setState(id, ImageState::Done);
        changes.commit();
        return project.image(id)->split.value();
    }

    [[nodiscard]] int groupOf(int index) const { return Catalogue::read(project).relations.at(index).group; }
};

} // namespace

class SplittingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFifthValidatesAndSoDoesARareClass() {
        Shoot shoot(100);
        int val = 0;
        int rareInVal = 0;
        for (int index = 0; index < 100; ++index) {
            const bool rare = index % 20 == 0;
            const bool validates =
                shoot.finish(index, rare ? std::vector{1, 2} : std::vector{1}) == Split::Val;
            QVERIFY(index > 0 || !validates);
            val += validates ? 1 : 0;
            rareInVal += validates && rare ? 1 : 0;
        }
        COMPARE_NEAR(val, 20, 1);
        QCOMPARE(rareInVal, 1);
    }

    void relatedImagesShareASplit_data() {
        QTest::addColumn<QString>("relation");
        for (const char* relation :
             {"copy", "lookalike", "video", "named video", "Roboflow source", "burst", "folder"}) {
            QTest::newRow(relation) << relation;
        }
    }

    void relatedImagesShareASplit() {
        QFETCH(QString, relation);
        // Ten groups of four, whose members lie far apart.
        Shoot shoot(40, [&](int index, ImageRecord& image, Fingerprint& print) {
            const int group = index % 10;
            if (relation == "copy") {
                print.hash = {2, std::uint8_t(group)};
            } else if (relation == "named video") {
                image.path = QString("/data/reef%1_frame_%2.jpg").arg(group).arg(index);
            } else if (relation == "Roboflow source") {
                image.path = QString("/data/IMG_%1_jpg.rf.9f%2.jpg").arg(group).arg(index);
            } else if (relation == "video") {
                image.video = QString::number(group);
            } else if (relation == "burst") {
                print.taken = group * 60'000 + index / 10 * 2000;
            } else if (relation == "folder") {
                image.path = QString("/data/%1/%2.jpg").arg(group).arg(index);
            }
        });
        if (relation == "lookalike") {
            shoot.match(10, Likeness::NearIdentical);
        }
        if (relation == "folder") {
            QCOMPARE(shoot.groupOf(13), 13);
            shoot.project.setGroupsByFolder(true);
        }
        std::vector<Split> splits;
        for (int index = 0; index < 40; ++index) {
            const Catalogue before = Catalogue::read(shoot.project);
            QCOMPARE(Splits(before).of(index).has_value(), index >= 10);
            splits.push_back(shoot.finish(index));
            QCOMPARE(splits[index], splits[index % 10]);
        }
        QCOMPARE(std::ranges::count(splits, Split::Val), 8);
    }

    void copiesStayTogetherHoweverManyTheyAre() {
        const Shoot shoot(100);
        shoot.match(2, Likeness::Copy);
        QCOMPARE((std::array{shoot.groupOf(98), shoot.groupOf(99)}), (std::array{0, 1}));
    }

    void namesShowFramesOfOneVideo() {
        const auto videoOf = [](const QString& path) {
            return frameNamedBy(path).value_or(VideoFrame()).video;
        };
        for (const QString pattern :
             {"/d/IMG_%1_MOV-%2_jpg.rf.0a%2.jpg", "/d/reef%1.mp4_%2.png", "/d/reef%1.mp4#t=%2.jpg",
              "/d/reef%1-Frame%2.JPG", "/d/%1/frame_00%2.jpg", "/d/clip%1_00%2.jpg", "/d/a_video%1_f%2.jpg",
              "/d/VID_2024_%1 %2.jpg", "/d/cam%1_frame_%2_png_jpg.rf.ab%2.jpg"}) {
            QVERIFY2(frameNamedBy(pattern.arg(1).arg(17)), qPrintable(pattern));
            QCOMPARE(frameNamedBy(pattern.arg(1).arg(17))->number, 17);
            QCOMPARE(videoOf(pattern.arg(1).arg(17)), videoOf(pattern.arg(1).arg(203)));
            QCOMPARE_NE(videoOf(pattern.arg(1).arg(17)), videoOf(pattern.arg(2).arg(17)));
        }
        for (const char* path :
             {"/d/IMG_0012.jpg", "/d/crazing_12.jpg", "/d/covid_12.png", "/d/eclipse-3.jpg",
              "/d/clipboard_3.jpg", "/video/frames/12.jpg", "/d/IMG_12_jpg.rf.34.jpg"}) {
            QVERIFY2(!frameNamedBy(path), path);
        }
    }

    void oneFixedCameraStillGetsAValSplit_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("isVideo");
        for (const int count : {6, 25, 400}) {
            QTest::addRow("%d stills", count) << count << false;
            QTest::addRow("%d frames", count) << count << true;
        }
    }

    void oneFixedCameraStillGetsAValSplit() {
        QFETCH(int, count);
        QFETCH(bool, isVideo);
        Shoot shoot(count, [&](int index, ImageRecord& image, Fingerprint& print) {
            print.taken = 1000 * index;
            image.video = isVideo ? "clip" : "";
        });
        shoot.match(1, Likeness::NearIdentical);
        shoot.project.setGroupsByFolder(true);
        Changeset changes(shoot.project, shoot.lock);
        for (int index = 0; index < count; ++index) {
            changes.setState({index + 1}, ImageState::Done);
        }
        changes.commit();
        const std::vector<ImageRecord> images = shoot.project.images();
        COMPARE_NEAR(static_cast<double>(std::ranges::count(images, Split::Val, &ImageRecord::split)) / count,
                     0.2, 0.14);
        QCOMPARE(images[0].split, images[1].split);
    }

    void aFewLargeVideosStayWholeAndOneValidates() {
        Shoot shoot(100, [](int index, ImageRecord& image, Fingerprint&) {
            image.video = index < 15 ? "a" : index < 55 ? "b" : "c";
        });
        QCOMPARE((std::array{shoot.finish(0), shoot.finish(15), shoot.finish(55), shoot.finish(99)}),
                 (std::array{Split::Train, Split::Train, Split::Val, Split::Val}));
    }

    void acceptedLabelsNeverValidateSoValAsksForItsOwn() {
        Shoot shoot(50);
        const Catalogue untouched = Catalogue::read(shoot.project);
        QCOMPARE(
            std::ranges::count_if(std::views::iota(0, 50),
                                  [splits = Splits(untouched)](int at) { return splits.isWantedForVal(at); }),
            10);
        int val = 0;
        for (int index = 0; index < 50; ++index) {
            const Catalogue before = Catalogue::read(shoot.project);
            const bool byHand = Splits(before).isWantedForVal(index);
            QCOMPARE(shoot.finish(index, {1}, byHand ? LabelOrigin::Drawn : LabelOrigin::Accepted),
                     byHand ? Split::Val : Split::Train);
            val += byHand ? 1 : 0;
        }
        COMPARE_NEAR(val, 10, 1);
    }
};

BOXWRIGHT_TEST_SUITE(SplittingTest)
#include "splitting_test.moc"
