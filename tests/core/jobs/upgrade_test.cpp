#include "core/imaging/decoder.h"
#include "core/jobs/labelled_set.h"
#include "tests/support/scene_project.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

using namespace boxwright;

namespace {

/// Version 0.1.0 took such a file as upright.
QByteArray jpegWithExifAfterXmp(int orientation) {
    QImage stored(64, 48, QImage::Format_RGB32);
    stored.fill(Qt::black);
    QPainter(&stored).fillRect(4, 10, 20, 16, Qt::white);
    QBuffer jpeg;
    stored.save(&jpeg, "jpeg", 100);
    const auto segment = [](const QByteArray& content) {
        return QByteArray("\xff\xe1\0", 3) + static_cast<char>(content.size() + 2) + content;
    };
    const QByteArray exif = QByteArray::fromHex("4578696600004d4d002a000000080001011200030000000100") +
                            static_cast<char>(orientation) + QByteArray(6, '\0');
    return jpeg.buffer().insert(2, segment(QByteArray("http://ns.adobe.com/xap/1.0/\0<x/>", 33)) +
                                       segment(exif));
}

/// The version, the indexes, and every column with its type and constraints.
std::vector<QString> outlineOf(const QString& file) {
    const Database database(file, Database::Access::ReadWrite);
    return Query(
               database,
               R"(SELECT concat_ws(' ', t.name, c.cid, c.name, c.type, c."notnull", c.dflt_value, c.pk, (SELECT user_version FROM pragma_user_version))
        FROM sqlite_schema AS t LEFT JOIN pragma_table_info(t.name) AS c WHERE t.name NOT LIKE 'sqlite%' ORDER BY 1)")
        .run()
        .column<QString>();
}

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boxesStayOnTheirPixelsWhenAFileIsNowTurned_data() {
        QTest::addColumn<int>("orientation");
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QTest::addRow("%d", orientation) << orientation;
        }
    }

    void boxesStayOnTheirPixelsWhenAFileIsNowTurned() {
        QFETCH(int, orientation);
        test::Scratch scratch;
        const QString folder = scratch.path("project");
        std::filesystem::copy(BOXWRIGHT_FIXTURES "/0.1.0", toPath(folder),
                              std::filesystem::copy_options::recursive);
        // The fixture's first label is on the white patch. Its drive is away when the project is first
        // opened.
        const QString path = folder + "/images/1.png";
        QVERIFY(QFile::remove(path));
        Database(Project::databaseIn(folder), Database::Access::ReadWrite)
            .execute("UPDATE label SET origin = 0");
        const Project project = Project::open(folder);
        QVERIFY((loadLabelledSet(project).images[0].objects[0].box == Box{4.25, 10, 24.25, 26}));
        scratch.write("project/images/1.png", jpegWithExifAfterXmp(orientation));

        for (int time = 0; time < 2; ++time) {
            const DoneImage image = loadLabelledSet(project).images[0];
            const Image pixels = decodeImage(toPath(path)).image;
            QCOMPARE(image.size, pixels.size);
            const Box box = image.objects[0].box;
            for (const auto& [x, y] :
                 {std::pair(box.left + 2, box.top + 2), std::pair(box.right - 3, box.bottom - 3)}) {
                QCOMPARE_GT(
                    pixels.pixels.at(3 * (static_cast<int>(y) * pixels.size.width + static_cast<int>(x))),
                    200);
            }
            QCOMPARE(box.area(), 20 * 16);
        }
    }

    void importedBoxesEndAsAFreshImportWouldHaveThem_data() {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QList<double>>("edges");
        QTest::newRow("upside down") << 3 << "64, 48" << QList<double>{4.25, 10, 24.25, 26};
        QTest::newRow("pixels of the upright picture") << 6 << "48, 64" << QList<double>{4.25, 10, 24.25, 26};
        QTest::newRow("shares") << 6 << "0, 0"
                                << QList<double>{4.25 * 0.75, 10 / 0.75, 24.25 * 0.75, 26 / 0.75};
        QTest::newRow("pixels of the stored picture") << 6 << "64, 48" << QList<double>{22, 4.25, 38, 24.25};
    }

    void importedBoxesEndAsAFreshImportWouldHaveThem() {
        QFETCH(int, orientation);
        QFETCH(QString, declared);
        QFETCH(QList<double>, edges);
        test::Scratch scratch;
        const QString folder = scratch.path("project");
        std::filesystem::copy(BOXWRIGHT_FIXTURES "/0.1.0", toPath(folder),
                              std::filesystem::copy_options::recursive);
        scratch.write("project/images/1.png", jpegWithExifAfterXmp(orientation));
        Database(Project::databaseIn(folder), Database::Access::ReadWrite)
            .execute("UPDATE image SET (declared_width, declared_height) = (" + declared + ')');
        COMPARE_NEAR(iou(loadLabelledSet(Project::open(folder)).images[0].objects[0].box,
                         {edges[0], edges[1], edges[2], edges[3]}),
                     1, 1e-9);
    }

    void theReleasedSchemaIsTheOneThatMigrationsStartFrom() {
        const test::Scratch scratch;
        for (const auto& [kind, fixture] :
             {std::pair("project", "project.sqlite"), std::pair("run", "runs/1/run.sqlite")}) {
            Schema released = Schema::load(1, QString(":/migrations/") + kind);
            released.migrations.resize(1);
            createDatabase(scratch.path(kind), released);
            QVERIFY(QFile::copy(QString(BOXWRIGHT_FIXTURES "/0.1.0/") + fixture,
                                scratch.path(QString("old-") + kind)));
            QCOMPARE(outlineOf(scratch.path(kind)), outlineOf(scratch.path(QString("old-") + kind)));
        }
    }
};

BOXWRIGHT_TEST_SUITE(UpgradeTest)
#include "upgrade_test.moc"
