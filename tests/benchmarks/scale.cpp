// Times the real window on a large project, and prints the figures as JSON: milliseconds from the input until
// the window is painted, and megabytes. scale.py runs it.
//
// Usage: boxwright-scale make FOLDER IMAGES, or boxwright-scale open|filter|scroll|label|train FOLDER

#include "studio/document/project_pictures.h"
#include "studio/window/main_window.h"
#include "studio/window/workspace.h"
#include "tests/benchmarks/large_project.h"
#include "tests/benchmarks/window_benchmark.h"
#include "tests/widgets/input.h"
#include "widgets/canvas/canvas.h"
#include "widgets/grid/thumbnail_grid.h"

#include <QJsonArray>
#include <QPushButton>
#include <QScrollBar>

using namespace boxwright;

namespace {

class Bench {
public:
    explicit Bench(const QString& project) {
        window_.resize(1440, 900);
        window_.show();
        if (!QTest::qWaitForWindowActive(&window_)) {
            throw std::runtime_error("The window did not show.");
        }
        start_ = now();
        window_.openProject(project);
        waitFor([this] { return hasPicture(0); });
        window_.repaint();
        firstImage_ = now();
        waitFor([this] { return document().canEdit(); });
        editable_ = now();
    }

    QJsonObject open() {
        return {
            {"first image", firstImage_ - start_}, {"editable", editable_ - start_}, {"clock", firstImage_}};
    }

    QJsonObject filter() {
        settle();
        images().setOrder({ImageOrder::Key::Loss});
        settle();
        images().setOrder({});
        const std::map<QString, ImageFilter> filters{{"state", {.state = ImageState::Done}},
                                                     {"split", {.split = Split::Train}},
                                                     {"class", {.box = {.classId = {7}}}},
                                                     {"size", {.box = {.sizeBand = 3}}},
                                                     {"size that none has", {.box = {.sizeBand = 0}}},
                                                     {"origin", {.box = {.origin = LabelOrigin::Accepted}}},
                                                     {"folder", {.folder = document().names().folders.at(5)}},
                                                     {"name", {.text = "img_"}},
                                                     {"name that none has", {.text = "xyz"}},
                                                     {"score", {.topScore = {{false, 0.9}}}}};
        QJsonObject figures;
        for (const auto& [name, filter] : filters) {
            figures["filter by " + name] =
                repeat([&] { images().setFilter(filter); }, [&] { images().setFilter({}); });
        }
        for (int key = 1; key <= std::to_underlying(ImageOrder::Key::Loss); ++key) {
            figures[QString("order %1").arg(key)] =
                repeat([&] { images().setOrder({static_cast<ImageOrder::Key>(key)}); },
                       [&] { images().setOrder({}); });
        }
        press(Qt::Key_2, Qt::AltModifier);
        figures["objects of a class"] =
            repeat([&] { images().setFilter(filters.at("class")); }, [&] { images().setFilter({}); });
        figures["all objects"] =
            repeat([&] { images().setFilter({}); }, [&] { images().setFilter(filters.at("class")); });
        return figures;
    }

    /// Page by page, waiting for each page's first thumbnail.
    QJsonObject scroll() {
        QScrollBar& bar = *grid().verticalScrollBar();
        for (int before = -1; bar.value() != before; bar.triggerAction(QAbstractSlider::SliderPageStepAdd)) {
            before = bar.value();
            grid().viewport()->repaint();
            for (int row = grid().indexAt({20, 20}).row();
                 row < images().rowCount() &&
                 grid().visualRect(images().index(row)).top() < grid().viewport()->height();
                 ++row) {
                waitFor([&] { return hasPicture(row); });
            }
        }
        return {{"resident", megabytes("VmRSS:")}, {"peak", megabytes("VmHWM:")}};
    }

