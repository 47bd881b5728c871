#include "core/base/random.h"
#include "core/jobs/data/data_warnings.h"
#include "core/jobs/data/rescan_job.h"
#include "core/jobs/data/survey_job.h"
#include "core/project/picture_table.h"
#include "tests/core/jobs/drawn_photos.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace boxwright;
using namespace boxwright::test;

namespace {

/// Twelve flat tiles, which give keypoints nothing to tell them apart by.
QImage drawTiles(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    QImage tiles(4, 3, QImage::Format_RGB32);
    for (int tile = 0; tile < 12; ++tile) {
        tiles.setPixelColor(tile % 4, tile / 4, {random.index(256), random.index(256), random.index(256)});
    }
    return tiles.scaled(160, 120);
}

/// A sheet of metal. All are lit alike, and each has its own grain.
QImage drawSheet(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    QImage sheet(128, 128, QImage::Format_Grayscale8);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            sheet.scanLine(y)[x] = static_cast<uchar>(110 + 40 * std::sin(x / 17.0 + y * y / 3000.0) +
                                                      30 * std::cos(y / 11.0) + random.index(30));
        }
    }
    return sheet;
}

QImage drawLoneShape(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    QImage picture(128, 128, QImage::Format_RGB32);
    picture.fill(Qt::darkGray);
    QPainter(&picture).fillRect(
        QRect{20 + random.index(30), 20 + random.index(30), 20 + 4 * seed, 60 - 2 * seed}, Qt::white);
    return picture;
}

} // namespace

class GroupingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPhotoAndItsCopyAreOneGroup_data() {
        QTest::addColumn<QString>("kind");
        for (const QString& kind : copyKinds) {
            QTest::newRow(qPrintable(kind)) << kind;
        }
    }

    void aPhotoAndItsCopyAreOneGroup() {
        QFETCH(QString, kind);
        PhotoSet set;
        for (int seed = 0; seed < 5; ++seed) {
            set.add(QString("a%1").arg(seed), drawPhoto(seed));
            set.add(QString("b%1").arg(seed), copyOf(drawPhoto(seed), kind));
        }
        set.import();
        const Catalogue catalogue = Catalogue::read(set.open());
        for (int seed = 0; seed < 5; ++seed) {
            QCOMPARE((std::array{catalogue.relations[seed].group, catalogue.relations[5 + seed].group}),
                     (std::array{seed, seed}));
            QCOMPARE(catalogue.images[5 + seed].split, catalogue.images[seed].split);
        }
        QCOMPARE(std::ranges::count(catalogue.images, Split::Val, &ImageRecord::split), 2);
    }

    void flippedCopiesOfPlainPicturesShareASplit() {
        PhotoSet set;
        for (int seed = 0; seed < 8; ++seed) {
            const QString name = QString("item%1").arg(seed);
            set.add(name, drawTiles(seed));
            set.add(name + "_fh", drawTiles(seed).flipped(Qt::Horizontal));
            set.add(name + "_r180", drawTiles(seed).flipped(Qt::Horizontal | Qt::Vertical));
        }
        set.import();
        const Catalogue catalogue = Catalogue::read(set.open());
        for (int at = 0; at < 24; ++at) {
            QCOMPARE(catalogue.relations[at].group, at / 3 * 3);
            QCOMPARE(catalogue.images[at].split, catalogue.images[at - at % 3].split);
        }
    }

    void picturesThatShareOnlyTheirLightOrAShapeAreNotAlike() {
        PhotoSet set;
        for (int seed = 0; seed < 10; ++seed) {
            set.add(QString("sheet%1").arg(seed), drawSheet(seed));
            set.add(QString("shape%1").arg(seed), drawLoneShape(seed));
        }
        set.import();
        QCOMPARE(readPerceptualHashes(set.open()).size(), 20U);
        QCOMPARE(readMatches(set.open()).size(), 0U);
    }

    void theWarningShowsEachImageBesideItsMatch() {
        PhotoSet set;
        for (int seed = 0; seed < 3; ++seed) {
            set.add(QString("train/%1").arg(seed), drawPhoto(seed));
            set.add(QString("val/%1").arg(seed), copyOf(drawPhoto(seed + 1), "mirrored"));
        }
        set.import();
        const Project project = set.open();
        surveyFiles(project, project.images(), {}, ignoreProgress);
        const Catalogue catalogue = Catalogue::read(project);
        const std::vector<DataWarning> warnings = findWarnings(catalogue, {640, 640});
        QCOMPARE(warnings.at(0).kind, DataWarning::Kind::LookalikesAcrossSplits);
        QCOMPARE(warnings.at(0).images, (std::vector<ImageId>{{2}, {4}, {3}, {5}}));
        QVERIFY(catalogue.relations[1].partner == 3 && catalogue.relations[3].partner == 1 &&
                !catalogue.relations[0].partner);
    }

    void aMatchWaitsForAFileThatIsAway() {
        PhotoSet set;
        const QString original = set.add("a", drawPhoto(1));
        set.import();
        QVERIFY(QFile::rename(original, original + ".away"));
        set.add("b", copyOf(drawPhoto(1), "turned"));
        set.import();
        const Project project = set.open();
        QCOMPARE(readMatches(project).size(), 0U);
        QVERIFY(QFile::rename(original + ".away", original));
        QVERIFY(surveyFiles(project, project.images(), {}, ignoreProgress));
        QCOMPARE(readMatches(project).size(), 1U);
        QVERIFY(!surveyFiles(project, project.images(), {}, ignoreProgress));
    }

    void rescanSeesAFileOverwrittenAfterAnImportWithSplits() {
        PhotoSet set;
        set.add("train/a", drawPhoto(1));
        set.add("val/b", drawPhoto(2));
        set.import();
        const QString overwritten = set.add("val/b", drawPhoto(3));
        const RescanReport report = rescan(EditLock(set.folder), {}, ignoreProgress);
        QCOMPARE(report.changed, 1);
        QCOMPARE(report.problems.at(0).file, overwritten);
    }
};

BOXWRIGHT_TEST_SUITE(GroupingTest)
#include "grouping_test.moc"
