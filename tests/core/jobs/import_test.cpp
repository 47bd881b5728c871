#include "core/jobs/data/rescan_job.h"
#include "core/jobs/export/export_job.h"
#include "core/jobs/import/import_preview.h"
#include "core/project/changeset.h"
#include "tests/support/errors.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"
#include "tests/support/zip_writing.h"

#include <QPainter>

using namespace boxwright;
using test::ignoreProgress;
using test::importPath;

namespace {

std::ptrdiff_t countIn(const QString& project, Split split) {
    return std::ranges::count(Project::open(project).images(), split, &ImageRecord::split);
}

ImportPreview previewOf(const QString& project, ImportOptions options) {
    options.project = project;
    return previewImport(Project::open(project), readForImport(options, {}, ignoreProgress), options, {});
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imagesWithoutASplitGetOneWhenTheyAreDone() {
        test::SceneProject scenes(20);
        test::Scratch scratch;
        const ImportOptions photos{.paths = {scenes.folder() + "/images"}};
        QCOMPARE(importPath(scratch.path("a"), photos).images, 20);
        QCOMPARE(countIn(scratch.path("a"), Split::Train) + countIn(scratch.path("a"), Split::Val), 0);

        scenes.scratch.write("project/images/classes.txt", "cat\n");
        for (const ImageRecord& image : scenes.open().images()) {
            scenes.scratch.write("project/images/" + QFileInfo(image.path).baseName() + ".txt",
                                 "0 0.5 0.5 0.2 0.4\n");
        }
        for (const char* project : {"a", "b"}) {
            QCOMPARE(importPath(scratch.path(project), photos).boxes, 20);
        }
        QCOMPARE(countIn(scratch.path("a"), Split::Val), 4);
        QVERIFY(Project::open(scratch.path("a")).images() == Project::open(scratch.path("b")).images());
        importPath(scratch.path("c"), {.paths = photos.paths, .split = Split::Test});
        QCOMPARE(countIn(scratch.path("c"), Split::Test), 20);
    }

    void aNewFlagIsAChangeButAMissingOneIsNot() {
        test::Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        const auto importWith = [&](const QByteArray& crowd) {
            const QString file = scratch.write("a.csv", "file,x1,y1,x2,y2,crowd\na.png,5,5,20,20," + crowd);
            return importPath(scratch.path("p"), {.paths = {file}, .replaces = true}).replaced;
        };
        importWith("0");
        QCOMPARE(importWith("1"), 1);
        QCOMPARE(importWith("0"), 0);
        QVERIFY(Project::open(scratch.path("p")).labels().at(0).crowd);
    }

    void thePreviewSaysWhatTheImportThenDoes() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        ImportOptions options{.paths = {scratch.path("data")}};
        scratch.write("data/classes.txt", "cat\ndog\n");
        for (const QString name : {"same", "edited", "bare"}) {
            scratch.writeImage("data/" + name + ".png", 100, 50);
        }
        scratch.write("data/same.txt", "0 0.5 0.5 0.2 0.4\n");
        scratch.write("data/edited.txt", "0 0.5 0.5 0.2 0.4\n");
        importPath(project, options);
        scratch.write("data/edited.txt", "0 0.5 0.5 0.21 0.4\n1 0.2 0.2 0.1 0.1\n");
        scratch.write("data/bare.txt", "0 0.5 0.5 0.2 0.4\n");
        scratch.writeImage("data/new.png", 100, 50);

        options.classNames = {{"dog", ""}};
        for (const bool replaces : {false, true}) {
            options.replaces = replaces;
            const ImportPreview preview = previewOf(project, options);
            const ImportReport report = importPath(project, options);
            QCOMPARE(preview.conflicts, {scratch.path("data/edited.png")});
            QCOMPARE((std::array{preview.images, preview.boxes, preview.known}),
                     (std::array{report.images, report.boxes, report.known}));
            QCOMPARE((std::array{report.images, report.boxes, report.replaced}),
                     (replaces ? std::array{1, 1, 1} : std::array{2, 1, 0}));
        }
        QCOMPARE(Project::open(project).classes().size(), 2U);
        QCOMPARE(Project::open(project).labels().size(), 3U);
        options.classNames = {{"cat", ""}, {"dog", ""}};
        QVERIFY(!importPath(project, options).revision);
        options.classNames = {{"cow", "cat"}};
        VERIFY_CONTAINS(test::failureOf([&] { importPath(project, options); }), "no class named “cow”");
    }