    QJsonObject label() {
        settle();
        workspace().showPage(Workspace::Page::Label);
        auto& list = find<QListView>("labelList");
        list.setCurrentIndex(images().index(images().rowCount() - largePhotoCount));
        std::vector<double> steps;
        std::vector<double> finishes;
        for (int step = 1; step < largePhotoCount; ++step) {
            const ImageRecord next = *document().image(images().imageAt(list.currentIndex().row() + 1));
            waitFor([&] { return !ProjectPictures::of(document()).pictures().whole(next).picture.isNull(); });
            if (step % 4 == 0) {
                find<QPushButton>("reopen").click();
            }
            QTest::qWait(100);
            (step % 4 == 0 ? finishes : steps).push_back(timeOf([&] {
                press(step % 4 == 0 ? Qt::Key_Return : Qt::Key_D);
            }));
        }
        QJsonObject figures{{"to the image of 2,000 boxes", steps.back()}};
        steps.pop_back();
        figures["next image"] = spreadOf(steps);
        figures["done and next image"] = spreadOf(finishes);

        auto& canvas = find<Canvas>("labelCanvas");
        const Box box = canvas.boxes().front().box;
        const QPoint start = canvas.widgetFromImage({box.centreX(), box.centreY()}).toPoint();
        const auto drag = [&](const QString& name) {
            std::vector<double> frames;
            frames.reserve(200);
            QTest::mousePress(&canvas, Qt::LeftButton, {}, start);
            for (int step = 0; step < 200; ++step) {
                frames.push_back(timeOf(
                    [&] { test::moveMouse(canvas, start + QPoint(5 + step % 20, 5), Qt::LeftButton); }));
            }
            figures[name] = spreadOf(frames);
            figures[name + ", release"] =
                timeOf([&] { QTest::mouseRelease(&canvas, Qt::LeftButton, {}, start + QPoint(6, 5)); });
            press(Qt::Key_Z, Qt::ControlModifier);
        };
        drag("drawing");
        figures["selecting"] = timeOf([&] { canvas.select(canvas.boxes().front().key); });
        drag("moving one");
        press(Qt::Key_A, Qt::ControlModifier);
        drag("moving all");
        return figures;
    }

    /// How late a timer fires over a minute of the default training: half on the Train page, and half
    /// stepping through images.
    QJsonObject train() {
        workspace().showPage(Workspace::Page::Train);
        auto& start = find<QPushButton>("start");
        waitFor([&] { return start.isEnabled(); });
        start.click();
        waitFor([&] { return workspace().training().progress().loss.has_value(); });
        QTimer stepper;
        stepper.callOnTimeout([this] { press(Qt::Key_D); });
        QJsonObject figures{{"delay on Train", eventLoopDelay()}};
        workspace().showPage(Workspace::Page::Label);
        stepper.start(300);
        figures["delay on Label"] = eventLoopDelay();
        if (!workspace().training().isRunning()) {
            throw std::runtime_error("The run ended early.");
        }
        return figures;
    }

private:
    template <class Widget>
    Widget& find(const QString& name = {}) {
        return childOf<Widget>(window_, name);
    }
    Workspace& workspace() { return find<Workspace>(); }
    Document& document() { return workspace().document(); }
    ImageListModel& images() { return workspace().images(); }
    ThumbnailGrid& grid() { return find<ThumbnailGrid>("imageGrid"); }

    bool hasPicture(int row) {
        return !ProjectPictures::of(document())
                    .thumbnails()
                    .whole(*document().image(images().imageAt(std::max(0, row))))
                    .picture.isNull();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window_.windowHandle(), key, modifiers);
    }

    static void settle() {
        for (int round = 0; round < 4; ++round) {
            finishBackgroundWork();
            QTest::qWait(20);
        }
    }

    /// The first pass lays out, and the second paints.
    static double timeOf(const std::function<void()>& act) {
        const double start = now();
        act();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return std::round(10 * (now() - start)) / 10;
    }

    static QJsonArray repeat(const std::function<void()>& act, const std::function<void()>& undo) {
        std::vector<double> times;
        for (int round = 0; round < 5; ++round) {
            undo();
            settle();
            times.push_back(timeOf(act));
        }
        undo();
        return spreadOf(times);
    }

    MainWindow window_;
    double start_ = 0;
    double firstImage_ = 0;
    double editable_ = 0;
};

QJsonObject measure(const QStringList& arguments) {
    if (arguments.value(1) == "make") {
        makeLargeProject(arguments.value(2), arguments.value(3).toInt());
        return {};
    }
    const std::map<QString, QJsonObject (Bench::*)()> parts{{"open", &Bench::open},
                                                            {"filter", &Bench::filter},
                                                            {"scroll", &Bench::scroll},
                                                            {"label", &Bench::label},
                                                            {"train", &Bench::train}};
    Bench bench(arguments.value(2) + "/project");
    return (bench.*parts.at(arguments.value(1)))();
}

} // namespace

int main(int argc, char** argv) {
    return runWindowBenchmark(argc, argv, measure);
}
