#include "core/imaging/decoder.h"
#include "core/jobs/data/rescan_job.h"
#include "core/project/history.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace boxwright;
using test::ignoreProgress;
using test::importPath;

namespace {

/// Six scenes in `photos`, outside the project, with one label on the first.
struct Album {
    test::SceneProject scenes{6};
    test::Scratch scratch;
    QString project = scratch.path("p");

    Album() {
        for (int index = 0; index < 6; ++index) {
            scratch.write(QString("photos/%1.jpg").arg(index),
                          test::readFile(scenes.open().images()[index].path));
        }
        importPath(project, {.paths = {scratch.path("photos")}});
        test::editProject(project, [](Changeset& changes) {
            changes.addLabel(
                {.image = {1}, .classId = changes.addClass({.name = "nut"}), .box = {10, 20, 30, 40}});
            changes.setState({1}, ImageState::Done);
        });
    }

    RescanReport rescan() const { return boxwright::rescan(EditLock(project), {}, ignoreProgress); }
    RescanReport relink(const QString& folder) const {
        return boxwright::relink(EditLock(project), scratch.path(folder), {}, ignoreProgress);
    }
    void move(const QString& from, const QString& to) const {
        QVERIFY(QDir(scratch.path()).rename(from, to));
    }
    [[nodiscard]] Catalogue catalogue() const { return Catalogue::read(Project::open(project)); }
};

/// Version 0.1.0 did not read the files that it imported with their splits.
void forgetContents(const QString& project) {
    Project::open(project).database().execute("DELETE FROM file");
}

QByteArray withTimeTaken(const QByteArray& jpeg, const QByteArray& time) {
    // A TIFF header, a directory that points to the EXIF one, and that with DateTimeOriginal.
    const QByteArray exif = QByteArray("Exif\0\0", 6) +
                            QByteArray::fromHex("49492a00 08000000  0100 6987 0400 01000000 1a000000 00000000"
                                                "0100 0390 0200 14000000 2c000000 00000000") +
                            time + '\0';
    return jpeg.left(2) + QByteArray::fromHex("ffe100") + char(exif.size() + 2) + exif + jpeg.mid(2);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRescanAddsNewFilesFollowsRenamedOnesAndLeavesRemovedOnesOut() {
        Album album;
        QVERIFY(!album.rescan().revision);
        test::editProject(album.project, [](Changeset& changes) { changes.removeImage({6}); });
        album.scratch.writeImage("photos/later/new.png", 8, 6);
        album.move("photos/0.jpg", "photos/later/renamed.jpg");
        QVERIFY(QFile::remove(album.scratch.path("photos/1.jpg")));

        const RescanReport report = album.rescan();
        QCOMPARE((std::array{report.added, report.relinked, report.missing, report.changed}),
                 (std::array{1, 1, 1, 0}));
        const Catalogue after = album.catalogue();
        QCOMPARE(after.images.at(0).name(), u"renamed.jpg");
        QCOMPARE(after.labels[0].size(), 1);
        QCOMPARE(after.relations[0].file, FileStatus::Sound);
        QCOMPARE(after.relations[1].file, FileStatus::Missing);
        QCOMPARE(after.count(), 6);
        test::editProject(album.project, [&](Changeset& changes) { changes.revert(report.revision); });
        QCOMPARE(album.rescan().added, 1);
    }

    void aRescanLeavesOutTheFoldersThatTheImportLeftOut() {
        test::Scratch scratch;
        scratch.writeImage("set/a.png", 100, 50);
        scratch.write("set/a.txt", "0 0.5 0.5 0.2 0.4\n");
        const QString mask = scratch.writeImage("set/masks/a.png", 100, 50);
        QCOMPARE(importPath(scratch.path("p"), {.paths = {scratch.path("set")}, .split = Split::Val}).images,
                 1);
        forgetContents(scratch.path("p"));
        scratch.writeImage("set/b.png", 100, 50);
        QVERIFY(QFile::remove(scratch.path("set/a.png")));
        const RescanReport report = rescan(EditLock(scratch.path("p")), {}, ignoreProgress);
        QCOMPARE((std::array{report.added, report.relinked}), (std::array{1, 0}));
        QCOMPARE(report.problems.back().file, mask);
    }

    void aRescanReportsANameThatCannotBeUsedAndGoesOn() {
        Album album;
        const std::filesystem::path photos = album.scratch.filesystemPath("photos");
        std::error_code refused;
        std::filesystem::copy_file(photos / "0.jpg", photos / "caf\xe9.jpg", refused);
        if (refused) {
            QSKIP("This file system takes only names in UTF-8");
        }
        album.scratch.writeImage("photos/new.png", 8, 6);
        const RescanReport report = album.rescan();
        // Qt cannot name the file, and so would leave the scratch folder behind.
        std::filesystem::remove(photos / "caf\xe9.jpg");
        QCOMPARE(report.added, 1);
        QCOMPARE(report.problems.size(), 1U);
    }

    void relinkingGoesByContentNotByName() {
        Album album;
        album.rescan();
        album.move("photos", "moved");
        album.move("moved/0.jpg", "moved/x.jpg");
        album.move("moved/1.jpg", "moved/0.jpg");
        QCOMPARE(album.relink("moved").relinked, 6);
        QCOMPARE(album.catalogue().images[0].path, album.scratch.path("moved/x.jpg"));
        QCOMPARE(album.catalogue().images[1].path, album.scratch.path("moved/0.jpg"));
    }

    void filesThatWereNeverReadAreRelinkedOnlyWithoutDoubt() {
        Album album;
        forgetContents(album.project);
        album.scratch.write("disk/backup/0.jpg", test::readFile(album.scratch.path("photos/0.jpg")));
        album.move("photos", "disk/moved");
        const RescanReport report = album.relink("disk");
        QCOMPARE(report.relinked, 5);
        QCOMPARE(report.problems.at(0).file, album.scratch.path("photos/0.jpg"));
        album.scratch.writeImage("disk/holiday.png", 8, 6);
        album.rescan();
        QVERIFY(!std::ranges::contains(album.catalogue().images, u"holiday.png", &ImageRecord::name));
    }

    void aChangedFileIsFlaggedUntilAcceptedAndKeepsItsLabels() {
        Album album;
        album.rescan();
        const Size before = album.catalogue().images[0].size;
        album.scratch.writeImage("photos/0.jpg", 2 * before.width, 2 * before.height);
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(album.rescan().changed, 1);
        }
        QCOMPARE(album.catalogue().labels[0].at(0).box(), (Box{10, 20, 30, 40}));

        QVERIFY(acceptChangedFiles(EditLock(album.project), {{1}, {2}}));
        QCOMPARE(album.rescan().changed, 0);
        QCOMPARE(album.catalogue().labels[0].at(0).box(), (Box{20, 40, 60, 80}));
        QCOMPARE(album.catalogue().images[0].state, ImageState::InProgress);
        test::editProject(album.project, [](Changeset& changes) { restore(changes, {1}, {2}); });
        QCOMPARE(album.catalogue().labels[0].at(0).box(), (Box{20, 40, 60, 80}));
    }

    void aShrunkCopyLooksAlikeAndShotsSecondsApartAreABurst() {
        Album album;
        writeJpeg(album.scratch.filesystemPath("photos/small.jpg"),
                  decodeImage(album.scratch.filesystemPath("photos/1.jpg"), Size{200, 200}).image);
        for (const auto& [name, time] :
             {std::pair("2", "2024:03:31 02:59:59"), std::pair("3", "2024:03:31 03:00:01"),
              std::pair("4", "2024:03:31 03:00:30"), std::pair("5", "0000:00:00 00:00:00")}) {
            const QString file = QString("photos/%1.jpg").arg(name);
            album.scratch.write(file, withTimeTaken(test::readFile(album.scratch.path(file)), time));
        }
        album.rescan();
        album.rescan();
        std::vector<int> groups;
        std::ranges::transform(album.catalogue().relations, std::back_inserter(groups), &ImageGroups::group);
        QCOMPARE(groups, (std::vector{0, 1, 2, 2, 4, 5, 1}));
        QCOMPARE(album.catalogue().relations[6].copy, 6);
    }
};

BOXWRIGHT_TEST_SUITE(FilesTest)
#include "files_test.moc"