    void thePreviewJudgesAnImageThatComesTwiceAsTheImportDoes() {
        test::Scratch scratch;
        scratch.writeImage("a.png", 100, 50);
        scratch.writeImage("b.png", 100, 50);
        const QByteArray header = "file,class,x1,y1,x2,y2\n";
        const ImportOptions options{
            .paths = {scratch.write("1.csv", header + "a.png,cat,5,5,20,20\nb.png,cat,5,5,20,20"),
                      scratch.write("2.csv", header + "a.png,cat,5.01,5,20,20\nb.png,dog,5,5,20,20")}};
        Project::create(scratch.path("p"));
        QCOMPARE(previewOf(scratch.path("p"), options).conflicts, {scratch.path("b.png")});
        QCOMPARE(importPath(scratch.path("p"), options).conflicts.at({2}), scratch.path("b.png"));
    }

    void anExportThatWasCorrectedElsewhereUpdatesItsOriginals() {
        test::SceneProject scenes(6);
        const QString copy = scenes.scratch.path("copy");
        exportLabels({scenes.folder(), copy, "yolo"}, {}, ignoreProgress);
        QVERIFY(!importPath(scenes.folder(), {.paths = {copy}}).revision);

        const ImageRecord first = scenes.open().images().at(0);
        QCOMPARE(first.split, Split::Train);
        scenes.scratch.write("copy/labels/train/" + QFileInfo(first.path).baseName() + ".txt",
                             "0 0.5 0.5 0.2 0.4\n");
        QCOMPARE(importPath(scenes.folder(), {.paths = {copy}}).conflicts.size(), 1U);
        QCOMPARE(importPath(scenes.folder(), {.paths = {copy}, .replaces = true}).replaced, 1);
        QCOMPARE(scenes.open().images().size(), 6U);
        QCOMPARE(scenes.open().images().at(0).path, first.path);
        QCOMPARE(scenes.open().labelsOf(first.id).size(), 1U);
    }

    void aCopyNeedsTheSameNameAndContentAndStandsInForALostFile() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        for (const QString file : {"old/a.bmp", "old/b.bmp", "new/a.bmp", "new/c.bmp"}) {
            scratch.writeImage(file, 8, 4);
        }
        QCOMPARE(QFileInfo(scratch.writeImage("new/b.bmp", 4, 8)).size(),
                 QFileInfo(scratch.path("old/b.bmp")).size());
        importPath(project, {.paths = {scratch.path("old")}});
        const ImportOptions options{.paths = {scratch.path("new")}};
        const ImportReport report = importPath(project, options);
        QCOMPARE((std::array{report.images, report.known, report.relinked}), (std::array{2, 1, 0}));
        QCOMPARE(rescan(EditLock(project), {}, ignoreProgress).added, 0);

