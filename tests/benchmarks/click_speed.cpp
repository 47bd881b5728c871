// Times Click to box in the real window, with empty caches, and prints the figures as JSON: the median, the
// 99th percentile and the worst in milliseconds, and megabytes. It trains in the project, so give it a copy.
//
// Usage: boxwright-click-speed PROJECT

#include "core/base/random.h"
#include "studio/window/main_window.h"
#include "studio/window/workspace.h"
#include "tests/benchmarks/window_benchmark.h"
#include "tests/widgets/input.h"
#include "widgets/canvas/canvas.h"

#include <QCheckBox>
#include <QListView>
#include <QPushButton>

using namespace boxwright;

namespace {

class Bench {
public:
    explicit Bench(const QString& project) {
        window_.resize(1440, 900);
        window_.show();
        window_.openProject(project);
        waitFor([this] { return find<Workspace>().document().canEdit(); });
        find<Workspace>().showPage(Workspace::Page::Label);
        waitFor([this] { return !find<Workspace>().document().surveyTask().isRunning(); });
    }

    QJsonObject measure() {
        // A preview shows only where there is no label yet.
        Document& document = find<Workspace>().document();
        document.edit("Clear", [&](Changeset& changes) {
            for (const Label& label : changes.project().labels()) {
                if (!document.image(label.image)->trains()) {
                    changes.removeLabel(label);
                    bare_[label.image].push_back(label.box);
                }
            }
        });
        QTest::qWait(500);
        const int before = megabytes("VmRSS:");
        QJsonObject figures;
        const double start = now();
        find<QCheckBox>("clickToBox").click();
        openNext();
        figures["from the switch to the first preview"] = std::round(now() - start);
        waitFor([this] { return !find<Workspace>().segmenter().isLearning(); });
        figures["until the style is learned"] = std::round(now() - start);

        std::vector<double> ready;
        std::vector<double> previews;
        std::vector<double> busyPreviews;
        for (int image = 0; image < 6; ++image) {
            finishAhead();
            ready.push_back(openNext());
            for (std::vector<double>* times : {&busyPreviews, &previews}) {
                for (const Box& object : open_->second) {
                    times->push_back(timePreview(object));
                }
                finishAhead();
            }
        }
        figures["an image that was not encoded ahead"] = spreadOf(ready);
        figures["preview"] = spreadOf(previews);
        figures["preview while encoding ahead"] = spreadOf(busyPreviews);
        figures["added at the peak"] = megabytes("VmHWM:") - before;

        find<Workspace>().showPage(Workspace::Page::Train);
        waitFor([this] { return find<QPushButton>("start").isEnabled(); });
        find<QPushButton>("start").click();
        waitFor([this] { return find<Workspace>().training().progress().loss.has_value(); });
        find<Workspace>().showPage(Workspace::Page::Label);
        QTimer mover;
        mover.callOnTimeout([this, random = Random{0}, moves = 0]() mutable {
            if (++moves % 100 == 0) {
                QTest::keyClick(&canvas(), Qt::Key_D);
            }
            test::moveMouse(canvas(), QPoint(random.index(canvas().width()), random.index(canvas().height())),
                            Qt::NoButton);
        });
        mover.start(20);
        figures["delay while training"] = eventLoopDelay();
        if (!find<Workspace>().training().isRunning()) {
            throw std::runtime_error("The run ended early.");
        }
        return figures;
    }

private:
    template <class Widget>
    Widget& find(const QString& name = {}) {
        return childOf<Widget>(window_, name);
    }
    Canvas& canvas() { return find<Canvas>("labelCanvas"); }

    static void finishAhead() {
        for (int region = 0; region < 30; ++region) {
            finishBackgroundWork();
            QTest::qWait(1);
        }
    }

    /// Far enough on that it has not been encoded. Returns the time until it shows a preview.
    double openNext() {
        open_ = bare_.upper_bound(open_ == bare_.end() ? ImageId() : ImageId{open_->first.value + 3});
        if (open_ == bare_.end()) {
            throw std::runtime_error("The project has too few val and test images.");
        }
        const double start = now();
        find<QListView>("labelList").setCurrentIndex(find<Workspace>().images().indexOf(open_->first));
        timePreview(open_->second.front());
        return now() - start;
    }

    /// From the mouse's move until a box is painted.
    double timePreview(const Box& object) {
        test::moveMouse(canvas(), {1, 1}, Qt::NoButton);
        const double start = now();
        test::moveMouse(canvas(), canvas().widgetFromImage({object.centreX(), object.centreY()}).toPoint(),
                        Qt::NoButton);
        waitFor([this] { return !canvas().previews().empty(); });
        canvas().repaint();
        return now() - start;
    }

    MainWindow window_;
    /// The images whose labels were taken away, with their boxes.
    std::map<ImageId, std::vector<Box>> bare_;
    std::map<ImageId, std::vector<Box>>::iterator open_ = bare_.end();
};

} // namespace

int main(int argc, char** argv) {
    return runWindowBenchmark(argc, argv, [](const QStringList& arguments) {
        // In test mode, this is not the user's own cache.
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/boxwright")
            .removeRecursively();
        return Bench(arguments.value(1)).measure();
    });
}
