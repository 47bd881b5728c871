#include "tests/support/suite.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QAbstractItemModel>

#include <set>

using namespace boxwright;

namespace {

/// Notes which rows it is asked about.
class WatchedModel final : public QAbstractListModel {
public:
    mutable std::set<int> asked;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 100'000;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        asked.insert(index.row());
        if (role != ThumbnailGrid::thumbnailRole) {
            return {};
        }
        QImage pixels(4, 3, QImage::Format_RGB32);
        pixels.fill(Qt::green);
        return QVariant::fromValue(Thumbnail{pixels, {400, 300}});
    }
};

struct Bench {
    WatchedModel model;
    ThumbnailGrid grid;

    Bench() {
        grid.setModel(&model);
        grid.resize(800, 500);
        grid.show();
    }

    [[nodiscard]] QRect cell(int row) const { return grid.visualRect(model.index(row)); }
};

} // namespace

class ThumbnailGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void asksOnlyAboutVisibleRows() {
        Bench bench;
        QCOMPARE(bench.grid.grab().toImage().pixelColor(bench.cell(1).center()), QColor(Qt::green));
        QCOMPARE_LT(*bench.model.asked.rbegin(), 24);
        bench.model.asked.clear();
        QTest::keyClick(&bench.grid, Qt::Key_Home);
        QTest::keyClick(&bench.grid, Qt::Key_End);
        bench.grid.grab();
        QVERIFY(bench.model.asked.contains(99'999));
        QCOMPARE_LT(bench.model.asked.size(), 48U);
    }

    void columnsFillTheWidth() {
        Bench bench;
        for (const int width : {800, 801, 802, 803, 900}) {
            bench.grid.resize(width, 500);
            QCOMPARE(bench.cell(3).top(), 0);
            COMPARE_NEAR(bench.cell(3).right(), bench.grid.viewport()->width() - 4, 3);
        }
    }

    void shiftSelectsARunAcrossRows() {
        Bench bench;
        QTest::mouseClick(bench.grid.viewport(), Qt::LeftButton, {}, bench.cell(2).center());
        QTest::mouseClick(bench.grid.viewport(), Qt::LeftButton, Qt::ShiftModifier, bench.cell(5).center());
        QModelIndexList selected = bench.grid.selectionModel()->selectedIndexes();
        std::sort(selected.begin(), selected.end());
        QCOMPARE(selected, (QModelIndexList{bench.model.index(2), bench.model.index(3), bench.model.index(4),
                                            bench.model.index(5)}));
    }
};

BOXWRIGHT_TEST_SUITE(ThumbnailGridTest)
#include "thumbnail_grid_test.moc"