        QVERIFY(QFile::remove(scratch.path("old/a.bmp")));
        QCOMPARE(previewOf(project, options).relinked, 1);
        QCOMPARE(importPath(project, options).relinked, 1);
        QCOMPARE(Project::open(project).images().at(0).path, scratch.path("new/a.bmp"));
        QCOMPARE(Project::open(project).images().size(), 4U);
    }

    void aFileIsNoCopyOfWhatAnImageOnceHeldNorOfTwoImagesAlike() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        for (const QString file :
             {"old/a.bmp", "old/x/b.bmp", "old/y/b.bmp", "new/a.bmp", "new/b.bmp", "new/y/b.bmp"}) {
            scratch.writeImage(file, 8, 4);
        }
        importPath(project, {.paths = {scratch.path("old")}});
        rescan(EditLock(project), {}, ignoreProgress);
        scratch.writeImage("old/a.bmp", 9, 9);
        const Copies copies =
            readForImport({.paths = {scratch.path("new")}, .project = project}, {}, ignoreProgress).copies;
        QCOMPARE(copies.keys(), {scratch.path("new/y/b.bmp")});
        QCOMPARE(copies.begin()->path, scratch.path("old/y/b.bmp"));
    }

    void anUnpackedZipFileStaysJustIfTheProjectUsesIt() {
        test::Scratch scratch;
        const QByteArray image = test::readFile(scratch.writeImage("a.png", 100, 50));
        const auto importZip = [&](const QByteArray& row) {
            const QString zip = scratch.write("set.zip", test::zipOf({{"a.png", image}, {"a.txt", row}}));
            return importPath(scratch.path("p"), {.paths = {zip}, .replaces = true});
        };
        QDir imported(scratch.path("p/imported"));
        importZip("0 0.5 0.5 0.2 0.4");
        QVERIFY(imported.removeRecursively());
        QVERIFY(!importZip("0 0.5 0.5 0.2 0.4").revision);
        QVERIFY(QFile::exists(Project::open(scratch.path("p")).images().at(0).path));
        QCOMPARE(importZip("0 0.2 0.2 0.2 0.2").replaced, 1);
        QCOMPARE(imported.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }

    void labelsJoinKnownImagesButNeverReplaceLabels() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        const ImportOptions options{.paths = {scratch.path("data")}};
        scratch.writeImage("data/a.png", 100, 50);
        QCOMPARE(importPath(project, options).boxes, 0);

        scratch.write("data/classes.txt", "cat\n");
        scratch.write("data/a.txt", "0 0.5 0.5 0.2 0.4\n");
        QCOMPARE(importPath(project, options).boxes, 1);
        const ImportReport again = importPath(project, options);
        QVERIFY(again.known == 1 && again.problems.empty() && !again.revision);

        scratch.write("data/a.txt", "0 0.1 0.1 0.2 0.2\n");
        VERIFY_CONTAINS(importPath(project, options).problems.at(0).message, "keeps them");
        const Project opened = Project::open(project);
        QCOMPARE(opened.images().size(), 1U);
        QCOMPARE(opened.images()[0].state, ImageState::Done);
        QCOMPARE(opened.labels().size(), 1U);
        COMPARE_NEAR(iou(opened.labels()[0].box, {40, 15, 60, 35}), 1, 1e-9);
    }

    void aBrokenImageOrRowIsNamedAndTheRestGoesOn() {
        test::Scratch scratch;
        scratch.writeImage("data/good.png", 100, 50);
        const QString broken = scratch.write("data/broken.jpg", "no image");
        const QString rows = scratch.write("data/good.txt", "0 0.5 0.5 0.2 0.4\n0 oops\n");
        scratch.write("data/classes.txt", "cat\n");
        const ImportReport report = importPath(scratch.path("p"), {.paths = {scratch.path("data")}});
        QCOMPARE(report.boxes, 1);
        QStringList messages;
        for (const Problem& problem : report.problems) {
            messages.append(describe(problem));
        }
        VERIFY_CONTAINS(messages.join('\n'), rows + ":2: ");
        VERIFY_CONTAINS(messages.join('\n'), broken + ": ");
    }

    void aRepairedFileFinishesTheImageUnlessSomeoneEditedIt() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        const ImportOptions options{.paths = {scratch.path("data")}};
        const auto writeRows = [&](const QByteArray& rows) {
            for (const QString stem : {"edited", "untouched"}) {
                scratch.writeImage("data/" + stem + ".png", 100, 50);
                scratch.write("data/" + stem + ".txt", rows);
            }
        };
        writeRows("0 0.5 0.5 0.2 0.4\n0 0.2 0.2 0.1");
        QCOMPARE(importPath(project, options).counts.inProgress, 2);
        QVERIFY(!importPath(project, options).revision);
        const Project opened = Project::open(project);
        QCOMPARE(opened.images().at(1).state, ImageState::InProgress);
        {
            const EditLock lock(project);
            Changeset changes(opened, lock);
            Label moved = opened.labels().at(0);
            moved.box.left += 5;
            changes.replaceLabel(moved);
            changes.commit();
        }
        writeRows("0 0.6 0.5 0.2 0.4\n0 0.2 0.2 0.1 0.1");
        const ImportPreview preview = previewOf(project, options);
        const ImportReport report = importPath(project, options);
        QVERIFY(preview.counts == report.counts);
        QCOMPARE(preview.conflicts, {scratch.path("data/edited.png")});
        QCOMPARE((std::array{report.replaced, report.counts.labelled}), (std::array{1, 1}));
        const std::vector<ImageRecord> images = opened.images();
        QCOMPARE(images.at(0).state, ImageState::InProgress);
        QCOMPARE(opened.labelsOf(images[0].id).size(), 1U);
        QCOMPARE(images.at(1).state, ImageState::Done);
        QCOMPARE(opened.labelsOf(images[1].id).size(), 2U);
    }

    void backgroundsAreCountedAndConfirmedInOneStep() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        for (const QString name : {"train/a", "train/sky", "other/b"}) {
            scratch.writeImage("data/images/" + name + ".png", 100, 50);
        }
        scratch.write("data/labels/train/a.txt", "0 0.5 0.5 0.2 0.4");
        scratch.write("data/labels/other/b.txt", "");
        scratch.write("data/README.md", "Cats");
        ImportOptions options{.paths = {scratch.path("data")}};
        const ImportReport first = importPath(project, options);
        QCOMPARE(first.counts, (ImportCounts{.files = {.used = 5, .irrelevant = 1},
                                             .labelled = 1,
                                             .empty = 1,
                                             .unlabelled = 1,
                                             .presumedEmpty = 1,
                                             .splitsRead = 2,
                                             .splitsMade = 1}));
        VERIFY_CONTAINS(describe(first),
                        "1 labelled, 1 empty, 0 in progress, 1 unlabelled. Splits: 2 read, 1 made.");

        // Losing its label file does not make a labelled image empty.
        scratch.write("data/labels/train/c.txt", "0 0.5 0.5 0.2 0.4");
        scratch.writeImage("data/images/train/c.png", 100, 50);
        QVERIFY(QFile::remove(scratch.path("data/labels/train/a.txt")));
        options.confirmsEmpty = options.replaces = true;
        const ImportPreview preview = previewOf(project, options);
        const ImportReport second = importPath(project, options);
        QVERIFY(preview.counts == second.counts);
        QCOMPARE(second.counts.empty, 1);
        const Project opened = Project::open(project);
        QCOMPARE(std::ranges::count(opened.images(), ImageState::Done, &ImageRecord::state), 4);
        QCOMPARE(opened.labels().size(), 2U);
    }

    void aSourcesClassMappingIsRemembered() {
        test::Scratch scratch;
        const QString project = scratch.path("p");
        const auto addImage = [&](const QString& stem) {
            scratch.writeImage(stem + ".png", 100, 50);
            scratch.write(stem + ".txt", "0 0.5 0.5 0.2 0.4\n1 0.2 0.2 0.1 0.1");
        };
        addImage("data/a");
        importPath(project, {.paths = {scratch.path("data")}, .classNames = {{"0", "cat"}, {"1", ""}}});
        addImage("data/b");
        const ImportReport again = importPath(project, {.paths = {scratch.path("data")}});
        QVERIFY(again.conflicts.empty());
        QCOMPARE((std::array{again.boxes, again.rememberedClasses}), (std::array{1, 2}));
        QCOMPARE(Project::open(project).classes().size(), 1U);
        addImage("data2/c");
        importPath(project, {.paths = {scratch.path("data2")}});
        QCOMPARE(Project::open(project).classes().size(), 3U);
    }

    void aRescanLeavesOutAnnotatedPictures() {
        test::Scratch scratch;
        scratch.writeImage("data/a.png", 100, 50);
        importPath(scratch.path("p"), {.paths = {scratch.path("data")}});
        scratch.writeImage("data/new/b.png", 90, 50);
        scratch.writeImage("data/found/a.png", 80, 50);
        scratch.write("data/found/.boxwright-output", {});
        QCOMPARE(rescan(EditLock(scratch.path("p")), {}, ignoreProgress).added, 1);
    }

    void aCancelledImportAddsNothing() {
        test::Scratch scratch;
        std::stop_source stop;
        stop.request_stop();
        const ImportOptions options{.paths = {scratch.writeImage("a.png", 8, 6)}};
        QCOMPARE(runJob([&] { return importPath(scratch.path("p"), options, stop.get_token()); }).status,
                 JobStatus::Cancelled);
        QVERIFY(!Project::open(scratch.path("p")).revision());
    }

    void anExportComesBackWithoutItsUnfinishedImages() {
        const test::SceneProject scenes(20);
        for (const QString& format : writableFormats()) {
            const ExportReport exported =
                exportLabels({scenes.folder(), scenes.scratch.path(format), format}, {}, ignoreProgress);
            QCOMPARE(exported.unfinished, 1);
            const QString copy = scenes.scratch.path(format + "-project");
            const ImportReport report = importPath(copy, {.paths = {scenes.scratch.path(format)}});
            QCOMPARE(report.images, 19);
            QCOMPARE(report.boxes, std::ssize(scenes.open().labels()));
            QCOMPARE(countIn(copy, Split::Val), 4);
        }
    }

    void realDataSetsComeInWhole_data() {
        QTest::addColumn<int>("images");
        QTest::addColumn<int>("boxes");
        QTest::addColumn<int>("testImages");
        QTest::newRow("bccd") << 364 << 4886 << 72;
        QTest::newRow("aquarium") << 638 << 4815 << 63;
    }

    void realDataSetsComeInWhole() {
        SKIP_WITHOUT_REAL_DATA();
        const test::Scratch scratch;
        const ImportReport report =
            importPath(scratch.path(), {.paths = {test::realData(QTest::currentDataTag())}});
        QTEST(report.images, "images");
        QTEST(report.boxes, "boxes");
        QTEST(static_cast<int>(countIn(scratch.path(), Split::Test)), "testImages");
        QCOMPARE(report.problems.size(), 2U);
    }

    void thePixelsTellCentresFromCornersWhenBothFit_data() {
        QTest::addColumn<bool>("centres");
        QTest::newRow("centres") << true;
        QTest::newRow("corners") << false;
    }

    void thePixelsTellCentresFromCornersWhenBothFit() {
        QFETCH(bool, centres);
        test::Scratch scratch;
        QByteArray table = "filename,class,x,y,w,h\n";
        for (int index = 0; index < 8; ++index) {
            QImage image(scratch.writeImage(QString("data/%1.png").arg(index), 200, 200));
            image.convertTo(QImage::Format_RGB32);
            QPainter(&image).fillRect(40 + 10 * index, 60, 30, 20, Qt::red);
            image.save(scratch.path(QString("data/%1.png").arg(index)));
            table += QString("%1.png,patch,%2,%3,30,20\n")
                         .arg(index)
                         .arg(40 + 10 * index + (centres ? 15 : 0))
                         .arg(centres ? 70 : 60)
                         .toUtf8();
        }
        scratch.write("data/boxes.csv", table);
        test::importPath(scratch.path("p"), {.paths = {scratch.path("data")}});
        QCOMPARE(Project::open(scratch.path("p")).labels().at(0).box, (Box{40, 60, 70, 80}));
    }
};

BOXWRIGHT_TEST_SUITE(ImportTest)
#include "import_test.moc"
